#include "read/tables/doubts/pipes.hpp"

#include <algorithm>

namespace fewest {
namespace {

bool has_markdown_rule(std::span<const Line> lines) {
  return lines.size() > 2 && lines[1].text.find('-') != std::string_view::npos &&
         lines[1].text.find_first_not_of("|-: ") == std::string_view::npos;
}

void drop_headings(std::vector<Line>& lines) {
  lines.erase(lines.begin(), std::ranges::find_if(lines, [](const Line& line) {
                return !line.text.starts_with('#') || line.text.find('|') != std::string_view::npos;
              }));
}

/// Lines of nothing but signs are a drawing.
bool pipes_cut_evenly(std::span<const Line> lines) {
  const auto is_wordy = [](const Line& line) {
    return std::ranges::any_of(line.text, [](char c) {
      return is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
    });
  };
  const auto width = [](const Line& line) { return table::split(line.text, '|').size(); };
  return !lines.empty() && width(lines[0]) > 1 && is_wordy(lines[0]) && is_wordy(lines.back()) &&
         std::ranges::count(lines, width(lines[0]), width) == std::ssize(lines);
}

}  // namespace

GridReading read_piped_table(std::string_view text, const ReadOptions& options,
                             const TableOrigin& origin) {
  std::vector<Line> lines = content_lines(text);
  drop_headings(lines);
  ReadOptions told = options;
  if (has_markdown_rule(lines)) {
    lines.erase(lines.begin() + 1);
    told.header = options.header.value_or(true);
    told.skip = 0;
  }
  GridReading reading = read_body(
      table::find_body(std::move(lines), '|', table::SizeLine::absent, told), told, origin);
  reading.remarks.emplace_back("cut at '|'");
  return reading;
}

GridReading read_table_minding_pipes(std::string_view text, const ReadOptions& options,
                                     const TableOrigin& origin) {
  const auto guess = [&] {
    return read_table(text, std::nullopt, table::SizeLine::if_clear, options, origin);
  };
  constexpr std::size_t looked_at = 1 << 16;
  const std::string_view start = text.substr(0, looked_at);
  if (start.find('|') == std::string_view::npos) return guess();
  std::vector<Line> lines = content_lines(start);
  if (text.size() > looked_at && lines.size() > 1) lines.pop_back();
  drop_headings(lines);
  if (!pipes_cut_evenly(lines)) return guess();
  if (has_markdown_rule(lines) && lines[1].text.find("--") != std::string_view::npos)
    return read_piped_table(text, options, origin);
  try {
    GridReading reading = guess();
    reading.warnings.push_back(line_place(lines[0].number) +
                               ": '|' is not read as a separator; give `format=pipes` if it is "
                               "one, or `format=table`");
    return reading;
  } catch (const InputError&) {
    if (start.find_first_of(",;\t") != std::string_view::npos) throw;
  }
  return read_piped_table(text, options, origin);
}

}  // namespace fewest
