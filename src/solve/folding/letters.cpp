#include "solve/folding/letters.hpp"

#include "core/sheet_builders.hpp"

namespace fewest {
namespace {

/// Every crease turns the paper over, so the faces of the finished stack alternate as on a
/// chessboard, and one page tells them all. Neighbours overlap, so their leaves tell their crease.
std::optional<Impossible> infer_from_pages(const SheetData& sheet, const WantedStack& wanted,
                                           Letters& letters) {
  const auto first = static_cast<std::size_t>(find_if(wanted, &WantedLeaf::page) - wanted.begin());
  if (first == wanted.size()) return std::nullopt;
  const std::size_t columns = sheet.bands(vertical);
  const auto front_to_reader = [&](std::size_t panel) {
    return (panel / columns + panel % columns + first / columns + first % columns +
            wanted[first].page) %
               2 ==
           1;
  };
  const auto clash = [&](std::size_t a, std::size_t b, const std::string& why) {
    return Impossible{
        fmt::format("The wanted {} on panel {} clashes with {} on panel {}: {}.", wanted[a].name(),
                    sheet.panel_name(a / columns, a % columns), wanted[b].name(),
                    sheet.panel_name(b / columns, b % columns), why),
        {{Mark::Kind::cell, a / columns, a % columns},
         {Mark::Kind::cell, b / columns, b % columns}}};
  };
  for (std::size_t panel = 0; panel < wanted.size(); ++panel)
    if (!wanted[panel].allows_face(front_to_reader(panel)))
      return clash(first, panel,
                   "each crease turns the paper over, so odd and even pages must alternate as on a "
                   "chessboard");
  for (std::size_t panel = 0; panel < wanted.size(); ++panel)
    for (const Crease crease : {Crease{vertical, panel % columns, panel / columns},
                                Crease{horizontal, panel / columns, panel % columns}}) {
      const std::size_t before = panel - (crease.axis == vertical ? 1 : columns);
      if (crease.line == 0 || wanted[panel].leaf == 0 || wanted[before].leaf == 0) continue;
      const Letter needed = (wanted[before].leaf < wanted[panel].leaf) == front_to_reader(panel)
                                ? valley_letter
                                : -valley_letter;
      Letter& letter = letters[letters.index(crease)];
      if (letter == -needed)
        return clash(before, panel, sheet.name(crease) + " puts them the other way round");
      letter = needed;
    }
  return std::nullopt;
}

std::optional<Impossible> infer_from_crossings(const SheetData& sheet, Letters& letters) {
  std::vector<std::array<std::size_t, 2>> waiting;
  for (std::size_t row = sheet.bands(horizontal); row-- > 1;)
    for (std::size_t column = sheet.bands(vertical); column-- > 1;)
      waiting.push_back({row, column});
  while (!waiting.empty()) {
    const auto [row, column] = waiting.back();
    waiting.pop_back();
    if (row % sheet.bands(horizontal) == 0 || column % sheet.bands(vertical) == 0) continue;
    const std::array<Crease, 4> creases = creases_at_crossing(row, column);
    const auto is_open = [&](Crease crease) { return letters[letters.index(crease)] == 0; };
    int product = 1;
    for (const Crease crease : creases)
      product *= is_open(crease) ? 1 : letters[letters.index(crease)];
    const auto open = count_if(creases, is_open);
    if (open == 0 && product > 0)
      return Impossible{
          fmt::format("Vertical line {} and horizontal line {} cannot both be folded: it takes "
                      "three creases of a kind where they cross, and no choice of directions that "
                      "suits the rest of the sheet gives that.",
                      column, row),
          {mark_of(creases[0]), mark_of(creases[1]), mark_of(creases[2]), mark_of(creases[3])}};
    if (open != 1) continue;
    const Crease found = *find_if(creases, is_open);
    letters[letters.index(found)] = static_cast<Letter>(-product);
    for (const std::size_t end : {found.along, found.along + 1})
      waiting.push_back(found.axis == vertical ? std::array{end, found.line}
                                               : std::array{found.line, end});
  }
  return std::nullopt;
}

}  // namespace

Letters::Letters(const SheetData& sheet)
    : stride_(2 * sheet.bands(vertical) + 1),
      letters_(stride_ * (2 * sheet.bands(horizontal) + 1)) {
  sheet.for_each_crease([&](Crease crease) {
    if (!sheet.is_open(crease))
      letters_[index(crease)] = sheet.is_valley(crease) ? valley_letter : -valley_letter;
  });
}

Sheet Letters::on(const SheetData& sheet) const {
  return with_letters(sheet, [&](Crease crease) { return "d?u"[1 + letters_[index(crease)]]; });
}

std::optional<Impossible> infer_letters(const SheetData& sheet, const WantedStack& wanted,
                                        Letters& letters) {
  if (auto why = infer_from_pages(sheet, wanted, letters)) return why;
  return infer_from_crossings(sheet, letters);
}

}  // namespace fewest
