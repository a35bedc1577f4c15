#pragma once

#include "core/common.hpp"

namespace fewest {

/// Appends a JSON string. It is also safe inside an HTML script element and on a terminal.
void append_json_string(std::string_view text, std::string& out);

inline std::string json_string(std::string_view text) {
  std::string out;
  append_json_string(text, out);
  return out;
}

/// Appends `[a,b,...]`, where `append_item(item)` writes each to `out`.
template <class Items, class AppendItem>
void append_json_list(const Items& items, std::string& out, AppendItem append_item) {
  out += '[';
  for (const auto& item : items) {
    append_item(item);
    out += ',';
  }
  if (out.back() == ',') out.pop_back();
  out += ']';
}

}  // namespace fewest
