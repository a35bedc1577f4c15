#include "core/sheet_builders.hpp"
#include "io/sheets/drawing.hpp"

namespace fewest::pattern {
namespace {

constexpr std::string_view fillers = " \t\v\f,;\"'";

/// Mostly letters that no map has, so that a mistyped first row is still an error.
bool is_title(const Line& line) {
  if (line.text.size() > 200) return false;
  const auto own = count_if(line.text, [](char c) { return contains("udmvxUDMVX?", c); });
  const auto foreign =
      count_if(line.text, [](char c) { return is_letter(c) && !contains("udmvxUDMVX", c); });
  return foreign >= 2 && foreign >= own;
}

}  // namespace

Sheet read_map(const std::string& given) {
  const std::string text = with_plain_spaces(given);
  std::vector<Line> lines = content_lines(text, "#");
  std::erase_if(lines, [](const Line& line) { return made_of(line.text, fillers); });
  if (lines.empty()) refuse_at(line_place(1), "the file has no map in it");
  lines.erase(lines.begin(), std::find_if_not(lines.begin(), lines.end() - 1, is_title));
  const Line top = lines[0];
  const std::vector<std::size_t> sizes = sizes_in(lines.size() > 1 ? top.text : "");
  if (!sizes.empty()) lines.erase(lines.begin());
  // `uud uudd duu` on one line is three strings, but `u u d` is one.
  if (const auto words = parts_of(lines.size() == 1 ? lines[0].text : "", fillers);
      any_of(words, [](auto word) { return word.size() > 1; }))
    lines = mapped(words, [&](std::string_view word) { return Line{word, lines[0].number}; });

  const auto is_panel = [](char c) { return c == 'X' || c == 'x'; };
  const bool is_drawn = is_panel(lines[0].text[lines[0].text.find_first_not_of(fillers)]);
  std::vector<std::string> strings;
  for (const Line& line : lines) {
    std::string& letters = strings.emplace_back(line.text);
    std::erase_if(letters, [&](char c) {
      return c < 'A' && (contains(fillers, c) || (is_drawn && contains("+.", c)));
    });
    if (!is_drawn || strings.size() % 2 == 0) continue;
    if (letters.size() % 2 == 0 ||
        !all_of(letters, [&, i = 0](char c) mutable { return is_panel(c) == (i++ % 2 == 0); }))
      line.fail("a drawn row starts and ends with X, and has one crease between each two: XuXdX");
    std::erase_if(letters, is_panel);
  }
  Sheet sheet = sheet_from_letters(std::vector<std::string_view>(strings.begin(), strings.end()),
                                   [&](std::size_t i) { return line_place(lines[i].number); });
  if (!sizes.empty() && sizes != std::vector{2 * sheet.rows() - 1} &&
      (sizes[0] != sheet.rows() || sizes.back() != sheet.columns()))
    top.fail("this size does not fit the map below it, which has {} and {} of panels",
             counted(sheet.rows(), "row"), counted(sheet.columns(), "column"));
  return sheet;
}

}  // namespace fewest::pattern
