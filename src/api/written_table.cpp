// A table is written in the first form that reads back the same. Asking the reader itself means
// that no change to its guesses can spoil that.
#include <fewest/solve.hpp>

#include "api/inputs.hpp"
#include "core/grid_data.hpp"
#include "core/written_form.hpp"
#include "render/table.hpp"
#include "rules/board.hpp"
#include "rules/comparison.hpp"

namespace fewest {
namespace {

bool are_labels_in_order(const std::vector<std::string>& read, const std::vector<std::string>& own,
                         const std::vector<std::size_t>& order) {
  if (own.empty()) return read.empty();
  return std::ranges::equal(read, order, {}, {},
                            [&](std::size_t i) -> const std::string& { return own[i]; });
}

bool is_grid_in_order(const Grid& read, const Grid& grid, const Order& order) {
  if (read.rows() != grid.rows() || read.columns() != grid.columns() ||
      !are_labels_in_order(read.row_labels(), grid.row_labels(), order.rows) ||
      !are_labels_in_order(read.column_labels(), grid.column_labels(), order.columns))
    return false;
  const std::vector<Symbol> own_symbol = cells_of(read).values.numbers_in(cells_of(grid).values);
  std::vector<Symbol> found(grid.columns());
  std::vector<Symbol> wanted(grid.columns());
  for (std::size_t r = 0; r < grid.rows(); ++r) {
    cells_of(read).expand_row(r, found);
    cells_of(grid).expand_row(order.rows[r], wanted);
    for (std::size_t c = 0; c < grid.columns(); ++c)
      if (own_symbol[found[c]] != wanted[order.columns[c]]) return false;
  }
  return true;
}

/// Signs are numbers only among themselves, so beside any other text they are written as numbers.
std::optional<Grid> with_signs_as_numbers(const Grid& grid) {
  const Cells& cells = cells_of(grid);
  std::vector<std::string_view> texts;
  bool has_a_sign = false;
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol)
    has_a_sign = texts.emplace_back(cells.text(symbol)) != cells.values[symbol] || has_a_sign;
  if (!has_a_sign || signs_for(texts)) return std::nullopt;
  return with_cells(grid, {cells.rows, cells.columns, cells.values, {}, written_out(cells)});
}

/// It keeps a decimal comma, and any zeros.
std::string with_other_sign(std::string_view typed) {
  const std::size_t start = typed.find_first_not_of("\" ");
  const std::size_t signs = typed[start] == '-' || typed[start] == '+' ? 1 : 0;
  return std::string(typed).replace(start, signs, typed[start] == '-' ? "" : "-");
}

/// `changed` is the source after swaps of cells or flips, with its lines where they were. Cells
/// keep the text that they were typed with, as far as flips allow.
Grid with_typed_text(const Grid& changed, const Grid& source, const Arrangement& end) {
  if (auto numbers = with_signs_as_numbers(changed)) return *numbers;
  const TableText* typed = GridData::of(source).text.get();
  if (!typed) return changed;
  TableText text = *typed;
  const std::size_t columns = source.columns();
  for (std::size_t place = 0; place < text.cells.size(); ++place) {
    const std::string before = source.cell(place / columns, place % columns);
    const std::string after = changed.cell(place / columns, place % columns);
    if (!end.cells.empty())
      text.cells[place] = typed->cells[end.cells[place]];
    else if (after != before)
      text.cells[place] = text.spellings.add(
          after == negated(before) ? with_other_sign(typed->spellings[typed->cells[place]])
                                   : after);
  }
  GridData data = GridData::of(changed);
  data.text = std::make_shared<const TableText>(std::move(text));
  return GridData::wrap(std::move(data));
}

/// For text that was never in the file.
std::string new_field(std::string_view text) {
  if (text == missing_value) return "";
  return needs_apostrophe(text) ? in_double_quotes("'" + std::string(text)) : std::string(text);
}

constexpr std::size_t new_line = SIZE_MAX;

/// The line of the file that each was: by its name if it has one, else by its place.
std::vector<std::size_t> former_lines(std::size_t lines, const std::vector<std::string>& names,
                                      std::size_t former, const std::vector<std::string>& given) {
  std::map<std::string_view, std::size_t> named;
  for (std::size_t line = 0; line < given.size(); ++line) named.emplace(given[line], line);
  std::vector<std::size_t> found(lines, new_line);
  for (std::size_t line = 0; line < lines; ++line)
    if (names.empty() ? line < former : named.contains(names[line]))
      found[line] = names.empty() ? line : named[names[line]];
  return found;
}

std::vector<std::string> typed_names(const std::vector<std::string>& names,
                                     const std::vector<std::size_t>& former,
                                     const std::vector<std::string>& typed) {
  std::vector<std::string> fields;
  for (std::size_t line = 0; line < names.size(); ++line)
    fields.push_back(former[line] == new_line ? new_field(names[line]) : typed[former[line]]);
  return fields;
}

}  // namespace

Grid typed_like(const Grid& grid, const Grid& typed) {
  if (is_grid_in_order(typed, grid, order_after(grid, {}))) return typed;
  if (auto numbers = with_signs_as_numbers(grid)) return *numbers;
  const TableText* kept = GridData::of(typed).text.get();
  if (!kept) return grid;
  const auto rows = former_lines(grid.rows(), grid.row_labels(), typed.rows(), typed.row_labels());
  const auto columns =
      former_lines(grid.columns(), grid.column_labels(), typed.columns(), typed.column_labels());
  auto text = std::make_shared<TableText>(*kept);
  text->labels = typed_names(grid.row_labels(), rows, kept->labels);
  text->header = typed_names(grid.column_labels(), columns, kept->header);
  text->cells.clear();

  // A value is spelt as it was in the same cell, or else in the same column, or else anywhere.
  const Cells& before = cells_of(typed);
  std::map<std::pair<Symbol, std::size_t>, Symbol> spelt;
  for (std::size_t place = 0; place < kept->cells.size(); ++place)
    spelt.try_emplace(
        {before.at(place / before.columns, place % before.columns), place % before.columns},
        kept->cells[place]);
  const Cells& now = cells_of(grid);
  const std::vector<Symbol> former_value = now.values.numbers_in(before.values);
  for (std::size_t place = 0; place < now.area(); ++place) {
    const Symbol own = now.at(place / now.columns, place % now.columns);
    const Symbol value = former_value[own];
    const auto [row, column] = std::pair(rows[place / now.columns], columns[place % now.columns]);
    const auto found = spelt.lower_bound({value, spelt.contains({value, column}) ? column : 0});
    if (row != new_line && column != new_line && before.at(row, column) == value)
      text->cells.push_back(kept->cells[row * before.columns + column]);
    else if (found != spelt.end() && found->first.first == value)
      text->cells.push_back(found->second);
    else
      text->cells.push_back(text->spellings.add(new_field(now.text(own))));
  }
  GridData data = GridData::of(grid);
  data.text = text;
  return GridData::wrap(std::move(data));
}

std::string to_table(const Grid& grid, const Order& order, std::string_view extension) {
  const auto fits = [](const std::vector<std::size_t>& lines, std::size_t size) {
    return lines.size() == size && std::ranges::max(lines) < size;
  };
  if (!fits(order.rows, grid.rows()) || !fits(order.columns, grid.columns()))
    refuse("the order does not fit the grid");
  if (extension == "mtx") return as_matrix_market(cells_of(grid), order);
  const auto reads_back = [&](const Input& input) {
    try {
      // A first column under a name poses one puzzle, whether it is read as labels or as cells.
      const TableText* kept = GridData::of(grid).text.get();
      const bool is_named = grid.row_labels().empty()
                                ? !grid.column_labels().empty()
                                : kept && any_of(kept->corner.value_or(""), is_letter);
      const auto labels = is_named ? std::optional(!grid.row_labels().empty()) : std::nullopt;
      return is_grid_in_order(read_swaps(input, {.labels = labels}).puzzle.source, grid, order);
    } catch (const InputError&) {
      return false;
    }
  };
  using enum TableForm;
  for (const TableForm form : {typed, mended, values, separated})
    if (auto text = table_in_form(grid, order, extension, form))
      if (Input input = Input::text(std::move(*text), "table." + std::string(extension));
          reads_back(input))
        return std::move(*input.bytes);
  return *table_in_form(grid, order, extension, marked);
}

std::string finished_table(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                           std::string_view extension) {
  if (!answer.count()) refuse("there is no plan to rearrange the table by");
  const Grid& source = puzzle.source;
  Arrangement end =
      answer.unlisted ? answer.unlisted->end : arrangement_after(source, *answer.moves());
  if (end.cells.empty() && end.flipped_rows.empty() && end.flipped_columns.empty())
    return to_table(source, end.order, extension);
  const Order order = std::exchange(end.order, order_after(source, {}));
  // `digits` only says how cells are compared, so numbers are negated with all their digits.
  const SwapPuzzle compared = as_compared(puzzle);
  const Flip flip = flip_between(compared.source, compared.targets.at(answer.target));
  const Grid changed =
      arranged(flip.exchanged && end.cells.empty() ? compared.source : source, end, flip);
  return to_table(with_typed_text(changed, source, end), order, extension);
}

}  // namespace fewest
