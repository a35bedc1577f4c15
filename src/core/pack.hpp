// Turns a line of two characters into bits: the loop that a large board or map spends its time in.
#pragma once

#include "core/bit_matrix.hpp"
#include "core/machine.hpp"

namespace fewest {

/// The characters that stand for a 0 bit and a 1 bit.
struct BitLetters {
  char zero;
  char one;
};

/// Writes one bit a character into `words`. False if any character is neither of the two.
bool pack_line(std::string_view line, BitLetters letters, std::span<Word> words,
               Instructions instructions = best_instructions());

}  // namespace fewest
