#pragma once

#include "core/cell_builders.hpp"
#include "core/sheet_data.hpp"

namespace fewest {

inline constexpr BitLetters crease_letters{'d', 'u'};

/// `in_rows` is R x (C-1) and `between_rows` is x C; a set bit is a valley.
Sheet sheet_from_bits(BitMatrix in_rows, BitMatrix between_rows, unsigned threads = 1);

/// The 2R-1 strings of a sheet, in `u` and `d` or in `V` and `M`, of either case, and `?`.
Sheet sheet_from_letters(std::span<const std::string_view> strings, const PlaceOf& place_of);

using LetterOf = std::function<char(Crease)>;

std::vector<std::string> crease_strings(std::size_t rows, std::size_t columns,
                                        const LetterOf& letter_of);
/// The same panels with other letters.
Sheet with_letters(SheetData sheet, const LetterOf& letter_of);

}  // namespace fewest
