#include "io/tables/fit.hpp"

#include "core/grid_data.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/value.hpp"

namespace fewest {
namespace {

std::uint64_t hash_of_text(std::string_view text) {
  return mix(std::hash<std::string_view>()(text));
}

/// A sum that no swap of rows or columns changes. `named` says whose labels are part of it.
std::uint64_t fingerprint(const Grid& grid, std::optional<std::size_t> digits, bool by_lines,
                          std::array<bool, 2> named) {
  const Cells& cells = cells_of(grid);
  std::vector<std::uint64_t> hashes(cells.values.size());
  for (Symbol symbol = 0; symbol < hashes.size(); ++symbol)
    hashes[symbol] = digits ? hash_of_text(rounded(cells.values[symbol], *digits))
                            : hash_of_text(cells.values[symbol]);
  std::uint64_t sum = 0;
  if (!by_lines) {
    const std::vector<std::uint64_t> counts = cells.counts();
    for (Symbol symbol = 0; symbol < hashes.size(); ++symbol)
      sum += hashes[symbol] * counts[symbol];
    return sum;
  }
  std::vector<std::uint64_t> rows(cells.rows);
  std::vector<std::uint64_t> columns(cells.columns);
  for (std::size_t r = 0; named[0] && r < rows.size(); ++r)
    rows[r] = mix(hash_of_text(label_value(grid.row_labels()[r])));
  for (std::size_t c = 0; named[1] && c < columns.size(); ++c)
    columns[c] = mix(hash_of_text(label_value(grid.column_labels()[c])));
  // Zeros are passed over, so that a sparse grid stays quick.
  const Symbol zero = cells.values.find("0").value_or(Symbols::absent);
  for (std::size_t r = 0; r < cells.rows; ++r)
    cells.for_each_in_row(r, zero, [&](std::size_t c, Symbol symbol) {
      rows[r] += hashes[symbol];
      columns[c] += hashes[symbol];
    });
  for (std::size_t r = 0; r < cells.rows; ++r) {
    sum += mix(rows[r]);
    cells.for_each_in_row(r, zero, [&](std::size_t c, Symbol symbol) {
      sum += mix(hashes[symbol] + 3 * rows[r] + 5 * columns[c]);
    });
  }
  for (const std::uint64_t column : columns) sum += mix(column, 1);
  return sum;
}

}  // namespace

bool could_match(const GridPair& pair, const Terms& terms, bool by_lines) {
  const std::array grids{pair.source, pair.target};
  if (grids[0].rows() != grids[1].rows() || grids[0].columns() != grids[1].columns() ||
      (terms.rules.symmetric && grids[0].rows() != grids[0].columns()))
    return false;
  if (terms.rules.wild || terms.rules.allows_flips() || terms.digits == 0) return true;
  const auto both_have = [&](auto labels) {
    return pair.names_travel && !(grids[0].*labels)().empty() && !(grids[1].*labels)().empty();
  };
  const std::array named{both_have(&Grid::row_labels), both_have(&Grid::column_labels)};
  constexpr std::uint64_t worth_a_thread = 100'000;
  const bool is_large = cells_of(grids[0]).area() > worth_a_thread;
  std::array<std::uint64_t, 2> sums{};
  parallel_for(2, is_large ? thread_count(terms.options.threads) : 1, [&](std::size_t i) {
    sums[i] = fingerprint(grids[i], terms.digits, by_lines && !terms.rules.cells, named);
  });
  return sums[0] == sums[1];
}

}  // namespace fewest
