#pragma once

#include <cstddef>
#include <fewest/length.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace fewest {

struct SheetData;

/// Sizes as people type them: "97", "9.7cm", "3 5/8 in". What is left out stays as it is.
struct TypedSizes {
  std::optional<std::vector<std::string>> widths = {};
  std::optional<std::vector<std::string>> heights = {};
  std::optional<std::string> allowance = {};
};

/// Creased paper of R x C panels. It never changes, and copies share their storage.
class Sheet {
 public:
  /// 2R-1 strings of `u` (valley), `d` (mountain) and `?` (open: either way): the C-1 creases
  /// inside a row of panels, then the C creases below that row, and so on. Every panel is 1 x 1.
  /// Throws InputError.
  static Sheet from_creases(const std::vector<std::string>& creases);

  /// Every crease is open.
  static Sheet open(std::size_t rows, std::size_t columns);

  /// One positive size a column, or a row, of panels. Throws InputError.
  [[nodiscard]] Sheet with_widths(std::vector<Length> widths) const;
  [[nodiscard]] Sheet with_heights(std::vector<Length> heights) const;
  /// On each axis, from the largest size down, sizes within `allowance` of a group's largest take
  /// that size. It always applies to the sizes as given, in whatever order the calls come.
  [[nodiscard]] Sheet with_allowance(Length allowance) const;

  /// A bare number takes the unit of its list, or else the sheet's, or else the only one named.
  /// Mixed units are converted exactly. Throws InputError, whose place is the member's name.
  [[nodiscard]] Sheet with_sizes(const TypedSizes& sizes) const;
  /// Says what the sizes are in, and changes no number. Sentences and templates use `shown`.
  [[nodiscard]] Sheet with_unit(Unit unit, std::optional<Unit> shown = {}) const;

  /// As for a Grid: sentences and pictures count its rows and columns of panels from 1.
  [[nodiscard]] Sheet counted_from_one() const;

  [[nodiscard]] std::size_t rows() const;
  [[nodiscard]] std::size_t columns() const;
  [[nodiscard]] std::vector<std::string> creases() const;
  /// The sizes in use, after the allowance.
  [[nodiscard]] std::vector<Length> widths() const;
  [[nodiscard]] std::vector<Length> heights() const;
  [[nodiscard]] std::optional<Unit> unit() const;

 private:
  friend struct SheetData;
  Sheet() = default;

  std::shared_ptr<const SheetData> data_;
};

}  // namespace fewest
