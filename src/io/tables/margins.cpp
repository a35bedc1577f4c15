#include "io/tables/margins.hpp"

#include <algorithm>
#include <set>

#include "core/value.hpp"

namespace fewest::table {
namespace {

bool is_word(std::string_view field) { return is_text(field) && !is_figure(field); }

/// The first row, or the first column, less the corner.
struct Edge {
  Fields fields;

  [[nodiscard]] std::set<std::string_view> as_set() const { return {fields.begin(), fields.end()}; }
  [[nodiscard]] bool is_distinct() const { return as_set().size() == fields.size(); }
  /// A few names may be missing.
  [[nodiscard]] bool is_words() const {
    return std::ranges::none_of(fields, is_figure) &&
           2 * std::ranges::count_if(fields, is_word) > std::ssize(fields);
  }
  [[nodiscard]] Names names() const {
    std::vector<std::string> texts;
    for (const std::string_view field : fields) texts.push_back(unquoted(field));
    return Names(texts);
  }
};

/// The cells in the top left of a table.
struct Corner {
  Fields top;
  std::vector<Fields> rows = {};

  /// Most of what is known in this column, below the first row, is figures.
  [[nodiscard]] bool has_figures(std::size_t column) const {
    std::ptrdiff_t more = 0;
    for (const Fields& row : rows)
      more += is_figure(row[column]) ? 1 : is_text(row[column]) ? -1 : 0;
    return more >= 0 &&
           std::ranges::any_of(rows, [&](const Fields& row) { return is_figure(row[column]); });
  }
  /// None of these recurs among the cells, from column `first` on.
  [[nodiscard]] bool is_foreign(const Edge& edge, std::size_t first) const {
    const auto names = edge.as_set();
    return std::ranges::none_of(rows, [&](const Fields& row) {
      return std::ranges::any_of(std::span(row).subspan(first), [&](std::string_view cell) {
        return !is_empty(cell) && names.contains(cell);
      });
    });
  }
};

/// pandas names unnamed columns 0, 1, 2. Above a Latin square, that is a row like the others.
Sign as_made_up_header(const Corner& corner) {
  const Edge top{corner.top};
  std::set<std::string_view> cells;
  for (const Fields& row : corner.rows) {
    if (Edge{row}.as_set() == top.as_set()) return Sign::faint;
    cells.insert(row.begin(), row.end());
  }
  if (unquoted(top.fields[0]) != "0" || !top.names().count || top.fields.size() < 2)
    return Sign::faint;
  const bool are_unlike = (cells.size() <= 2 && top.fields.size() > 3) ||
                          std::ranges::any_of(cells, [](std::string_view cell) {
                            return is_text(cell) || cell.find('.') != std::string_view::npos;
                          });
  return are_unlike && top.fields.size() > 2 ? Sign::evident : Sign::possible;
}

Sign header_sign(const Corner& corner, const Edge& side) {
  const Edge top{corner.top};
  std::ptrdiff_t words_above_figures = 0;
  for (std::size_t c = 0; c < top.fields.size(); ++c)
    words_above_figures += is_word(top.fields[c]) && corner.has_figures(c) ? 1 : 0;
  const auto figures = std::ranges::count_if(top.fields, is_figure);
  if (top.as_set().size() == 1 && top.fields.size() > 1) return Sign::none;
  if (figures == 0 && std::ranges::any_of(top.fields, is_word)) {
    const bool is_foreign = corner.is_foreign(top, 1) || std::ranges::any_of(top.fields, has_word);
    const bool is_like_a_title =
        top.fields.size() > 1 && std::all_of(top.fields.begin() + 1, top.fields.end(), is_empty);
    if (words_above_figures > 0 && is_foreign && !is_like_a_title) return Sign::evident;
    if (top.is_distinct()) return is_foreign ? Sign::possible : Sign::faint;
  }
  if (!top.is_distinct()) return Sign::none;
  const bool has_years = std::ranges::count_if(top.fields, is_year) == figures && figures > 0 &&
                         std::ranges::none_of(corner.rows, [](const Fields& row) {
                           return std::ranges::any_of(std::span(row).subspan(1), is_year);
                         });
  if (is_figure(top.fields[0])) return has_years ? Sign::possible : as_made_up_header(corner);
  return words_above_figures > figures ||
                 (has_years && (side.is_words() || words_above_figures > 0))
             ? Sign::evident
             : Sign::possible;
}

}  // namespace

bool is_year(std::string_view field) {
  const std::size_t year = parse_count(unquoted(field)).value_or(0);
  return year >= 1900 && year <= 2100;
}

bool is_empty_corner(std::string_view field) {
  const std::string name = unquoted(field);
  return name.empty() || name.starts_with("Unnamed: 0") || name == "...1";
}

std::array<Sign, 2> margin_signs(const Cut& cut, const std::optional<std::string>& wild) {
  constexpr std::size_t most_lines = 100;
  Corner corner;
  for (std::size_t line = 0; line < std::min(cut.lines.size(), most_lines); ++line) {
    Fields& fields = line == 0 ? corner.top : corner.rows.emplace_back();
    cut.cells_of(line, fields);
    fields.resize(std::min(fields.size(), most_lines));
  }
  if (corner.rows.empty()) return {Sign::none, Sign::none};
  const std::string_view first = corner.top[0];
  const Edge top{{corner.top.begin() + 1, corner.top.end()}};
  Edge side;
  for (const Fields& row : corner.rows) side.fields.push_back(row[0]);
  const auto has_wild = [&](const Fields& fields) {
    return wild &&
           std::ranges::any_of(fields, [&](std::string_view f) { return unquoted(f) == *wild; });
  };
  const Sign header = has_wild(corner.top) ? Sign::none : header_sign(corner, side);
  if (top.fields.empty() || has_wild(side.fields)) return {Sign::none, header};

  const Names across = top.names();
  const Names down = side.names();
  // A sample of a shuffled index is not a whole numbering.
  const bool is_indexed = down.number_the_lines || (cut.lines.size() > most_lines &&
                                                    down.are_whole_numbers && side.is_distinct());
  const bool has_same_names =
      top.fields.size() > 1 && top.is_distinct() && across.sum == down.sum &&
      std::ranges::none_of(top.fields, is_empty) && (!top.is_words() || corner.is_foreign(top, 1));
  const bool has_named_rows = side.is_words() && corner.is_foreign(side, 1);
  const bool is_framed =
      is_empty_corner(first)
          ? (top.is_words() && corner.is_foreign(top, 1)) || has_same_names ||
                (header > Sign::faint &&
                 (has_named_rows || is_indexed || (across.count && unquoted(top.fields[0]) == "0")))
          : is_word(first) && first != "#" &&
                (has_same_names ||
                 (across.are_whole_numbers && across.count && top.fields.size() > 1 && down.count));
  if (is_framed && !has_wild(corner.top)) return {Sign::evident, Sign::evident};
  if (has_same_names) return {Sign::possible, std::max(header, Sign::possible)};
  if (!side.is_distinct()) return {Sign::none, header};

  bool is_rest_figures = true;
  for (std::size_t c = 1; c < corner.top.size(); ++c)
    is_rest_figures = is_rest_figures && corner.has_figures(c);
  if (header == Sign::evident && is_rest_figures && side.is_words()) return {Sign::evident, header};
  side.fields.insert(side.fields.begin(), first);
  const bool is_possible =
      has_named_rows || (!is_figure(first) && down.are_whole_numbers) || side.names().count;
  return {is_possible ? Sign::possible : Sign::faint, header};
}

}  // namespace fewest::table
