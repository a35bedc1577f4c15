// Plans as judges ask for them. io/plan.cpp reads them back.

#include <fewest/judge.hpp>

#include "core/grid_data.hpp"
#include "core/names.hpp"
#include "verify/fold_line.hpp"

namespace fewest {
namespace {

template <class Move, class LineOf>
std::string plain_answer(const Answer<Move>& answer, LineOf line_of) {
  if (answer.status() == Status::impossible) return "-1\n";
  if (answer.status() == Status::stopped) return "";
  std::string text = fmt::format("{}\n", answer.count().value_or(0));
  if (answer.moves())
    for (const Move& move : *answer.moves()) text.append(line_of(move)).append("\n");
  return text;
}

}  // namespace

std::string to_plain(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  const Grid& grid = puzzle.source;
  return plain_answer(answer, [&](const Swap& move) {
    const auto place = [&](std::size_t i) {
      return move.lines == Lines::cells ? fmt::format(" {} {}", shown(grid, i / grid.columns()),
                                                      shown(grid, i % grid.columns()))
                                        : fmt::format(" {}", shown(grid, i));
    };
    return fmt::format("{}{}{}", static_cast<int>(move.lines) + 1, place(move.i),
                       is_flip(move.lines) ? "" : place(move.j));
  });
}

std::string to_plain(const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  return plain_answer(answer, [&](const Fold& move) {
    std::string line = fmt::format("{} {} {}", name(move.side), name(move.direction),
                                   std::get<Length>(table_position(sheet, move)).text());
    if (puzzle.layers == Layers::all) return line;
    std::string panels;
    std::size_t count = 0;
    for (const Block& block : move.panels)
      for (std::size_t i = 0; i < block.rows * block.columns; ++i, ++count)
        panels += fmt::format(" {} {}", sheet.shown(block.row + i / block.columns),
                              sheet.shown(block.column + i % block.columns));
    return fmt::format("{} {}{}", line, count, panels);
  });
}

}  // namespace fewest
