// The phrases of a proof about swaps.
#pragma once

#include <string>
#include <vector>

#include "prove/evidence.hpp"

namespace fewest::proof {

/// Rows, columns or cells, by their numbers from 0.
struct Places {
  Mark::Kind kind;
  std::vector<std::size_t> numbers;
};

/// "rows 2 and 3 and columns 0, 1 and 5", or past a few "31 rows and 12 columns".
std::string named(const Goal& goal, const std::vector<Places>& places);
std::vector<Mark> marked(const Goal& goal, const std::vector<Places>& places);

/// The cycles in which a plan moves things.
struct Cycles {
  std::vector<Places> moved;
  std::size_t count = 0;
  /// ": (0 3) and (1 2 4)" or ", such as (0 3)"; empty if they are long.
  std::string examples;
};
Cycles cycles_of(const Goal& goal, const Arrangement& end);

/// "2 swaps are needed."
std::string needed(Count moves, std::string_view noun = "swap");
std::string capitalised(std::string text);

}  // namespace fewest::proof
