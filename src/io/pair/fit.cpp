#include "core/parallel.hpp"
#include "core/random.hpp"
#include "io/pair/judge.hpp"

namespace fewest {
namespace {

std::uint64_t hash_of_text(std::string_view text) {
  return mix(std::hash<std::string_view>()(text));
}

/// A sum that no swap of rows or columns changes. Labels count where `named` has them too.
std::uint64_t fingerprint(const Grid& grid, std::optional<std::size_t> digits, bool by_lines,
                          const Grid* named) {
  const Cells& cells = cells_of(grid);
  std::vector<std::uint64_t> hashes(cells.values.size());
  for (Symbol symbol = 0; symbol < hashes.size(); ++symbol)
    hashes[symbol] = digits ? hash_of_text(rounded(cells.values[symbol], *digits))
                            : hash_of_text(cells.values[symbol]);
  std::uint64_t sum = 0;
  if (!by_lines)
    return std::inner_product(hashes.begin(), hashes.end(), cells.counts().data(), sum);
  const auto hashes_of = [&](auto labels, std::size_t lines) {
    if (!named || (named->*labels)().empty() || (grid.*labels)().empty())
      return std::vector<std::uint64_t>(lines);
    return mapped((grid.*labels)(),
                  [](auto& label) { return mix(hash_of_text(label_value(label))); });
  };
  std::vector<std::uint64_t> rows = hashes_of(&Grid::row_labels, cells.rows);
  std::vector<std::uint64_t> columns = hashes_of(&Grid::column_labels, cells.columns);
  // Zeros are passed over, so that a sparse grid stays quick.
  cells.for_each_nonzero([&](std::size_t r, std::size_t c, Symbol symbol) {
    rows[r] += hashes[symbol];
    columns[c] += hashes[symbol];
  });
  cells.for_each_nonzero([&](std::size_t r, std::size_t c, Symbol symbol) {
    sum += mix(hashes[symbol] + 3 * rows[r] + 5 * columns[c]);
  });
  for (const std::uint64_t row : rows) sum += mix(row);
  for (const std::uint64_t column : columns) sum += mix(column, 1);
  return sum;
}

}  // namespace

bool could_match(const GridPair& pair, const Terms& terms, bool by_lines) {
  const auto& [a, b] = pair.grids;
  if (a.rows() != b.rows() || a.columns() != b.columns() ||
      (terms.rules.symmetric && a.rows() != a.columns()))
    return false;
  if (terms.rules.wild || terms.rules.allows_flips() || terms.digits == 0) return true;
  std::array<std::uint64_t, 2> sums{};
  parallel_for(2, cells_of(a).area() > 100'000 ? thread_count(terms.options.threads) : 1,
               [&](std::size_t i) {
                 sums[i] = fingerprint(pair.grids[i], terms.digits, by_lines && !terms.rules.cells,
                                       pair.names_travel ? &pair.grids[1 - i] : nullptr);
               });
  return sums[0] == sums[1];
}

}  // namespace fewest
