#include "verify/folds.hpp"

namespace fewest {
namespace {

/// Hands the numbers out from the last. Of the panels that cover nothing still unnumbered, the one
/// that can least be early takes the next; an exchange shows that this fails only if all ways do.
Leaves from_the_back(const Stack& stack, const WantedStack& wanted, bool from_above) {
  std::vector<std::uint32_t> pile = stack.pile();
  if (from_above) std::ranges::reverse(pile);
  std::vector<std::size_t> earliest(pile.size(), 1);
  std::vector<std::size_t> covered(pile.size());
  for (std::size_t i = 0; i < pile.size(); ++i) {
    for (std::size_t over = 0; over < i; ++over)
      if (stack.overlap(pile[over], pile[i])) {
        earliest[i] = std::max(earliest[i], earliest[over] + 1);
        ++covered[over];
      }
    earliest[i] = std::max<std::size_t>(earliest[i], wanted[pile[i]].leaf);
  }
  Leaves leaves{pile, from_above};
  for (std::size_t leaf = pile.size(); leaf > 0; --leaf) {
    const auto claim = [&](std::size_t i) {
      const std::size_t own = wanted[pile[i]].leaf;
      return std::tuple(covered[i] == 0, own == 0 || own >= leaf, earliest[i], i);
    };
    std::size_t next = 0;
    for (std::size_t i = 1; i < pile.size(); ++i)
      if (claim(i) > claim(next)) next = i;
    leaves.panels[leaf - 1] = pile[next];
    covered[next] = pile.size();
    for (std::size_t over = 0; over < next; ++over)
      covered[over] -= stack.overlap(pile[over], pile[next]) ? 1 : 0;
  }
  return leaves;
}

}  // namespace

std::variant<Leaves, std::string> number_leaves(const SheetData& sheet, const Stack& stack,
                                                const WantedStack& wanted) {
  if (wanted.empty()) return Leaves{{stack.pile().rbegin(), stack.pile().rend()}};
  std::vector<std::string> fewest_faults;
  for (const bool from_above : {true, false}) {
    Leaves leaves = from_the_back(stack, wanted, from_above);
    std::vector<std::string> faults;
    for (std::size_t leaf = 1; leaf <= leaves.panels.size(); ++leaf) {
      const std::uint32_t panel = leaves.panels[leaf - 1];
      const WantedLeaf& want = wanted[panel];
      const bool front_to_reader = stack.faces_up(panel) == from_above;
      if (want.leaf == 0 || (want.leaf == leaf && want.allows_face(front_to_reader))) continue;
      const WantedLeaf is{
          static_cast<std::uint32_t>(leaf),
          want.page == 0 ? 0 : static_cast<std::uint32_t>(2 * leaf - (front_to_reader ? 1 : 0))};
      faults.push_back(fmt::format(
          "panel {} ends as {}, but must be {}",
          sheet.panel_name(stack.band_of(panel, horizontal), stack.band_of(panel, vertical)),
          is.name(), want.name()));
    }
    if (faults.empty()) return leaves;
    if (from_above || faults.size() < fewest_faults.size()) fewest_faults = std::move(faults);
  }
  return fewest_faults.front();
}

}  // namespace fewest
