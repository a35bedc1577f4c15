// Two programs may write one value in two ways.
#pragma once

#include <array>
#include <cstdint>
#include <fewest/grid.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/symbols.hpp"

namespace fewest {

enum class Spelling : std::uint8_t {
  /// Only what loses nothing: one double in more digits, and a date with or without midnight.
  exact,
  /// Also dates, per cent, currency, zeros in front, words for "missing", and rounding.
  loose,
  /// The same, where 3/4/2024 is in April.
  day_first
};
inline constexpr std::array<std::string_view, 3> spelling_names{"exact", "loose", "day-first"};

/// The one way to write a value that this spelling allows.
std::string plainly(std::string_view value, Spelling spelling);

struct Respelt {
  std::array<Grid, 2> grids;
  /// One value, as the source and as the target had it.
  std::array<std::string, 2> example;
};

/// The values that only one of two grids has.
class OddValues {
 public:
  OddValues(const Grid& source, const Grid& target);

  /// The grids, with each such value spelt as the source does. Empty if that matches none.
  [[nodiscard]] std::optional<Respelt> respelt(Spelling spelling) const;
  /// The grids, with one mark for all such values, if the two write them in wholly different forms.
  [[nodiscard]] std::optional<Respelt> masked() const;

 private:
  [[nodiscard]] const Symbols& values(std::size_t side) const;

  std::array<Grid, 2> grids_;
  std::array<std::vector<Symbol>, 2> odd_;
};

}  // namespace fewest
