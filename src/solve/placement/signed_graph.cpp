#include "core/random.hpp"
#include "solve/placement/searches.hpp"

namespace fewest {
namespace {

/// In two values, each line of a signed graph has half of each, which leaves Traces nothing to
/// start from. But how often two lines agree, or else how often they differ, outlasts every move.
std::vector<std::uint64_t> agreement_hashes(const BitMatrix& lines) {
  std::vector<std::uint64_t> hashes(lines.rows());
  constexpr std::uint64_t most_words = 400'000'000;
  if (std::uint64_t{lines.rows()} * lines.rows() * lines.row(0).size() > most_words) return hashes;
  for (std::size_t a = 0; a < lines.rows(); ++a)
    for (std::size_t b = 0; b < a; ++b) {
      std::size_t differences = 0;
      for (std::size_t w = 0; w < lines.row(a).size(); ++w)
        differences += std::popcount(lines.row(a)[w] ^ lines.row(b)[w]);
      const std::uint64_t hash = mix(std::min(differences, lines.columns() - differences) + 1);
      hashes[a] += hash;
      hashes[b] += hash;
    }
  return hashes;
}

/// For the rows and the columns, numbers that are equal for lines that could correspond.
std::array<std::vector<std::uint64_t>, 2> line_marks(const SwapTask& task, const Board& board,
                                                     const DenseCells& cells, Symbol background) {
  BitMatrix bits(board.rows, board.columns);
  for (std::size_t place = 0; place < cells.size() && task.flip->exchanged; ++place)
    bits.put(place / board.columns, place % board.columns, cells[place] != background);
  std::array<std::vector<std::uint64_t>, 2> marks;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    marks[axis].resize(task.lines(axis));
    if (task.is_held(axis))
      std::iota(marks[axis].begin(), marks[axis].end(), 0);
    else if (task.flip->exchanged)
      marks[axis] = axis == 0 ? agreement_hashes(bits) : agreement_hashes(bits.transposed());
  }
  return marks;
}

GridGraph signed_graph_of(const SwapTask& task, const Board& board, const DenseCells& cells,
                          Symbol background, bool tied, Symbols& kinds) {
  const std::array ranges = point_ranges(task);
  const auto marks = line_marks(task, board, cells, background);
  const auto tie = static_cast<Symbol>(board.flipped.size());
  GridGraph graph{{}, std::vector<Adjacency>(1)};
  Adjacency& out = graph.sides[0];
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const PointRange across = ranges[1 - axis];
    for (std::size_t line = 0; line < task.lines(axis); ++line)
      for (std::size_t sign = 0; sign < ranges[axis].copies; ++sign) {
        const auto tie_to_twin = [&] {
          if (tied && ranges[axis].copies == 2)
            out.arcs.push_back({static_cast<Point>(graph.size() + 1 - 2 * sign), tie});
        };
        if (axis == 0) tie_to_twin();
        for (std::size_t point = 0; point < task.lines(1 - axis) * across.copies; ++point) {
          const std::size_t other = point / across.copies;
          const Symbol cell =
              cells[axis == 0 ? line * board.columns + other : other * board.columns + line];
          const Symbol value = sign == point % across.copies ? cell : board.flipped[cell];
          if (value != background)
            out.arcs.push_back({static_cast<Point>(across.first + point), value});
        }
        if (axis == 1) tie_to_twin();
        out.starts.push_back(out.arcs.size());
        const auto key = std::bit_cast<std::array<char, 2 * sizeof(std::uint64_t)>>(
            std::array<std::uint64_t, 2>{axis, marks[axis][line]});
        graph.kinds.push_back(kinds.add({key.data(), key.size()}));
      }
  }
  return graph;
}

}  // namespace

std::array<PointRange, 2> point_ranges(const SwapTask& task) {
  const std::size_t row_copies = task.flips(0) ? 2 : 1;
  return {{{0, row_copies},
           {task.rules.symmetric ? 0 : row_copies * task.lines(0), task.flips(1) ? 2U : 1U}}};
}

GraphPair signed_graphs(const SwapTask& task, const Board& board, bool tied) {
  limits::require_at_most(board.cells.size(), limits::signed_cells, "cells to flip and swap");
  std::vector<std::size_t> counts(board.flipped.size());
  for (const Symbol cell : board.cells) ++counts[cell], ++counts[board.flipped[cell]];
  const auto background = static_cast<Symbol>(std::ranges::max_element(counts) - counts.begin());
  Symbols kinds;
  GraphPair graphs{signed_graph_of(task, board, board.cells, background, tied, kinds),
                   signed_graph_of(task, board, board.goals[0], background, tied, kinds)};
  if (task.rules.match_labels)
    tell_apart_by_labels(task.source, *task.target.grid(), point_ranges(task), graphs);
  return graphs;
}

}  // namespace fewest
