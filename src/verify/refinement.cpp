#include "verify/refinement.hpp"

#include "core/grid_data.hpp"
#include "core/random.hpp"
#include "core/value.hpp"

namespace fewest::proof {
namespace {

std::uint64_t hash_of_value(std::string_view text) {
  std::uint64_t hash = text.size();
  for (const char c : text) hash = mix(hash ^ static_cast<unsigned char>(c)) + 1;
  return hash;
}

Colouring numbered(const std::array<std::vector<std::uint64_t>, 2>& hashes) {
  const std::size_t points = hashes[0].size();
  std::vector<std::pair<std::uint64_t, std::size_t>> sorted;
  sorted.reserve(2 * points);
  for (std::size_t i = 0; i < 2 * points; ++i)
    sorted.emplace_back(hashes[i / points][i % points], i);
  std::ranges::sort(sorted);
  Colouring colouring{{std::vector<Point>(points), std::vector<Point>(points)}};
  std::ptrdiff_t surplus = 0;
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const auto [hash, point] = sorted[i];
    colouring.of[point / points][point % points] = static_cast<Point>(colouring.colours);
    surplus += point < points ? 1 : -1;
    if (i + 1 < sorted.size() && sorted[i + 1].first == hash) continue;
    colouring.is_even = colouring.is_even && surplus == 0;
    ++colouring.colours;
  }
  return colouring;
}

}  // namespace

Refiner::Refiner(const Goal& goal, Work& work) : work_(work) {
  require(goal.target.grid() || goal.target.name() == "prism",
          "this proof is for a grid or a prism");
  const Count points = goal.rules.cells
                           ? cells_of(goal.source).area()
                           : goal.lines(0) + (goal.rules.symmetric ? 0 : goal.lines(1));
  constexpr Count steps_for_a_point = 64;
  work.spend(steps_for_a_point * points);
  require(points < UINT32_MAX / 2, "the grid is too large");
  second_axis_ = goal.rules.cells ? static_cast<std::size_t>(points) : goal.lines(0);
  for (auto& hashes : first_hashes_) hashes.resize(static_cast<std::size_t>(points));
  add_grid(goal, 0, goal.source);
  if (goal.target.grid())
    add_grid(goal, 1, *goal.target.grid());
  else
    add_prism();

  for (std::size_t axis = 0; axis < 2 && !goal.rules.cells; ++axis) {
    const std::size_t first = axis == 0 || goal.rules.symmetric ? 0 : second_axis_;
    const auto labels = axis == 0 ? &Grid::row_labels : &Grid::column_labels;
    const std::array grids{&goal.source, goal.target.grid()};
    const bool are_named = goal.rules.match_labels && grids[1] && !(grids[0]->*labels)().empty() &&
                           !(grids[1]->*labels)().empty();
    for (std::size_t side = 0; side < 2; ++side)
      for (std::size_t line = 0; line < goal.lines(axis); ++line) {
        std::uint64_t& hash = first_hashes_[side][first + line];
        hash = mix(hash, axis + (goal.is_held(axis) ? 2 * (line + 1) : 0));
        if (are_named) hash = mix(hash, hash_of_value(label_value((grids[side]->*labels)()[line])));
      }
  }
}

void Refiner::add_grid(const Goal& goal, std::size_t side, const Grid& grid) {
  const Cells& cells = cells_of(grid);
  const auto* sparse = std::get_if<SparseCells>(&cells.storage);
  constexpr Count steps_for_a_cell = 8;
  work_.spend(steps_for_a_cell * (sparse ? sparse->entries.size() : cells.area()));
  std::vector<std::uint64_t> values(cells.values.size());
  for (Symbol symbol = 0; symbol < values.size(); ++symbol)
    values[symbol] = hash_of_value(cells.values[symbol]);
  const std::size_t first_column = goal.rules.symmetric ? 0 : second_axis_;
  const Symbol zero = cells.values.find("0").value_or(Symbols::absent);
  for (std::size_t row = 0; row < cells.rows; ++row)
    cells.for_each_in_row(row, zero, [&](std::size_t column, Symbol symbol) {
      if (goal.rules.cells)
        first_hashes_[side][row * cells.columns + column] = values[symbol];
      else if (row == first_column + column)
        first_hashes_[side][row] = values[symbol];
      else
        entries_[side].push_back(
            {static_cast<Point>(row), static_cast<Point>(first_column + column), values[symbol]});
    });
}

void Refiner::add_prism() {
  const auto n = static_cast<Point>(points());
  const Point rungs = n / 2;
  for (Point vertex = 0; vertex < n; ++vertex) {
    const Point ring = vertex < rungs ? 0 : rungs;
    for (const Point neighbour :
         {ring + (vertex + 1) % rungs, ring + (vertex + rungs - 1) % rungs, n - 1 - vertex})
      entries_[1].push_back({vertex, neighbour, hash_of_value("1")});
  }
}

Colouring Refiner::given(const Colouring& before, Point point, Point place) const {
  Hashes hashes;
  for (std::size_t side = 0; side < 2; ++side) {
    for (const Point colour : before.of[side]) hashes[side].push_back(mix(colour, 0));
    hashes[side][side == 0 ? point : place] = mix(before.colours, 0);
  }
  return refined(std::move(hashes));
}

Colouring Refiner::refined(Hashes hashes) const {
  constexpr Count steps_to_sort_a_point = 32;
  for (std::size_t colours = 0;;) {
    work_.spend(steps_to_sort_a_point * points() + entries_[0].size() + entries_[1].size());
    Colouring colouring = numbered(hashes);
    if (!colouring.is_even || colouring.colours <= colours ||
        entries_[0].size() + entries_[1].size() == 0)
      return colouring;
    colours = colouring.colours;
    for (std::size_t side = 0; side < 2; ++side) {
      const std::vector<std::uint64_t> old = hashes[side];
      for (std::uint64_t& hash : hashes[side]) hash = mix(hash + 1);
      for (const auto& [row, column, value] : entries_[side]) {
        hashes[side][row] += mix(old[column] + value);
        hashes[side][column] += mix(old[row] - 3 * value);
      }
    }
  }
}

}  // namespace fewest::proof
