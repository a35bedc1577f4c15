#include "core/grid_data.hpp"
#include "core/value.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

using Fault = std::string;

std::vector<std::size_t> positions_of(const std::vector<std::size_t>& order) {
  std::vector<std::size_t> positions(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) positions[order[i]] = i;
  return positions;
}

Fault wrong_cell(const Grid& grid, const Order& order, std::size_t row, std::size_t column,
                 std::string_view wanted) {
  const Cells& source = cells_of(grid);
  return fmt::format("cell {} ends as {}, but must be {}", cell_name(grid, row, column),
                     in_quotes(source.text(source.at(order.rows[row], order.columns[column]))),
                     in_quotes(wanted));
}

/// The first row that is not as on a chessboard, or the last row: 64 cells at a time.
std::size_t first_suspect_row(const BitMatrix& bits, const Order& order) {
  const bool corner = bits.get(order.rows[0], order.columns[0]);
  BitMatrix wanted(2, bits.columns());
  for (std::size_t parity = 0; parity < 2; ++parity)
    for (std::size_t c = 0; c < bits.columns(); ++c)
      wanted.put(parity, order.columns[c], corner == (c % 2 == parity));
  std::size_t row = 0;
  while (row + 1 < bits.rows() &&
         std::ranges::equal(bits.row(order.rows[row]), wanted.row(row % 2)))
    ++row;
  return row;
}

Fault chessboard_fault(const Grid& grid, const Order& order) {
  const Cells& source = cells_of(grid);
  if (source.area() == 1) return {};
  const bool wide = source.columns > 1;
  const std::array colours{source.at(order.rows[0], order.columns[0]),
                           source.at(order.rows[wide ? 0 : 1], order.columns[wide ? 1 : 0])};
  if (colours[0] == colours[1])
    return fmt::format("cells {} and {} end equal", cell_name(grid, 0, 0),
                       cell_name(grid, wide ? 0 : 1, wide ? 1 : 0));
  const auto* bits = std::get_if<BitMatrix>(&source.storage);
  std::vector<Symbol> symbols(source.columns);
  for (std::size_t r = bits ? first_suspect_row(*bits, order) : 0; r < source.rows; ++r) {
    source.expand_row(order.rows[r], symbols);
    for (std::size_t c = 0; c < source.columns; ++c)
      if (symbols[order.columns[c]] != colours[(r + c) % 2])
        return wrong_cell(grid, order, r, c, source.text(colours[(r + c) % 2]));
  }
  return {};
}

bool is_prism_edge(std::size_t a, std::size_t b, std::size_t n) {
  const auto [i, j] = std::minmax(a, b);
  return j - i == 1 || i + j == n - 1 || (i == 0 && j == n / 2 - 1) || (i == n / 2 && j == n - 1);
}

Fault prism_fault(const Grid& grid, const Order& order) {
  const Cells& source = cells_of(grid);
  const std::size_t n = source.rows;
  if (n != source.columns || n % 2 != 0 || n < 6)
    return fmt::format("no prism has a matrix of {} x {}", n, source.columns);
  const Symbol zero = source.values.find("0").value_or(Symbols::absent);
  const Symbol one = source.values.find("1").value_or(Symbols::absent);
  const std::vector<std::size_t> position = positions_of(order.columns);
  Fault fault;
  for (std::size_t row = 0; row < n && fault.empty(); ++row) {
    std::size_t ones = 0;
    source.for_each_in_row(order.rows[row], zero, [&](std::size_t column, Symbol symbol) {
      const bool edge = is_prism_edge(row, position[column], n);
      if (edge && symbol == one)
        ++ones;
      else if (fault.empty())
        fault = wrong_cell(grid, order, row, position[column], edge ? "1" : "0");
    });
    if (fault.empty() && ones != 3)
      fault = fmt::format("row {} ends with {}, but must have 3", shown(grid, row),
                          counted(ones, "one"));
  }
  return fault;
}

Fault grid_fault(const Grid& grid, const Order& order, const Grid& goal) {
  const Cells& source = cells_of(grid);
  const Cells& target = cells_of(goal);
  if (source.rows != target.rows || source.columns != target.columns)
    return "the source and the target differ in size";
  const std::vector<Symbol> in_target = source.values.numbers_in(target.values);
  const auto wrong = [&](std::size_t r, std::size_t c) {
    return wrong_cell(grid, order, r, c, target.text(target.at(r, c)));
  };
  std::vector<Symbol> symbols(source.columns);
  if (source.is_sparse() && target.is_sparse()) {
    // `symbols` holds the source row only while it is compared, so the cost follows the entries.
    const std::vector<std::size_t> position = positions_of(order.columns);
    for (std::size_t r = 0; r < source.rows; ++r) {
      const auto have = std::get<SparseCells>(source.storage).row(order.rows[r]);
      for (const auto& entry : have) symbols[entry.column] = entry.symbol;
      for (const auto& entry : std::get<SparseCells>(target.storage).row(r))
        if (in_target[std::exchange(symbols[order.columns[entry.column]], 0)] != entry.symbol)
          return wrong(r, entry.column);
      for (const auto& entry : have)
        if (symbols[entry.column] != 0) return wrong(r, position[entry.column]);
    }
    return {};
  }
  std::vector<Symbol> wanted(source.columns);
  const Symbol wild = target.values.find(wild_value).value_or(Symbols::absent);
  for (std::size_t r = 0; r < source.rows; ++r) {
    source.expand_row(order.rows[r], symbols);
    target.expand_row(r, wanted);
    for (std::size_t c = 0; c < source.columns; ++c)
      if (in_target[symbols[order.columns[c]]] != wanted[c] && wanted[c] != wild)
        return wrong(r, c);
  }
  return {};
}

struct NamedCheck {
  std::string_view name;
  Fault (*fault)(const Grid& grid, const Order& order);
  bool always_symmetric = false;
};

constexpr auto named_checks = std::to_array<NamedCheck>({
    {"chessboard", chessboard_fault},
    {"prism", prism_fault, true},
});

}  // namespace

bool needs_symmetric_moves(const Target& target) {
  return any_of(named_checks, [&](const NamedCheck& check) {
    return check.name == target.name() && check.always_symmetric;
  });
}

std::string target_fault(const Grid& source, const Order& order, const Target& target) {
  const std::string_view name = target.name();
  if (name.empty()) return grid_fault(source, order, *target.grid());
  for (const NamedCheck& check : named_checks)
    if (check.name == name) return check.fault(source, order);
  return "the checker does not know the target " + in_quotes(name);
}

}  // namespace fewest
