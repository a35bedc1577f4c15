#include "io/formats.hpp"

#include "io/lines.hpp"

namespace fewest {

std::string text_to_read(std::string bytes, const ReadOptions& options) {
  std::string text = as_text(std::move(bytes), options.encoding);
  // Text copied from a chat or a README may still have its fence.
  constexpr std::string_view fence = "```";
  if (text.starts_with(fence) && trimmed(text).ends_with("\n```")) {
    text.erase(text.rfind(fence));
    text.erase(0, text.find('\n'));
  }
  std::size_t end = 0;
  std::size_t lines = 0;
  for (; lines < options.skip.value_or(0) && end < text.size(); ++lines)
    end = std::min(text.find('\n', end), text.size() - 1) + 1;
  text.replace(0, end, lines, '\n');
  if (trimmed(text).empty()) throw InputError("the file is empty", line_place(1));
  return text;
}

}  // namespace fewest
