#include "api/inputs.hpp"
#include "io/lines.hpp"
#include "io/source.hpp"

namespace fewest {

std::vector<Input> listed_targets(const Input& list) {
  return with_file_name(list, [&] {
    const std::string text = text_in(list);
    const std::vector<Line> lines = content_lines(text);
    if (lines.empty()) refuse("it lists no target");
    const auto follows_a_gap = [&](std::size_t i) {
      return lines[i].number > lines[i - 1].number + 1;
    };
    std::size_t height = 1;
    while (height < lines.size() && !follows_a_gap(height)) ++height;
    const bool has_gaps = height < lines.size();
    if (!has_gaps) height = 1;
    // Otherwise a stray empty line would turn a list of words into two grids.
    for (std::size_t i = 1; has_gaps && i <= lines.size(); ++i)
      if ((i == lines.size() || follows_a_gap(i)) != (i % height == 0))
        lines[i - 1].fail(
            "empty lines part grids, which must all have as many lines as the first; a list of one "
            "target a line has no empty lines");
    const auto are_letters = [](char a, char b) { return is_letter(a) && is_letter(b); };
    for (const Line& line : lines)
      if (const std::string_view own = trimmed(line.text);
          !has_gaps && contains(own, ' ') && !contains(own, ',') &&
          std::ranges::adjacent_find(own, are_letters) != own.end())
        line.fail(
            "to shuffle letters, join the words with a sign such as _; to shuffle words, part them "
            "with commas");
    std::vector<Input> targets;
    for (std::size_t i = 0; i < lines.size(); i += height)
      targets.push_back(Input::text(std::string(text_of(std::span(lines).subspan(i, height))),
                                    name_of(list) + ": " + line_place(lines[i].number)));
    return targets;
  });
}

}  // namespace fewest
