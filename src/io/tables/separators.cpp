// Which separators a text may have, and which decimal mark.
#include "io/tables/cut.hpp"

namespace fewest::table {
namespace {

using enum Standing;

constexpr std::array separators{'\t', ';', ',', '|', spaces, no_separator, whole_line};
constexpr std::array<std::string_view, 7> separator_names{"tsv",    "semicolons", "csv",   "pipes",
                                                          "spaces", "table",      "column"};

/// A quoted cell may hold the mark, so quotes are paired wherever they stand.
bool has_mark(std::string_view text, char mark, bool in_quotes) {
  return any_of(text, [&, inside = false](char c) mutable {
    return (inside ^= c == '"') == in_quotes && c == mark;
  });
}

bool uses(std::string_view text, char separator) {
  // A spreadsheet's padding may be all the separators that a file has.
  text = text.substr(0, text.find_last_not_of(",;") + 1);
  if (!contains(text, separator)) return false;
  // `1,5 2,5` is two numbers, and R prints a matrix with labels such as `[2,]`.
  const Fields words = split(text.substr(0, separator == ',' ? 2048 : 0), spaces);
  const auto is_prose = [](std::string_view word) { return word.size() > 1 && is_text(word); };
  if (words.size() > 1 && none_of(words, is_prose)) return false;
  if (!words.empty() && words[0].size() > 3 && made_of(words[0], "[],0123456789") &&
      (words[0].ends_with(",]") || words[0].starts_with("[,")))
    return false;
  return has_mark(text, separator, false);
}

/// The last lines that say anything of the cells, last first.
struct Sample {
  std::vector<Line> lines;

  explicit Sample(Lines all) {
    for (const bool takes_hashes : {false, true})
      for (auto line = all.rbegin(); line != all.rend() && lines.size() < 15; ++line)
        if (!made_of(line->text, " \t,;\"") &&
            trimmed(line->text).starts_with('#') == takes_hashes &&
            (!takes_hashes || !has_word(line->text)))
          lines.push_back(*line);
    if (lines.empty()) lines.push_back(all.back());
    // Words above a blank line are a title, which says nothing of the cells.
    if (lines.size() > 2 && has_word(lines.back().text) && !has_word(lines.end()[-2].text) &&
        lines.back().number + 1 < lines.end()[-2].number)
      lines.pop_back();
  }

  [[nodiscard]] std::size_t holding(char mark) const {
    return count_if(lines, [&](const Line& line) { return contains(line.text, mark); });
  }
  [[nodiscard]] std::size_t parted_by(char separator) const {
    return count_if(lines, [&](const Line& line) { return uses(trimmed(line.text), separator); });
  }
  [[nodiscard]] bool has(char separator) const {
    const std::size_t count = parted_by(separator);
    // Rows that end in missing values show no separator but in the header.
    return 2 * count > lines.size() ||
           (count > 0 && separator != spaces && holding(separator) == lines.size()) ||
           (count > 0 && uses(trimmed(lines[0].text), separator) &&
            (lines.size() < 3 || separator != spaces));
  }
  /// The first line of the file may be a header or a title, and is not asked.
  template <class Test>
  [[nodiscard]] bool rows_are(Test test) const {
    return all_of(at_most(std::max<std::size_t>(lines.size() - 1, 1), lines),
                  [&](const Line& line) { return test(trimmed(line.text)); });
  }
  /// Of the first cells of a very long row.
  template <class Test>
  [[nodiscard]] bool cells_are(char separator, Test test) const {
    return rows_are([&](std::string_view row) {
      return all_of(split(row.substr(0, row.find(separator, 1 << 16)), separator), test);
    });
  }
  [[nodiscard]] char plainest() const {
    for (const char separator : {'\t', ';', ',', spaces})
      if (has(separator)) return separator;
    return no_separator;
  }
};

bool is_no_text(std::string_view cell) { return !is_text(cell); }

/// Separators worth trying, with how each stands if it gives a rectangle.
using Tried = std::vector<std::pair<char, Standing>>;

/// Where the plainest is a tab, a semicolon or a comma.
Tried marks_to_try(const Sample& sample, char first, std::optional<char> named) {
  const bool is_common = 2 * sample.holding(first) > sample.lines.size();
  const std::string_view top = sample.lines.back().text;
  if (!named && first != '\t' && sample.parted_by('|') == sample.lines.size())
    return {{first, plain}, {'|', plain}};
  if (!named && !is_common && sample.has(spaces))
    return {{first, plain}, {spaces, plain}, {whole_line, fallback}};
  const auto is_one_cell = [](auto cell) {
    return !contains(cell, ',') || is_quoted(cell) || is_figure(cell);
  };
  if (first == ';' && ((sample.has(',') && !sample.cells_are(';', is_one_cell)) ||
                       (named == ',' && !contains(top, ';'))))
    return {{first, plain}, {',', plain}};
  // A column saved with semicolons has none, and its few commas are not in quotes.
  const bool are_numbers = first == ',' && sample.cells_are(whole_line, is_no_text);
  if (first != ',' || (are_numbers ? contains(top, ',') && is_text(top) : is_common))
    return {{first, plain}};
  return {{first, plain}, {whole_line, are_numbers && !contains(top, ',') ? plain : fallback}};
}

Tried separators_to_try(const Sample& sample, std::optional<char> named) {
  const char first = sample.plainest();
  if (first != spaces && first != no_separator) return marks_to_try(sample, first, named);
  const bool are_numbers =
      sample.rows_are([](auto row) { return row.size() < 1000 && !is_text(row); });
  Tried tried;
  const auto with_one_column = [&](bool is_plain) {
    tried.emplace_back(named.value_or(whole_line), is_plain ? plain : fallback);
    if (named == ',' && sample.parted_by(',') > 0) tried.emplace_back(whole_line, fallback);
    return tried;
  };
  if (first == spaces) {
    if (sample.has('|')) return {{'|', plain}, {spaces, doubtful}};
    if ((sample.cells_are(spaces, is_no_text) && !are_numbers) ||
        sample.cells_are(spaces, [](auto cell) { return characters(cell).size() == 1; }))
      return {{spaces, plain}};
    tried = {{spaces, named ? doubtful : plain}};
    return with_one_column(named.has_value());
  }
  if (sample.has('|'))
    tried = {
        {'|', sample.rows_are([](auto row) { return row.starts_with('|'); }) ? fallback : plain}};
  std::set<char> letters;
  for (const Line& line : sample.lines)
    for (const char c : trimmed(line.text).substr(0, 64))
      if (c != ',' && c != ';') letters.insert(c);
  const bool is_board = letters.size() <= 2 && sample.lines[0].text.size() > 1;
  const auto has_point = [](auto row) {
    return row.find('.', 1) != nowhere && !row.ends_with('.');
  };
  const bool is_decimal = are_numbers && sample.lines.size() > 2 && sample.rows_are(has_point);
  const bool is_column = (named && tried.empty()) || is_decimal;
  tried.emplace_back(no_separator, !is_column || is_board ? plain
                                   : is_decimal           ? fallback
                                                          : doubtful);
  return is_column || !is_board ? with_one_column(is_column) : tried;
}

/// Whether commas mark decimals; empty where each such number, as 1,234, could have either mark.
std::optional<bool> has_decimal_comma(const Cut& cut) {
  const char mark = cut.separator;
  if (mark == no_separator || (mark == ',' && !contains(text_of(cut.lines), '"'))) return false;
  bool is_in_doubt = false;
  Fields fields;
  // A header's numbers are names, which keep their spelling, so the first line is asked last.
  for (std::size_t i = 1; i <= cut.lines.size(); ++i) {
    const std::string_view line = cut.lines[i % cut.lines.size()].text;
    const bool may_tell = mark == ',' ? has_mark(line, ',', true)
                                      : contains(line, ',') || (mark == ';' && contains(line, '.'));
    split(is_in_doubt || may_tell ? line : "", mark, fields);
    for (const std::string_view field : fields) {
      if (!has_any(field, ",.")) continue;
      const std::string text = unquoted(field);
      const bool by_comma = with_decimal_point(text) || groups_thousands(text, '.');
      const bool by_point = parse_decimal(text) || groups_thousands(text, ',');
      const bool is_telling = is_in_doubt || mark == ';' || contains(text, ',');
      if (by_comma != by_point && (by_comma || is_telling)) return by_comma;
      is_in_doubt = is_in_doubt || (by_comma && is_telling);
    }
  }
  return is_in_doubt ? std::nullopt : std::optional(false);
}

/// A table that was saved with its index, read back and saved again has two.
void add_without_outer_index(Cut cut, std::vector<Cut>& cuts) {
  if (cut.separator == no_separator || cut.width < 3 || cut.lines.size() < 2) return;
  Fields top;
  cut.cells_of(0, top);
  if (!is_empty_corner(top[0]) || is_empty(top[1]) ||
      (!is_empty_corner(top[1]) && top[1] != "\"X\""))
    return;
  ++cut.left;
  --cut.width;
  cut.margins = {true, true};
  cut.standing = fallback;
  cuts.push_back(std::move(cut));
}

}  // namespace

std::string format_of(Lines lines) {
  const char separator = Sample(lines).plainest();
  return std::string(separator == no_separator ? "rows"
                                               : separator_names[index_in(separators, separator)]);
}

std::vector<Cut> cuts_of(std::string_view text, const ReadOptions& options, Origin origin) {
  std::size_t count = 0;
  for (std::string_view rest = text; !rest.empty(); ++count) take_up_to(rest, '\n');
  limits::require_at_most(count, 2 * limits::lines, "lines");
  std::vector<Line> lines;
  lines.reserve(count);
  while (!text.empty()) lines.push_back({take_up_to(text, '\n'), lines.size() + 1});
  std::vector<Line> blank_end;
  for (; !lines.empty() && made_of(lines.back().text, " \r"); lines.pop_back())
    blank_end.push_back(lines.back());
  if (lines.empty()) refuse_at(line_place(1), "the file has no grid in it");
  if (origin.kind >= Origin::Kind::exact) {
    Cut cut{*origin.named_separator, origin.margins};
    join_open_quotes(lines, cut.separator);
    std::erase_if(lines, [](const Line& line) { return line.text.empty() || line.text == "\r"; });
    cut.width = split(lines[0].text, cut.separator).size();
    cut.take(std::move(lines));
    return {cut};
  }

  drop_footer(lines, origin);
  const bool is_free = options.format.empty();
  const bool is_boxed = (is_free || options.format == "pipes") && unbox(lines, origin);
  const Sample sample(lines);
  Tried tried{{is_boxed ? '|' : '\t', plain}};
  SizeLine size_line = options.format == "sized" ? SizeLine::present : SizeLine::absent;
  if (!is_free) {
    const bool is_any = !is_in(separator_names, options.format) || options.format == "table";
    tried[0].first =
        is_any ? sample.plainest() : separators[index_in(separator_names, options.format)];
  } else if (!is_boxed && origin.kind != Origin::Kind::sheet) {
    tried = separators_to_try(sample, origin.named_separator);
    size_line = origin.named_separator ? SizeLine::unless_a_row : SizeLine::if_it_fits;
  }
  const bool is_padded =
      sample.rows_are([](auto row) { return row.ends_with(',') || row.ends_with(';'); });
  // In a table of one column, they may be missing values.
  if (!blank_end.empty() && blank_end.back().number == lines.back().number + 1)
    lines.insert(lines.end(), blank_end.rbegin(), blank_end.rend());

  std::vector<Cut> cuts;
  std::optional<InputError> failure;
  std::optional<std::size_t> fewest_misfits;
  for (const auto& [separator, standing] : tried) try {
      std::vector<Line> own = tried.size() == 1 ? std::exchange(lines, {}) : lines;
      if (is_padded && (separator == no_separator || separator == spaces))
        for (Line& line : own)
          line.text = line.text.substr(0, line.text.find_last_not_of(",;") + 1);
      std::vector<Cut> made = cuts_at(std::move(own), separator, size_line, options, origin);
      const Cut first = *std::ranges::find(made, plain, &Cut::standing);
      add_without_outer_index(first, made);
      // Of two plain separators, the one that leaves fewer lines unexplained is meant.
      if (standing == plain && fewest_misfits && fewest_misfits != first.misfits)
        for (Cut& loser : first.misfits < fewest_misfits ? cuts : made)
          loser.standing = loser.standing == plain ? fallback : doubtful;
      if (standing == plain) fewest_misfits = first.misfits;
      const auto comma = options.decimal_comma ? options.decimal_comma : has_decimal_comma(made[0]);
      for (const bool is_comma : {separator == ';', separator != ';'})
        for (Cut cut : at_most(comma.value_or(is_comma) == is_comma ? SIZE_MAX : 0, made)) {
          const char named = cut.left + cut.width == 1 && is_free ? whole_line : separator;
          if (cut.picks.format.empty())
            cut.picks.format = separator_names[index_in(separators, named)];
          if (is_comma) cut.remarks.insert(cut.remarks.begin(), "decimal commas");
          cut.picks.decimal = is_comma ? "comma" : "point";
          cut.standing = std::max(cut.standing, standing);
          cuts.push_back(std::move(cut));
        }
    } catch (const InputError& error) {
      if (!failure && standing == plain) failure = error;
    }
  if (!fewest_misfits) cuts.push_back({.failure = failure});
  return cuts;
}

}  // namespace fewest::table
