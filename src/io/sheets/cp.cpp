// ORIPA's and Oriedita's list of lines.
#include "io/sheets/drawing.hpp"

namespace fewest::pattern {

bool looks_like_cp(std::string_view text) {
  Line line = first_line(text, "#");
  std::size_t numbers = 0;
  while (parse_real(line.word())) ++numbers;
  return numbers == 5;
}

Drawing read_cp(std::string_view text) {
  return {mapped(content_lines(text, "#"), [](Line line) {
    const auto coordinate = [&] {
      const std::string_view word = line.word();
      if (word.empty()) line.fail("the line ends before its four coordinates");
      if (!parse_real(word)) line.fail("{} is not a coordinate", in_quotes(word));
      return *parse_real(word);
    };
    const std::size_t type = line.count("line type");
    Segment segment{{coordinate(), coordinate()},
                    {coordinate(), coordinate()},
                    Stroke(type <= 3 ? type : 0),
                    line_place(line.number)};
    line.require_end();
    return segment;
  })};
}

}  // namespace fewest::pattern
