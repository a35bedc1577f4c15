#include "io/sheets/map_text.hpp"

#include <algorithm>

#include "core/sheet_builders.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

bool is_panel(char c) { return c == 'X' || c == 'x'; }
bool is_filler(char c) { return is_space(c) || c == ',' || c == ';' || c == '"' || c == '\''; }
bool is_map_letter(char c) {
  return is_panel(c) || std::string_view("udmvUDMV?").find(c) != std::string_view::npos;
}

/// Mostly letters that no map has, so that a mistyped first row is still an error.
bool is_title(std::string_view line) {
  constexpr std::size_t longest = 200;
  if (line.size() > longest) return false;
  const auto foreign =
      std::ranges::count_if(line, [](char c) { return is_letter(c) && !is_map_letter(c); });
  return foreign >= 2 && foreign >= std::ranges::count_if(line, is_map_letter);
}

/// `uud uudd duu` on one line is three strings, but `u u d` is one.
std::vector<Line> split_single_line(const Line& line) {
  std::vector<Line> words;
  for (auto start = line.text.begin();
       (start = std::find_if_not(start, line.text.end(), is_filler)) != line.text.end();) {
    const auto end = std::find_if(start, line.text.end(), is_filler);
    words.push_back({{start, end}, line.number});
    start = end;
  }
  return std::ranges::all_of(words, [](const Line& word) { return word.text.size() == 1; })
             ? std::vector{line}
             : words;
}

void remove_panels(std::string& letters, const Line& line) {
  bool alternates = letters.size() % 2 == 1;
  for (std::size_t i = 0; i < letters.size(); ++i)
    alternates = alternates && is_panel(letters[i]) == (i % 2 == 0);
  if (!alternates)
    line.fail("a drawn row starts and ends with X, and has one crease between each two: XuXdX");
  std::erase_if(letters, is_panel);
}

void require_declared_size(const Sheet& sheet, const Line& size_line) {
  const std::vector<std::size_t> sizes = sizes_in(size_line.text);
  const bool fits = sizes.size() == 2
                        ? sizes == std::vector{sheet.rows(), sheet.columns()}
                        : sizes[0] == 2 * sheet.rows() - 1 ||
                              (sizes[0] == sheet.rows() && sizes[0] == sheet.columns());
  if (!fits)
    size_line.fail("this size does not fit the map below it, which has " +
                   counted(sheet.rows(), "row") + " and " + counted(sheet.columns(), "column") +
                   " of panels");
}

}  // namespace

Sheet read_map_text(std::string_view text) {
  std::vector<Line> lines = content_lines(text, "#");
  std::erase_if(lines, [](const Line& line) { return std::ranges::all_of(line.text, is_filler); });
  if (lines.empty()) throw InputError("the file has no map in it", line_place(1));
  lines.erase(lines.begin(), std::find_if_not(lines.begin(), lines.end() - 1, [](const Line& line) {
                return is_title(line.text);
              }));
  std::optional<Line> size_line;
  if (lines.size() > 1 && !sizes_in(lines[0].text).empty()) {
    size_line = lines[0];
    lines.erase(lines.begin());
  }
  if (lines.size() == 1) lines = split_single_line(lines[0]);

  const bool drawn = is_panel(*std::ranges::find_if_not(lines[0].text, is_filler));
  std::vector<std::string> strings(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    strings[i] = lines[i].text;
    std::erase_if(strings[i],
                  [&](char c) { return is_filler(c) || (drawn && (c == '+' || c == '.')); });
    if (drawn && i % 2 == 0) remove_panels(strings[i], lines[i]);
  }
  Sheet sheet = sheet_from_letters(std::vector<std::string_view>(strings.begin(), strings.end()),
                                   [&](std::size_t i) { return line_place(lines[i].number); });
  if (size_line) require_declared_size(sheet, *size_line);
  return sheet;
}

}  // namespace fewest
