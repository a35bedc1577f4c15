// Which separators a text may have, and which decimal mark.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/value.hpp"
#include "io/tables/cut.hpp"
#include "io/tables/margins.hpp"
#include "io/tables/printed.hpp"

namespace fewest::table {
namespace {

struct Separator {
  char mark;
  const char* format;
  const char* words;
};
/// In the order in which they are looked for.
constexpr auto separators =
    std::to_array<Separator>({{'\t', "tsv", "tabs part the cells"},
                              {';', "semicolons", "semicolons part the cells"},
                              {',', "csv", "commas part the cells"},
                              {'|', "pipes", "bars part the cells"},
                              {spaces, "spaces", "spaces part the cells"},
                              {no_separator, "table", "each character is a cell"},
                              {whole_line, "column", "each line is one cell"}});

const Separator& separator_for(char mark) {
  return *std::ranges::find(separators, mark, &Separator::mark);
}

std::vector<Line> every_line(std::string_view text) {
  std::size_t count = 1;
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos; ++at) ++count;
  limits::require_at_most(count, 2 * limits::lines, "lines");
  std::vector<Line> lines;
  lines.reserve(count);
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find('\n'), text.size());
    lines.push_back({text.substr(0, end), lines.size() + 1});
  }
  return lines;
}

std::vector<Line> take_blank_end(std::vector<Line>& lines) {
  const auto first = std::find_if(lines.rbegin(), lines.rend(), [](const Line& line) {
                       return line.text.find_first_not_of(" \r") != std::string_view::npos;
                     }).base();
  std::vector<Line> blank(first, lines.end());
  lines.erase(first, lines.end());
  return blank;
}

bool uses(const Line& line, char separator) {
  constexpr std::size_t sample_bytes = 2048;
  std::string_view text = trimmed(line.text);
  // A spreadsheet's padding may be all the separators that a file has.
  text = text.substr(0, text.find_last_not_of(",;") + 1);
  if (!contains(text, {&separator, 1})) return false;
  if (separator == ',') {
    // `1,5 2,5` is two numbers, and R prints a matrix with labels such as `[2,]`.
    const Fields words = split(text.substr(0, sample_bytes), spaces);
    const auto is_prose = [](std::string_view word) { return word.size() > 1 && is_text(word); };
    if (words.size() > 1 && (std::ranges::none_of(words, is_prose) || words[0].ends_with(",]") ||
                             words[0].starts_with("[,")))
      return false;
  }
  // A quoted cell may hold the separator, so quotes are paired wherever they stand.
  bool inside = false;
  return std::ranges::any_of(text, [&](char c) {
    inside = inside != (c == '"');
    return !inside && c == separator;
  });
}

/// The last lines that say anything of the cells, last first.
struct Sample {
  std::vector<Line> lines;

  explicit Sample(std::span<const Line> all) {
    constexpr std::size_t wanted = 15;
    for (const bool takes_hashes : {false, true})
      for (auto line = all.rbegin(); line != all.rend() && lines.size() < wanted; ++line)
        if (line->text.find_first_not_of(" \t,;\"") != std::string_view::npos &&
            trimmed(line->text).starts_with('#') == takes_hashes &&
            (!takes_hashes || !has_word(line->text)))
          lines.push_back(*line);
    if (lines.empty()) lines.push_back(all.back());
    // Words above a blank line are a title, which says nothing of the cells.
    if (lines.size() > 2 && has_word(lines.back().text) &&
        lines.back().number + 1 < lines[lines.size() - 2].number &&
        !has_word(lines[lines.size() - 2].text))
      lines.pop_back();
  }

  [[nodiscard]] bool mostly_has(char separator) const {
    const auto has_it = [&](const Line& line) { return contains(line.text, {&separator, 1}); };
    return 2 * std::ranges::count_if(lines, has_it) > std::ssize(lines);
  }
  [[nodiscard]] bool has(char separator) const {
    const auto has_it = [&](const Line& line) { return uses(line, separator); };
    const auto count = std::ranges::count_if(lines, has_it);
    // Rows that end in missing values show no separator but in the header.
    const auto is_padded = [&](const Line& line) { return contains(line.text, {&separator, 1}); };
    return (has_it(lines[0]) && (lines.size() < 3 || separator != spaces)) ||
           2 * count > std::ssize(lines) ||
           (count > 0 && separator != spaces && std::ranges::all_of(lines, is_padded));
  }
  /// The first line of the file may be a header or a title, and is not asked.
  template <class Test>
  [[nodiscard]] bool rows_are(Test test) const {
    return std::all_of(lines.begin(), lines.end() - (lines.size() > 1 ? 1 : 0),
                       [&](const Line& line) { return test(trimmed(line.text)); });
  }
  [[nodiscard]] char plainest() const {
    for (const char separator : {'\t', ';', ',', spaces})
      if (has(separator)) return separator;
    return no_separator;
  }
};

/// Each separator worth trying, with how it stands if it gives a rectangle.
std::vector<std::pair<char, Standing>> candidates(const Sample& sample, const Origin& origin) {
  using enum Standing;
  const char first = sample.plainest();
  const auto all_cells = [&](char separator, auto test) {
    return sample.rows_are(
        [&](std::string_view row) { return std::ranges::all_of(split(row, separator), test); });
  };
  const auto is_no_text = [](std::string_view cell) { return !is_text(cell); };
  const bool is_one_number = sample.rows_are(is_no_text);
  const auto has_a_bar = [](const Line& line) { return uses(line, '|'); };
  if ((first == ';' || first == ',') && !origin.named_separator &&
      std::ranges::all_of(sample.lines, has_a_bar))
    return {{first, plain}, {'|', plain}};
  if (first != spaces && first != no_separator && !sample.mostly_has(first) && sample.has(spaces) &&
      !origin.named_separator)
    return {{first, plain}, {spaces, plain}};
  if (first == '\t') return {{first, plain}};
  if (first == ';') {
    const bool are_commas_in_numbers = all_cells(';', [](std::string_view cell) {
      return !contains(cell, ",") || is_quoted(cell) || is_figure(cell);
    });
    if ((sample.has(',') && !are_commas_in_numbers) ||
        (origin.named_separator == ',' && !contains(sample.lines.back().text, ";")))
      return {{first, plain}, {',', plain}};
    return {{first, plain}};
  }
  if (first == ',') {
    const std::string_view top = sample.lines.back().text;
    // A column saved with semicolons has none, and its few commas are not in quotes.
    if (!is_one_number && !sample.mostly_has(',')) return {{first, plain}, {whole_line, fallback}};
    if (!is_one_number || (contains(top, ",") && is_text(top))) return {{first, plain}};
    return {{first, plain}, {whole_line, contains(top, ",") ? fallback : plain}};
  }

  using Found = std::vector<std::pair<char, Standing>>;
  const auto with_one_column = [&](Found others, bool is_plain) {
    const char mark = origin.named_separator.value_or(whole_line);
    others.emplace_back(mark, is_plain ? plain : fallback);
    if (mark == ',' &&
        std::ranges::any_of(sample.lines, [](const Line& l) { return uses(l, ','); }))
      others.emplace_back(whole_line, fallback);
    return others;
  };
  Found found;
  const bool has_sides = sample.rows_are([](std::string_view row) { return row.starts_with('|'); });
  if (sample.has('|')) found.emplace_back('|', has_sides && first != spaces ? fallback : plain);
  const auto is_short = [](std::string_view cell) { return characters(cell).size() == 1; };
  const bool is_decimal =
      is_one_number && sample.lines.size() > 2 && sample.rows_are([](std::string_view row) {
        return contains(row.substr(1), ".") && !row.ends_with('.');
      });
  if (first == spaces) {
    const bool is_grid =
        (all_cells(spaces, is_no_text) && !is_one_number) || all_cells(spaces, is_short);
    if (!found.empty()) return {found[0], {spaces, doubtful}};
    if (is_grid) return {{spaces, plain}};
    return with_one_column({{spaces, origin.named_separator ? doubtful : plain}},
                           origin.named_separator.has_value());
  }
  std::string letters;
  for (const Line& line : sample.lines) letters += trimmed(line.text).substr(0, 64);
  std::erase_if(letters, [](char c) { return c == ',' || c == ';'; });
  std::ranges::sort(letters);
  const bool is_board = std::unique(letters.begin(), letters.end()) - letters.begin() <= 2 &&
                        sample.lines[0].text.size() > 1;
  const bool is_column = (origin.named_separator && found.empty()) || is_decimal;
  found.emplace_back(no_separator, !is_column || is_board ? plain
                                   : is_decimal           ? fallback
                                                          : doubtful);
  return is_column || !is_board ? with_one_column(found, is_column) : found;
}

/// Whether commas mark decimals; empty where each such number, as 1,234, could have either mark.
std::optional<bool> has_decimal_comma(const Cut& cut) {
  const auto may_tell = [&](std::string_view text) {
    if (cut.separator != ',')
      return contains(text, ",") || (cut.separator == ';' && contains(text, "."));
    bool inside = false;
    return contains(text, "\"") && std::ranges::any_of(text, [&](char c) {
             inside = inside != (c == '"');
             return inside && c == ',';
           });
  };
  if (cut.separator == no_separator ||
      (cut.separator == ',' && !contains(text_of(cut.lines), "\"")))
    return false;
  bool is_in_doubt = false;
  Fields fields;
  // A header's numbers are names, which keep their spelling, so the first line is asked last.
  for (std::size_t i = 1; i <= cut.lines.size(); ++i) {
    const Line& line = cut.lines[i < cut.lines.size() ? i : 0];
    if (!is_in_doubt && !may_tell(line.text)) continue;
    split(line.text, cut.separator, fields);
    for (const std::string_view field : fields) {
      if (field.find_first_of(",.") == std::string_view::npos) continue;
      const std::string text = unquoted(field);
      const bool by_comma = with_decimal_point(text) || groups_thousands(text, '.');
      const bool by_point = parse_decimal(text) || groups_thousands(text, ',');
      if (by_comma != by_point &&
          (by_comma || is_in_doubt || cut.separator == ';' || contains(text, ",")))
        return by_comma;
      is_in_doubt = is_in_doubt || (by_comma && (cut.separator == ';' || contains(text, ",")));
    }
  }
  return is_in_doubt ? std::nullopt : std::optional(false);
}

void add_with_each_decimal_mark(const std::vector<Cut>& made, const ReadOptions& options,
                                std::vector<Cut>& cuts) {
  const auto comma = options.decimal_comma ? options.decimal_comma : has_decimal_comma(made[0]);
  for (const bool is_comma : {made[0].separator == ';', made[0].separator != ';'})
    for (Cut cut : made) {
      if (comma.value_or(is_comma) != is_comma) break;
      cut.has_decimal_comma = is_comma;
      if (is_comma) cut.remarks.insert(cut.remarks.begin(), "decimal commas");
      cut.settings.push_back({"decimal", is_comma ? "comma" : "point",
                              is_comma ? "1.234 is over a thousand, and 1,234 just over one"
                                       : "1,234 is over a thousand, and 1.234 just over one"});
      cuts.push_back(std::move(cut));
    }
}

/// A table that was saved with its index, read back and saved again has two.
void add_without_outer_index(std::vector<Cut>& cuts) {
  Cut cut = *std::ranges::find(cuts, Standing::plain, &Cut::standing);
  Fields top;
  cut.cells_of(0, top);
  if (top.size() < 3 || cut.lines.size() < 2 || !is_empty_corner(top[0]) || is_empty(top[1]) ||
      (!is_empty_corner(top[1]) && top[1] != "\"X\""))
    return;
  ++cut.left;
  --cut.width;
  cut.margins = {true, true};
  cut.standing = Standing::fallback;
  cuts.push_back(std::move(cut));
}

Cut exact_cut(std::vector<Line> lines, const Origin& origin) {
  Cut cut{.separator = *origin.named_separator, .margins = origin.margins};
  join_open_quotes(lines, cut.separator);
  std::erase_if(lines, [](const Line& line) { return line.text.empty() || line.text == "\r"; });
  if (lines.empty()) throw InputError("the file has no grid in it", line_place(1));
  cut.width = split(lines[0].text, cut.separator).size();
  cut.lines = *(cut.all_lines = std::make_shared<const std::vector<Line>>(std::move(lines)));
  return cut;
}

}  // namespace

std::string format_of(std::span<const Line> lines) {
  const char separator = Sample(lines).plainest();
  return separator == no_separator ? "rows" : separator_for(separator).format;
}

std::vector<Cut> cuts_of(std::string_view text, const ReadOptions& options, const Origin& given) {
  std::vector<Line> lines = every_line(text);
  const std::vector<Line> blank_end = take_blank_end(lines);
  if (lines.empty()) throw InputError("the file has no grid in it", line_place(1));
  if (given.kind == Origin::Kind::exact) return {exact_cut(std::move(lines), given)};
  Origin origin = given;
  drop_footer(lines, origin);
  const bool is_free = options.format.empty() || options.format == "auto";
  const bool is_boxed = (is_free || options.format == "pipes") && unbox(lines, origin);
  const Sample sample(lines);
  auto tried = candidates(sample, origin);
  SizeLine size_line = origin.named_separator ? SizeLine::unless_a_row : SizeLine::if_it_fits;
  if (!is_free) {
    const auto named = std::ranges::find(separators, options.format, &Separator::format);
    const bool is_any = named == separators.end() || named->mark == no_separator;
    tried = {{is_any ? sample.plainest() : named->mark, Standing::plain}};
    size_line = options.format == "sized" ? SizeLine::present : SizeLine::absent;
  } else if (is_boxed || origin.kind == Origin::Kind::sheet) {
    tried = {{is_boxed ? '|' : '\t', Standing::plain}};
    size_line = SizeLine::absent;
  }

  std::vector<Cut> cuts;
  std::optional<InputError> failure;
  std::size_t fewest_misfits = SIZE_MAX;
  for (auto [separator, standing] : tried) {
    std::vector<Line> own = tried.size() == 1 ? std::exchange(lines, {}) : lines;
    const bool is_padded = sample.rows_are(
        [](std::string_view row) { return row.ends_with(',') || row.ends_with(';'); });
    if (is_padded && (separator == no_separator || separator == spaces))
      for (Line& line : own) line.text = line.text.substr(0, line.text.find_last_not_of(",;") + 1);
    // In a table of one column, they may be missing values.
    if (!blank_end.empty() && blank_end[0].number == own.back().number + 1)
      own.insert(own.end(), blank_end.begin(), blank_end.end());
    try {
      std::vector<Cut> made = cuts_at(std::move(own), separator, size_line, options, origin);
      const std::size_t misfits = std::ranges::find(made, Standing::plain, &Cut::standing)->misfits;
      // Of two plain separators, the one that leaves fewer lines unexplained is meant.
      const auto demote = [](std::vector<Cut>& losers) {
        for (Cut& cut : losers)
          cut.standing = cut.standing == Standing::plain ? Standing::fallback : Standing::doubtful;
      };
      if (separator != no_separator) add_without_outer_index(made);
      if (standing == Standing::plain && fewest_misfits != SIZE_MAX && misfits != fewest_misfits)
        demote(misfits < fewest_misfits ? cuts : made);
      if (standing == Standing::plain) fewest_misfits = std::min(fewest_misfits, misfits);
      const bool may_be_sized = std::ranges::any_of(made, [](const Cut& cut) {
        return std::ranges::count(cut.settings, "sized", &Setting::value) > 0;
      });
      for (Cut& cut : made) {
        const Separator& named =
            separator_for(cut.left + cut.width == 1 && is_free ? whole_line : separator);
        cut.standing = std::max(cut.standing, standing);
        if (std::ranges::count(cut.settings, "format", &Setting::name) == 0)
          cut.settings.push_back(
              {"format", named.format, may_be_sized ? "the first line is a row" : named.words});
      }
      add_with_each_decimal_mark(made, options, cuts);
    } catch (const InputError& error) {
      if (!failure && standing == Standing::plain) failure = error;
    }
  }
  if (fewest_misfits == SIZE_MAX) cuts.push_back({.failure = failure});
  return cuts;
}

}  // namespace fewest::table
