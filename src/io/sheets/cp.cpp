#include <fmt/core.h>

#include <array>

#include "io/lines.hpp"
#include "io/sheets/formats.hpp"

namespace fewest::pattern {

bool looks_like_cp(std::string_view text) {
  std::string_view rest = LineCursor(text, "#").next().value_or(Line()).text;
  std::size_t numbers = 0;
  while (parse_real(take_word(rest))) ++numbers;
  return numbers == 5;
}

Drawing read_cp(std::string_view text) {
  constexpr std::array strokes{Stroke::flat, Stroke::border, Stroke::mountain, Stroke::valley};
  Drawing drawing;
  for (const Line& line : content_lines(text, "#")) {
    std::string_view rest = line.text;
    const std::size_t type = take_count(rest, line, "line type");
    std::array<double, 4> ends{};
    for (double& coordinate : ends) {
      const std::string_view word = take_word(rest);
      const auto number = parse_real(word);
      if (!number)
        line.fail(word.empty() ? "the line ends before its four coordinates"
                               : fmt::format("{} is not a coordinate", in_quotes(word)));
      coordinate = *number;
    }
    require_line_end(rest, line);
    drawing.segments.push_back({{ends[0], ends[1]},
                                {ends[2], ends[3]},
                                strokes[type < strokes.size() ? type : 0],
                                line_place(line.number)});
  }
  return drawing;
}

}  // namespace fewest::pattern
