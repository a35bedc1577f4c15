// How strongly a table's top left corner suggests a header and row labels.

#include "io/tables/cut.hpp"

namespace fewest::table {
namespace {

bool is_word(std::string_view field) { return is_text(field) && !is_figure(field); }

/// A few names may be missing.
bool are_words(const Fields& fields) {
  return none_of(fields, is_figure) && 2 * count_if(fields, is_word) > std::ssize(fields);
}

std::set<std::string_view> set_of(const Fields& fields) { return {fields.begin(), fields.end()}; }

Names names_in(const Fields& fields) {
  return Names(mapped(fields, [](std::string_view field) { return unquoted(field); }));
}

struct Corner {
  Fields top;
  std::vector<Fields> rows;
  /// Below the top: the first column, and all the other cells.
  Fields side;
  Fields inside;

  /// Most of what is known in this column is figures.
  [[nodiscard]] bool has_figures(std::size_t column) const {
    const auto figures = count_if(rows, [&](const Fields& row) { return is_figure(row[column]); });
    return figures > 0 &&
           figures >= count_if(rows, [&](auto& row) { return is_word(row[column]); });
  }
  /// None of these recurs inside.
  [[nodiscard]] bool is_foreign(const Fields& names) const {
    return none_of(
        inside, [own = set_of(names)](auto cell) { return !is_empty(cell) && own.contains(cell); });
  }

  /// pandas names unnamed columns 0, 1, 2. Above a Latin square, that is a row like the others.
  [[nodiscard]] Sign as_made_up_header() const {
    if (unquoted(top[0]) != "0" || top.size() < 2 || !names_in(top).count ||
        any_of(rows, [&](const Fields& row) { return set_of(row) == set_of(top); }))
      return Sign::faint;
    std::set cells = set_of(inside);
    cells.merge(set_of(side));
    const bool are_unlike = (cells.size() <= 2 && top.size() > 3) || any_of(cells, [](auto cell) {
                              return is_text(cell) || contains(cell, '.');
                            });
    return are_unlike && top.size() > 2 ? Sign::evident : Sign::possible;
  }

  [[nodiscard]] Sign header_sign() const {
    std::ptrdiff_t over_figures = 0;
    for (std::size_t c = 0; c < top.size(); ++c) over_figures += is_word(top[c]) && has_figures(c);
    const auto figures = count_if(top, is_figure);
    if (set_of(top).size() == 1 && top.size() > 1) return Sign::none;
    if (figures == 0 && any_of(top, is_word)) {
      const bool stands_out = is_foreign(top) || any_of(top, has_word);
      const bool is_like_a_title = top.size() > 1 && all_of(std::span(top).subspan(1), is_empty);
      if (over_figures > 0 && stands_out && !is_like_a_title) return Sign::evident;
      if (are_distinct(top)) return stands_out ? Sign::possible : Sign::faint;
    }
    if (!are_distinct(top)) return Sign::none;
    const bool has_years =
        count_if(top, is_year) == figures && figures > 0 && none_of(inside, is_year);
    const bool is_years_over_others = all_of(top, is_year) && any_of(rows, [](const Fields& row) {
                                        return !all_of(row, is_year);
                                      });
    if (is_figure(top[0]))
      return has_years || is_years_over_others ? Sign::possible : as_made_up_header();
    const bool is_evident =
        over_figures > figures || (has_years && (are_words(side) || over_figures > 0));
    return is_evident ? Sign::evident : Sign::possible;
  }
};

}  // namespace

std::array<Sign, 2> margin_signs(const Cut& cut, const std::optional<std::string>& wild) {
  using enum Sign;
  constexpr std::size_t most_lines = 100;
  if (cut.lines.size() < 2 || cut.separator == no_separator) return {none, none};
  Corner corner;
  for (std::size_t line = 0; line < std::min(cut.lines.size(), most_lines); ++line) {
    Fields& fields = line == 0 ? corner.top : corner.rows.emplace_back();
    cut.cells_of(line, fields);
    fields.resize(std::min(fields.size(), most_lines));
    for (std::size_t c = 0; line > 0 && c < fields.size(); ++c)
      (c == 0 ? corner.side : corner.inside).push_back(fields[c]);
  }
  const std::string_view first = corner.top[0];
  const Fields top(corner.top.begin() + 1, corner.top.end());
  Fields& side = corner.side;
  const auto is_wild = [&](std::string_view field) { return unquoted(field) == wild; };
  const Sign header = any_of(corner.top, is_wild) ? none : corner.header_sign();
  if (top.empty() || any_of(side, is_wild)) return {none, header};

  const Names across = names_in(top);
  const Names down = names_in(side);
  // A sample of a shuffled index is not a whole numbering.
  const bool is_indexed = down.number_the_lines || (cut.lines.size() > most_lines &&
                                                    down.are_whole_numbers && are_distinct(side));
  const bool has_same_names = top.size() > 1 && are_distinct(top) && across.sum == down.sum &&
                              none_of(top, is_empty) && (!are_words(top) || corner.is_foreign(top));
  const bool has_named_rows = are_words(side) && corner.is_foreign(side);
  const bool has_row_keys = (all_of(top, is_year) || all_of(side, is_text)) && are_distinct(side) &&
                            corner.is_foreign(side);
  const bool counts_across = across.count && across.are_whole_numbers;
  const bool is_framed =
      is_empty_corner(first)
          ? (are_words(top) && corner.is_foreign(top)) || has_same_names ||
                (header > faint && (has_named_rows || has_row_keys || is_indexed ||
                                    (counts_across && across.texts[0] == "0")))
          : is_word(first) && first != "#" &&
                (has_same_names || (counts_across && top.size() > 1 && down.count));
  if (is_framed && none_of(corner.top, is_wild)) return {evident, evident};
  if (has_same_names) return {possible, std::max(header, possible)};
  if (!are_distinct(side)) return {none, header};
  bool is_evident = header == evident && are_words(side);
  for (std::size_t c = 1; is_evident && c <= top.size(); ++c) is_evident = corner.has_figures(c);
  side.insert(side.begin(), first);
  const bool is_possible =
      has_named_rows || (!is_figure(first) && down.are_whole_numbers) || names_in(side).count;
  return {is_evident ? evident : is_possible ? possible : faint, header};
}

}  // namespace fewest::table
