// What stands round a table's rows: comments, titles, a size line and padding. A line is dropped
// only on a positive sign that it is no row, so a damaged row is an error and never vanishes.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/cell_builders.hpp"
#include "io/tables/cut.hpp"
#include "io/tables/margins.hpp"

namespace fewest::table {
namespace {

bool made_of(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}
bool has_any(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != std::string_view::npos;
}
bool has_letter(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return is_letter(c) || (c & 0x80) != 0; });
}
/// Not as #1042 does, which is a value.
bool starts_with_hash(const Line& line) {
  const std::string_view text = trimmed(line.text);
  return text.starts_with('#') && (text.size() == 1 || !is_digit(text[1]));
}
bool is_signs(const Line& line) { return made_of(line.text, "#. \t,;\""); }

std::size_t filled(const Fields& fields) {
  return static_cast<std::size_t>(fields.rend() -
                                  std::find_if_not(fields.rbegin(), fields.rend(), is_empty));
}

/// What the last rows are like: they are the least likely to be a title.
struct Look {
  char separator;
  std::size_t width = 0;
  /// The same, less empty cells at the end.
  std::size_t filled_width = 0;
  bool is_numeric = false;
  bool starts_with_figures = true;
  bool has_letters = false;
  bool has_long_cells = false;

  Look(std::span<const Line> lines, char cut_at) : separator(cut_at) {
    constexpr std::size_t wanted = 15;
    std::vector<Line> sample;
    for (auto line = lines.rbegin(); line != lines.rend() && sample.size() < wanted; ++line)
      if (!is_blank(*line) && (!starts_with_hash(*line) || is_signs(*line)))
        sample.push_back(*line);
    if (sample.empty()) sample.push_back(lines.back());
    std::map<std::size_t, std::size_t> votes;
    for (const Line& line : sample)
      if (const std::size_t own = width_of(line); ++votes[own] > votes[width] || width == 0)
        width = own;
    std::ptrdiff_t more_figures = 0;
    for (const Line& line : std::span(sample).first((sample.size() + 2) / 3)) {
      constexpr std::size_t sample_bytes = 2048;
      const Fields fields = split(line.text.substr(0, sample_bytes), separator);
      for (const std::string_view field : fields) {
        more_figures += is_figure(field) ? 1 : is_text(field) ? -1 : 0;
        has_letters = has_letters || (is_text(field) && std::ranges::any_of(field, is_letter));
        has_long_cells = has_long_cells || characters(field).size() > 1;
      }
      starts_with_figures = starts_with_figures && !fields.empty() && !is_text(fields[0]);
    }
    is_numeric = more_figures > 0;
    for (const Line& line : sample)
      if (width_of(line) == width)
        filled_width =
            std::max(filled_width, has_padding() ? filled(split(line.text, separator)) : width);
  }

  [[nodiscard]] bool has_padding() const {
    return separator != no_separator && separator != spaces;
  }
  [[nodiscard]] bool is_blank(const Line& line) const {
    const auto is_filler = [&](char c) { return c == separator || is_space(c) || c == '"'; };
    return std::ranges::all_of(line.text, is_filler) && filled(split(line.text, separator)) == 0;
  }
  [[nodiscard]] std::size_t width_of(const Line& line) const {
    const std::string_view text = trimmed(line.text);
    return separator == no_separator && !is_quoted(text) && is_ascii(text)
               ? text.size()
               : split(line.text, separator).size();
  }
  [[nodiscard]] bool fits(const Line& line) const {
    if (!has_padding()) return width_of(line) == width;
    const Fields fields = split(line.text, separator);
    return fields.size() >= filled_width && filled(fields) <= width;
  }
};

bool is_comment(const Line& line, const Look& look, bool is_above_the_rows) {
  if (!starts_with_hash(line)) return false;
  if (!look.fits(line)) return look.is_numeric || !is_signs(line);
  if (!trimmed(line.text).starts_with("# ") || !has_letter(line.text)) return false;
  if (!look.has_padding()) return look.is_numeric || (is_above_the_rows && has_word(line.text));
  return std::ranges::none_of(split(line.text, look.separator), is_figure) &&
         (look.is_numeric || (is_above_the_rows && has_word(line.text)));
}

/// With just the separators of a row, and none of the commas of prose.
bool is_laid_out_as_a_row(const Line& line, const Look& look) {
  return look.has_padding() && look.width > 1 && look.fits(line) &&
         line.text.find(", ") == std::string_view::npos;
}

/// Whether the first line ends in a colon or has a blank line below it.
bool is_set_apart(std::span<const Line> lines, const Look& look) {
  return (lines[1].number > lines[0].number + 1 && !has_any(lines[0].text, "\n")) ||
         look.is_blank(lines[1]) || trimmed(lines[0].text).ends_with(':');
}

/// How the first line stands as a header with no cell above the row labels, as R writes it.
std::optional<Standing> as_short_header(std::span<const Line> lines, const Look& look) {
  if (look.separator == no_separator || look.width_of(lines[0]) + 1 != look.width ||
      look.width_of(lines[1]) != look.width || is_set_apart(lines, look))
    return std::nullopt;
  constexpr std::size_t sample_lines = 100;
  const Fields names = split(lines[0].text, look.separator);
  Fields labels;
  for (const Line& row : lines.subspan(1, std::min(lines.size() - 1, sample_lines)))
    labels.push_back(split(row.text, look.separator).at(0));
  const auto is_name = [](std::string_view field) { return is_quoted(field) || is_text(field); };
  const auto are_distinct = [](Fields fields) {
    std::ranges::sort(fields);
    return std::ranges::adjacent_find(fields) == fields.end();
  };
  if (!are_distinct(names) || !are_distinct(labels)) return std::nullopt;
  const auto indent = [](const Line& line) { return line.text.find_first_not_of(' '); };
  const bool stands_over_cells =
      look.separator == spaces && indent(lines[0]) > indent(lines[1]) + 1 &&
      characters(lines[0].text).size() == characters(lines[1].text).size();
  const bool has_named_rows = std::ranges::all_of(labels, is_name);
  // One or two numbers could be a size line, and more a row that has lost a cell.
  const auto is_heading = [&](std::string_view name) { return is_name(name) || is_year(name); };
  if (std::ranges::none_of(names, is_name) || !std::ranges::all_of(names, is_heading) ||
      (look.separator == spaces && !std::ranges::all_of(names, is_name)))
    return stands_over_cells || (has_named_rows && look.is_numeric && names.size() > 2)
               ? std::optional(Standing::plain)
               : std::nullopt;
  const bool is_prose = has_word(lines[0].text) && !is_quoted(names[0]) &&
                        (look.separator == spaces || names.size() == 1 ||
                         lines[0].text.find(", ") != std::string_view::npos);
  return !is_prose || stands_over_cells || (has_named_rows && look.is_numeric && names.size() > 1)
             ? Standing::plain
             : Standing::fallback;
}

/// How the first line stands as a title.
std::optional<Standing> as_title(std::span<const Line> lines, const Look& look,
                                 const std::optional<std::string>& wild) {
  const std::string_view text = trimmed(lines[0].text);
  if (text.starts_with("sep=")) return Standing::plain;
  if (!has_letter(text)) return std::nullopt;
  const bool fits = look.fits(lines[0]);
  const bool is_apart = is_set_apart(lines, look);
  const auto either = [](bool is_plain) { return is_plain ? Standing::plain : Standing::doubtful; };
  if (look.separator == no_separator) {
    if (!has_word(text) || (wild && made_of(text, *wild))) return std::nullopt;
    if (!fits) return either(has_any(text, " \t:") || is_apart || !look.has_letters);
    return look.has_letters ? std::nullopt : std::optional(either(is_apart || has_any(text, " :")));
  }
  Fields fields = split(lines[0].text, look.separator);
  std::erase_if(fields, is_empty);
  if (!is_text(fields[0]) || (wild && fields[0] == *wild)) return std::nullopt;
  const bool has_plain_rows = look.is_numeric || !look.has_long_cells;
  if (look.separator == spaces)
    return either(fits ? has_word(text) && !look.has_long_cells && !look.has_letters &&
                             (is_apart || !look.is_numeric)
                       : has_plain_rows || is_apart);
  if (fields.size() > 1) {
    // Right above figures, words that fit are the header.
    if ((std::ranges::any_of(fields, is_figure) && (fits || look.width_of(lines[0]) > 2)) ||
        (fits && std::ranges::any_of(split(lines[1].text, look.separator), is_figure)))
      return std::nullopt;
    return either(!fits && (is_apart || text.find(", ") != std::string_view::npos));
  }
  if (!fits) return Standing::plain;
  // A spreadsheet pads a title to the table's width, and then it is also a row with no values.
  const Fields below = split(lines[1].text, look.separator);
  const bool is_first_cell =
      std::ranges::find_if_not(below, is_empty) - below.begin() + 1 >=
      static_cast<std::ptrdiff_t>(filled(split(lines[0].text, look.separator)));
  if (look.filled_width < 2 || !is_first_cell) return either(is_apart && has_any(text, " "));
  return either(is_apart || (look.starts_with_figures && look.is_numeric) ||
                (std::ranges::none_of(below, is_figure) && filled(below) >= look.filled_width &&
                 has_word(text)) ||
                (below.size() > 1 && is_empty(below[0]) && look.is_numeric));
}

/// Whether the first line is the size of the grid below it.
bool is_size_line(std::span<const Line> lines, const Look& look) {
  const std::vector<std::size_t> sizes = sizes_in(lines[0].text);
  if (sizes.empty() || lines.size() < 2) return false;
  const std::size_t rows = lines.size() - 1;
  const std::size_t columns = look.width_of(lines[1]);
  const bool can_be_row = look.fits(lines[0]);
  if (sizes[0] > rows && sizes.back() == columns && !can_be_row && (rows > 1 || sizes.size() > 1))
    lines.back().fail(
        fmt::format("the file is cut off after {} of the {} rows that line {} declares", rows,
                    sizes[0], lines[0].number));
  if (sizes.size() == 2) return sizes[0] == rows && sizes[1] == columns;
  return (sizes[0] == rows && (columns == rows || columns == 1 || !can_be_row)) ||
         (rows == 1 && sizes[0] == columns);
}

/// Adds the cut with its empty rows and columns at the edges trimmed, kept, and all dropped.
void add_with_each_padding(Cut cut, const Look& look, const ReadOptions& options,
                           std::vector<Cut>& cuts) {
  const auto is_blank = [&](const Line& line) { return look.is_blank(line); };
  const auto add = [&](Cut made, const char* value, const char* words, Standing standing) {
    made.standing = options.blanks ? made.standing : std::max(made.standing, standing);
    made.settings.push_back({"blanks", value, words});
    if (options.blanks.value_or(value) == value) cuts.push_back(std::move(made));
  };
  Cut trim = cut;
  while (trim.lines.size() > 1 && is_blank(trim.lines.back()))
    trim.lines = trim.lines.first(trim.lines.size() - 1);
  while (trim.lines.size() > 1 && is_blank(trim.lines[0])) trim.lines = trim.lines.subspan(1);
  cut.width = trim.width = look.width;
  if (look.has_padding()) {
    std::size_t left = look.width;
    std::size_t right = 1;
    for (const Line& line : trim.lines.subspan(cut.has_short_header ? 1 : 0)) {
      const Fields fields = split(line.text, cut.separator);
      if (filled(fields) == 0) continue;
      left =
          std::min<std::size_t>(left, std::ranges::find_if_not(fields, is_empty) - fields.begin());
      right = std::max(right, filled(fields));
      cut.width = std::min(cut.width, fields.size());
      if (left == 0 && right >= look.width) break;
    }
    trim.left = std::min(left, right - 1);
    if (cut.has_short_header) std::tie(trim.left, right) = std::pair(0, look.width);
    trim.width = std::min(right, look.width) - trim.left;
    cut.width = std::max(cut.width, trim.left + trim.width);
  }
  add(trim, "trim", "empty rows and columns at the edges are padding", Standing::plain);
  if (options.blanks || cut.lines.size() != trim.lines.size() || cut.width != trim.width)
    add(cut, "keep", "empty rows and columns count", Standing::plain);
  if (!options.blanks && std::ranges::none_of(trim.lines, is_blank)) return;
  auto rows = std::make_shared<std::vector<Line>>(trim.lines.begin(), trim.lines.end());
  if (rows->size() > 1) std::erase_if(*rows, is_blank);
  trim.lines = *(trim.all_lines = rows);
  add(trim, "drop", "empty rows are left out", Standing::doubtful);
}

/// Leaves the lines that are not comments, and the blank ones that may be rows.
void drop_comments(std::vector<Line>& lines, const Look& look, const Origin& origin,
                   std::size_t skip, Cut& cut) {
  const bool is_one_column = look.width == 1 && look.has_padding();
  // NumPy writes its header as a comment.
  const auto rows = std::ranges::find_if_not(lines, starts_with_hash);
  if (rows != lines.begin() && look.is_numeric && is_comment(rows[-1], look, true) &&
      is_laid_out_as_a_row(rows[-1], look) && rows != lines.end() &&
      std::ranges::any_of(split(rows->text, look.separator), is_figure) &&
      filled(split(rows[-1].text, look.separator)) == look.width)
    rows[-1].text.remove_prefix(rows[-1].text.find('#') + 2);
  std::size_t comments = 0;
  bool is_above_the_rows = true;
  std::erase_if(lines, [&](const Line& line) {
    if (trimmed(line.text).empty())
      return look.has_padding() && has_any(line.text, {&look.separator, 1}) ? false
             : is_one_column ? is_above_the_rows && (comments > 0 || line.number <= skip)
                             : is_above_the_rows || origin.kind != Origin::Kind::sheet;
    const bool drops = is_comment(line, look, is_above_the_rows) &&
                       (is_above_the_rows || !is_laid_out_as_a_row(line, look) ||
                        filled(split(line.text, look.separator)) < 2);
    comments += drops ? 1 : 0;
    is_above_the_rows = is_above_the_rows && drops;
    return drops;
  });
  while (!is_one_column && !lines.empty() && lines.back().text.empty()) lines.pop_back();
  if (comments > 0) cut.remarks.push_back(counted(comments, "comment line") + " skipped");
  if (is_above_the_rows && comments > 0)
    throw InputError("the file has only comments; if they are rows, give `format=rows`",
                     line_place(1));
}

/// A few rows are looked at here, to tell separators apart. The rest are when the grid is built.
void require_even(const Cut& cut) {
  constexpr std::size_t sample_lines = 100;
  Fields fields;
  if (cut.separator == no_separator && cut.lines[0].text.size() > sample_lines) return;
  for (std::size_t line = 0; line < std::min(cut.lines.size(), sample_lines); ++line)
    cut.cells_of(line, fields);
}

}  // namespace

void Cut::cells_of(std::size_t line, Fields& fields) const {
  split(lines[line].text, separator, fields);
  if (line == 0 && has_short_header) fields.insert(fields.begin(), "");
  if (fields.size() != width || left != 0) {
    const std::size_t own = filled(fields);
    if (own > 0 && (fields.size() < left + width || own > left + width))
      lines[line].fail(
          fmt::format("this row has {}, but other rows have {}{}",
                      counted(std::max(own, fields.size()), "cell"), left + width,
                      separator == spaces ? "; if spaces are cells, give `format=rows`" : ""));
    fields.resize(left + width);
    fields.erase(fields.begin(), fields.begin() + static_cast<std::ptrdiff_t>(left));
  }
}

std::string_view Cut::first_cell(std::size_t line, Fields& fields) const {
  const std::string_view text = lines[line].text;
  const std::string_view start = trimmed(text.substr(0, text.find(separator)));
  if (left == 0 && separator != spaces && separator != no_separator && !start.starts_with('"'))
    return start;
  cells_of(line, fields);
  return fields[0];
}

std::vector<Cut> cuts_at(std::vector<Line> lines, char separator, SizeLine size_line,
                         const ReadOptions& options, const Origin& origin) {
  if (separator != no_separator) join_open_quotes(lines, separator);
  const Look look(lines, separator);
  if (look.width == 0) throw InputError("the file has no grid in it", line_place(1));
  Cut cut{.separator = separator, .margins = origin.margins};
  drop_comments(lines, look, origin, options.skip.value_or(0), cut);
  cut.lines = *(cut.all_lines = std::make_shared<const std::vector<Line>>(std::move(lines)));

  std::vector<Cut> cuts;
  std::optional<InputError> failure;
  std::size_t titles = 0;
  std::size_t skip = options.skip.value_or(0);
  const auto add = [&](Cut made, Standing standing, const char* size_remark = nullptr) {
    made.standing = std::max(made.standing, standing);
    made.settings = {{"skip", std::to_string(skip),
                      skip == 0 ? "there is no title" : fmt::format("line {} ends a title", skip)}};
    if (titles > 0) made.remarks.push_back(counted(titles, "title line") + " skipped");
    if (size_remark) made.settings.push_back({"format", "sized", size_remark});
    if (size_remark) made.remarks.emplace_back("size line skipped");
    std::vector<Cut> padded;
    add_with_each_padding(std::move(made), look, options, padded);
    try {
      require_even(padded[0]);
      cuts.insert(cuts.end(), padded.begin(), padded.end());
    } catch (const InputError& error) {
      if (!failure || padded[0].standing == Standing::plain) failure = error;
    }
  };
  constexpr std::size_t most_titles = 20;
  constexpr std::size_t most_doubtful_titles = 3;
  for (std::size_t doubts = 0; titles <= most_titles && doubts <= most_doubtful_titles; ++titles) {
    auto top = cut.lines;
    while (top.size() > 1 && look.is_blank(top[0])) top = top.subspan(1);
    if (titles > 0) cut.lines = top;
    auto body = top;
    while (body.size() > 1 && trimmed(body.back().text).empty()) body = body.first(body.size() - 1);
    const bool may_be_title = body.size() > 1 && !options.skip && cut.margins[1] != true;
    auto title = may_be_title ? as_title(top, look, options.wild) : std::nullopt;
    const auto header = top.size() > 1 && options.header != false && options.labels != false
                            ? as_short_header(top, look)
                            : std::nullopt;
    const bool is_header =
        header == Standing::plain || (header && (options.skip || options.labels));
    if (header) {
      Cut labelled = cut;
      labelled.lines = top;
      labelled.has_short_header = true;
      labelled.margins = {true, true};
      ++labelled.misfits;
      add(labelled, is_header ? Standing::plain : Standing::fallback);
      if (is_header && title) title = Standing::doubtful;
    }
    const bool can_be_row = look.fits(top[0]);
    const bool is_sized = size_line != SizeLine::absent &&
                          (size_line != SizeLine::unless_a_row || !can_be_row) &&
                          is_size_line(body, look);
    if (is_sized) {
      Cut sized = cut;
      sized.lines = body.subspan(1);
      add(sized, Standing::plain, "the first line is the grid's size");
    } else if (size_line == SizeLine::present && title != Standing::plain && cuts.empty()) {
      top[0].fail(fmt::format("this is not the size of the {} x {} grid below it", top.size() - 1,
                              look.width));
    }
    if (is_sized && separator == no_separator && has_any(trimmed(top[0].text), " ")) break;
    if (size_line != SizeLine::present && (can_be_row || (!is_sized && title != Standing::plain)))
      add(cut, title == Standing::plain ? Standing::fallback : Standing::plain);
    if (!title) break;
    cut.standing = std::max(cut.standing, *title);
    cut.misfits += can_be_row ? 0 : 1;
    doubts += cut.standing == Standing::doubtful ? 1 : 0;
    const bool may_be_data = can_be_row && look.has_padding() && !is_set_apart(top, look);
    cut.skipped_row.clear();
    for (const std::string_view field : may_be_data ? split(top[0].text, separator) : Fields())
      cut.skipped_row += unquoted(field) + '\t';
    skip = top[0].number;
    cut.lines = top.subspan(1);
  }
  const auto is_plain = [](const Cut& made) { return made.standing == Standing::plain; };
  if (std::ranges::any_of(cuts, is_plain)) return cuts;
  std::vector<Choice> choices;
  for (const Cut& made : cuts)
    if (choices.empty() && made.standing == Standing::doubtful)
      choices.push_back({made.settings[0].words, {"skip=" + made.settings[0].value}});
  if (!failure) throw InputError("the file has no grid in it", line_place(1));
  throw InputError(failure->cause(), failure->place(), {}, choices);
}

}  // namespace fewest::table
