// Whether panels that lie in a pile can have the wanted leaves.
#pragma once

#include "core/sheet_data.hpp"
#include "core/wanted_stack.hpp"

namespace fewest {

class LeafOrder {
 public:
  LeafOrder(const SheetData& sheet, WantedStack wanted);

  [[nodiscard]] bool is_free() const { return wanted_.empty(); }
  [[nodiscard]] bool has_equal_panels() const { return equal_; }
  [[nodiscard]] const WantedLeaf& of(std::size_t panel) const { return wanted_[panel]; }

  /// Where the lines of each axis lie on the table.
  using Places = std::array<std::vector<Length>, 2>;

  /// `pile` runs from the bottom up, and may be read from either end. With fewer than all the
  /// panels, it must be one that no later fold enters.
  [[nodiscard]] bool allows(std::span<const std::uint16_t> pile, const Places& places) const;

 private:
  [[nodiscard]] bool are_consecutive(std::span<const std::uint16_t> pile) const;
  [[nodiscard]] bool can_be_numbered(std::span<const std::uint16_t> pile,
                                     const Places& places) const;

  WantedStack wanted_;
  std::size_t columns_;
  bool equal_;
  /// How many wanted leaves are below each number.
  std::vector<std::size_t> wanted_below_;
};

}  // namespace fewest
