#include "rules/cell_moves.hpp"

#include "core/grid_data.hpp"

namespace fewest {
namespace {

using Pairs = std::vector<std::array<std::uint32_t, 2>>;

void drop_fixed(Pairs& pairs, const CellMoves& moves) {
  std::erase_if(pairs, [&](const auto& pair) {
    return pair[0] == pair[1] || std::ranges::binary_search(moves.fixed, pair[0]) ||
           std::ranges::binary_search(moves.fixed, pair[1]);
  });
}

}  // namespace

CellMoves cell_moves_of(const Grid& source, const SwapRules& rules) {
  const Cells& cells = cells_of(source);
  CellMoves moves{!rules.adjacent && !rules.along};
  if (const auto fixed = rules.fixed ? symbol_written_as(cells, *rules.fixed) : std::nullopt) {
    const DenseCells symbols = written_out(cells);
    for (std::uint32_t place = 0; place < symbols.size(); ++place)
      if (symbols[place] == *fixed) moves.fixed.push_back(place);
  }
  // A search on a small grid gains from a table of distances. Two values need no search.
  const bool wants_table = cells.area() <= 1024 && cells.values.size() > 2;
  if (rules.adjacent && (!moves.fixed.empty() || wants_table))
    moves.links = all_pairs(moves, cells.rows, cells.columns);
  if (!rules.along) return moves;
  Pairs& links = moves.links.emplace();
  for (const auto& [a, b] : *rules.along)
    links.push_back(
        {static_cast<std::uint32_t>(std::min(a, b)), static_cast<std::uint32_t>(std::max(a, b))});
  std::ranges::sort(links);
  links.erase(std::unique(links.begin(), links.end()), links.end());
  drop_fixed(links, moves);
  return moves;
}

Pairs all_pairs(const CellMoves& moves, std::size_t rows, std::size_t columns) {
  if (moves.links) return *moves.links;
  const auto places = static_cast<std::uint32_t>(rows * columns);
  const auto width = static_cast<std::uint32_t>(columns);
  Pairs pairs;
  for (std::uint32_t a = 0; a < places; ++a) {
    for (std::uint32_t b = a + 1; b < places && moves.is_free; ++b) pairs.push_back({a, b});
    if (!moves.is_free && (a + 1) % width != 0) pairs.push_back({a, a + 1});
    if (!moves.is_free && a + width < places) pairs.push_back({a, a + width});
  }
  drop_fixed(pairs, moves);
  return pairs;
}

}  // namespace fewest
