#include "base/json_text.hpp"

#include <fmt/core.h>

#include <cstdint>

#include "base/text.hpp"

namespace fewest {

void append_json_string(std::string_view text, std::string& out) {
  out += '"';
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    if (!point.valid)
      out += "\\ufffd";
    else if (point.value == '"' || point.value == '\\')
      out.append(1, '\\').append(1, text.front());
    else if (point.value == '<' || steers_a_terminal(point.value))
      out += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(point.value));
    else
      out += text.substr(0, point.bytes);
    text.remove_prefix(point.bytes);
  }
  out += '"';
}

}  // namespace fewest
