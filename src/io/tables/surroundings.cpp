// What stands round a table's rows: comments, titles, a size line and padding. A line is dropped
// only on a positive sign that it is no row, so a damaged row is an error and never vanishes.
#include "io/tables/look.hpp"

namespace fewest::table {
namespace {

using enum Standing;

/// Whether the first line is the size of the grid below it.
bool is_size_line(Lines lines, const Look& look) {
  const std::vector<std::size_t> sizes = sizes_in(lines[0].text);
  if (sizes.empty() || lines.size() < 2) return false;
  const std::size_t rows = lines.size() - 1;
  const std::size_t columns = look.width_of(lines[1]);
  const bool can_be_row = look.fits(lines[0]);
  if (sizes[0] > rows && sizes.back() == columns && !can_be_row && (rows > 1 || sizes.size() > 1))
    lines.back().fail("the file is cut off after {} of the {} rows that line {} declares", rows,
                      sizes[0], lines[0].number);
  if (sizes.size() == 2) return sizes[0] == rows && sizes[1] == columns;
  return (sizes[0] == rows && (columns == rows || columns == 1 || !can_be_row)) ||
         (rows == 1 && sizes[0] == columns);
}

/// The cut with its empty rows and columns at the edges trimmed, kept, and all dropped.
std::vector<Cut> with_each_padding(Cut cut, const Look& look,
                                   const std::optional<std::string>& asked) {
  const auto is_blank = [&](const Line& line) { return look.is_blank(line); };
  cut.width = look.width;
  Cut trim = cut;
  while (trim.lines.size() > 1 && is_blank(trim.lines.back()))
    trim.lines = trim.lines.first(trim.lines.size() - 1);
  trim.lines = look.from_first_row(trim.lines);
  if (look.has_padding) {
    std::size_t left = look.width;
    std::size_t right = 1;
    for (const Line& line : trim.lines.subspan(cut.has_short_header ? 1 : 0)) {
      const Fields fields = look.fields_of(line);
      if (filled(fields) == 0) continue;
      left = std::min<std::size_t>(left, find_if_not(fields, is_empty) - fields.begin());
      right = std::max(right, filled(fields));
      cut.width = std::min(cut.width, fields.size());
      if (left == 0 && right >= look.width) break;
    }
    if (!cut.has_short_header) {
      trim.left = std::min(left, right - 1);
      trim.width = std::min(right, look.width) - trim.left;
    }
    cut.width = std::max(cut.width, trim.left + trim.width);
  }
  std::vector<Cut> cuts;
  const auto add = [&](const Cut& made, const char* blanks, bool differs) {
    if (asked ? asked == blanks : differs) cuts.emplace_back(made).picks.blanks = blanks;
  };
  add(trim, "trim", true);
  add(cut, "keep", cut.lines.size() != trim.lines.size() || cut.width != trim.width);
  const bool has_gaps = trim.lines.size() > 1 && any_of(trim.lines, is_blank);
  if (has_gaps) {
    std::vector<Line> rows(trim.lines.begin(), trim.lines.end());
    std::erase_if(rows, is_blank);
    trim.take(std::move(rows));
    if (!asked) trim.standing = doubtful;
  }
  add(trim, "drop", has_gaps);
  return cuts;
}

/// Leaves the lines that are not comments, and the blank ones that may be rows. Counts the others.
std::size_t drop_comments(std::vector<Line>& lines, const Look& look, bool is_sheet,
                          std::size_t skip) {
  const bool is_one_column = look.width == 1 && look.has_padding;
  // NumPy writes its header as a comment.
  const auto rows = find_if_not(lines, starts_with_hash);
  if (rows != lines.begin() && rows != lines.end() && look.is_numeric &&
      look.is_comment(rows[-1], true) && look.is_laid_out_as_a_row(rows[-1]) &&
      any_of(look.fields_of(*rows), is_figure) && filled(look.fields_of(rows[-1])) == look.width)
    rows[-1].text.remove_prefix(rows[-1].text.find('#') + 2);
  std::size_t comments = 0;
  bool is_above = true;
  std::erase_if(lines, [&](const Line& line) {
    if (trimmed(line.text).empty())
      return !(look.has_padding && contains(line.text, look.separator)) &&
             (is_one_column ? is_above && (comments > 0 || line.number <= skip)
                            : is_above || !is_sheet);
    const bool drops =
        look.is_comment(line, is_above) &&
        (is_above || !look.is_laid_out_as_a_row(line) || filled(look.fields_of(line)) < 2);
    comments += drops ? 1 : 0;
    is_above = is_above && drops;
    return drops;
  });
  while (!is_one_column && !lines.empty() && lines.back().text.empty()) lines.pop_back();
  if (is_above && comments > 0)
    refuse_at(line_place(1), "the file has only comments; if they are rows, give `format=rows`");
  return comments;
}

}  // namespace

void Cut::cells_of(std::size_t line, Fields& fields) const {
  split(lines[line].text, separator, fields);
  if (line == 0 && has_short_header) fields.insert(fields.begin(), "");
  if (fields.size() == width && left == 0) return;
  if (filled(fields) > 0 && (fields.size() < left + width || filled(fields) > left + width))
    lines[line].fail("this row has {}, but other rows have {}{}", counted(fields.size(), "cell"),
                     left + width,
                     separator == spaces ? "; if spaces are cells, give `format=rows`" : "");
  fields.resize(left + width);
  fields.erase(fields.begin(), fields.end() - static_cast<std::ptrdiff_t>(width));
}

std::vector<Cut> cuts_at(std::vector<Line> lines, char separator, SizeLine size_line,
                         const ReadOptions& options, const Origin& origin) {
  if (separator != no_separator) join_open_quotes(lines, separator);
  const Look look(lines, separator);
  std::size_t skip = options.skip.value_or(0);
  Cut cut{separator, origin.margins};
  if (const std::size_t comments =
          drop_comments(lines, look, origin.kind == Origin::Kind::sheet, skip))
    cut.remarks = {counted(comments, "comment line") + " skipped"};
  if (look.width == 0 || lines.empty()) refuse_at(line_place(1), "the file has no grid in it");
  cut.take(std::move(lines));

  std::vector<Cut> cuts;
  std::optional<InputError> failure;
  std::size_t titles = 0;
  const auto add = [&](Cut made, Lines own, Standing standing) {
    made.lines = own;
    made.standing = std::max(made.standing, standing);
    made.picks.skip = std::to_string(skip);
    if (titles > 0) made.remarks.push_back(counted(titles, "title line") + " skipped");
    if (made.picks.format == "sized") made.remarks.emplace_back("size line skipped");
    const std::vector<Cut> padded = with_each_padding(std::move(made), look, options.blanks);
    try {
      // A few rows tell separators apart. The rest are looked at when the grid is built.
      const Cut& first = padded[0];
      Fields fields;
      if (first.lines[0].text.size() <= 100 ||
          (first.lines.size() > 1 && separator != no_separator))
        for (std::size_t line = 0; line < at_most(100, first.lines).size(); ++line)
          first.cells_of(line, fields);
      cuts.insert(cuts.end(), padded.begin(), padded.end());
    } catch (const InputError& error) {
      if (!failure || padded[0].standing == plain) failure = error;
    }
  };
  for (std::size_t doubts = 0; titles <= 20 && doubts <= 3; ++titles) {
    const Lines top = look.from_first_row(cut.lines);
    Lines body = top;
    while (body.size() > 1 && trimmed(body.back().text).empty()) body = body.first(body.size() - 1);
    std::optional<Standing> title;
    if (body.size() > 1 && !options.skip && cut.margins[1] != true)
      title = look.as_title(top, options.wild);
    if (const auto header = options.header != false && options.labels != false
                                ? look.as_short_header(top)
                                : std::nullopt) {
      const bool is_header = header == plain || options.skip || options.labels;
      Cut labelled = cut;
      labelled.has_short_header = true;
      labelled.margins = {true, true};
      ++labelled.misfits;
      add(labelled, top, is_header ? plain : fallback);
      if (is_header && title) title = doubtful;
    }
    const bool can_be_row = (top.size() == 1 && titles == 0) || look.fits(top[0]);
    const bool is_sized = size_line != SizeLine::absent &&
                          (size_line != SizeLine::unless_a_row || !can_be_row) &&
                          is_size_line(body, look);
    if (Cut sized = cut; is_sized) {
      sized.picks.format = "sized";
      add(sized, body.subspan(1), plain);
      if (separator == no_separator && contains(trimmed(top[0].text), ' ')) break;
    } else if (size_line == SizeLine::present && title != plain && cuts.empty()) {
      top[0].fail("this is not the size of the {} x {} grid below it", top.size() - 1, look.width);
    }
    if (size_line != SizeLine::present && (can_be_row || (!is_sized && title != plain)))
      add(cut, titles > 0 ? top : cut.lines, title == plain ? fallback : plain);
    if (!title) break;
    cut.standing = std::max(cut.standing, *title);
    cut.misfits += can_be_row ? 0 : 1;
    doubts += cut.standing == doubtful ? 1 : 0;
    cut.skipped_row.clear();
    if (can_be_row && look.has_padding && !look.is_set_apart(top))
      for (const std::string_view field : look.fields_of(top[0]))
        cut.skipped_row += unquoted(field) + '\t';
    skip = top[0].number;
    cut.lines = top.subspan(1);
  }
  if (std::ranges::count(cuts, plain, &Cut::standing) > 0) return cuts;
  if (!failure) refuse_at(line_place(1), "the file has no grid in it");
  const auto titled = std::ranges::find(cuts, doubtful, &Cut::standing);
  if (titled == cuts.end()) throw InputError(*failure);
  const std::string& last = titled->picks.skip;
  ask(failure->cause(), {{"line " + last + " ends a title", {"skip=" + last}}}, failure->place());
}

}  // namespace fewest::table
