// JSON documents to write. The library is slow to compile, so json_text.hpp goes without it.
#pragma once

#include <nlohmann/json.hpp>

#include "core/json_text.hpp"

namespace fewest {

using Json = nlohmann::ordered_json;

/// An empty object whose values stay in place as it grows. The library would copy them.
Json json_object();

/// Stands for text that is JSON already: a decimal that a double would round, or a long list.
Json verbatim(std::string_view json);

/// A list too long to hold as a tree, where `append_item(item, out)` writes each item.
template <class Items, class AppendItem>
Json streamed_list(const Items& items, AppendItem append_item) {
  std::string out;
  out.reserve(64 * std::min<std::size_t>(items.size(), 16));
  append_json_list(items, out, [&](const auto& item) { append_item(item, out); });
  return verbatim(out);
}

template <class Items, class Convert>
Json json_list(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

/// On one line, and safe inside an HTML script element and on a terminal.
std::string json_text(Json document);

}  // namespace fewest
