#include "core/json.hpp"

namespace fewest {
namespace {

bool is_harmless(char c) { return c >= ' ' && c <= '~' && c != '<'; }

/// The library leaves these characters as they are. They can only be inside strings.
void append_harmlessly(std::string_view json, std::string& out) {
  while (true) {
    const std::size_t plain = find_if_not(json, is_harmless) - json.begin();
    out += json.substr(0, plain);
    json.remove_prefix(plain);
    if (json.empty()) return;
    const CodePoint point = first_code_point(json);
    if (point.value == '<' || steers_a_terminal(point.value))
      out += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(point.value));
    else
      out += json.substr(0, point.bytes);
    json.remove_prefix(point.bytes);
  }
}

/// JSON has no binary values, so they carry verbatim text, which is freed once it is copied.
void append_json(Json& value, std::string& out) {
  if (value.is_string()) return append_json_string(value.get_ref<std::string&>(), out);
  if (value.is_binary()) {
    const Json taken = std::move(value);
    out.append(bytes_of(taken.get_binary()));
  } else if (value.is_primitive()) {
    out += value.is_number_unsigned() ? std::to_string(value.get<std::uint64_t>()) : value.dump();
  } else {
    out += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
      if (item != value.begin()) out += ',';
      if (value.is_object()) append_json_string(item.key(), out);
      append_json(*item, value.is_object() ? out += ':' : out);
    }
    out += value.is_object() ? '}' : ']';
  }
}

}  // namespace

Json json_object() {
  constexpr std::size_t most_fields = 24;
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(most_fields);
  return object;
}

Json verbatim(std::string_view json) { return Json::binary({json.begin(), json.end()}); }

std::string json_text(Json document) {
  std::size_t size = 1024;
  // Room for it all spares a long text from being copied.
  for (const Json& field : document) size += field.is_binary() ? field.get_binary().size() : 0;
  std::string out;
  out.reserve(size);
  append_json(document, out);
  return out;
}

void append_json_string(std::string_view text, std::string& out) {
  // Labels and cells come by the million, and few need an escape.
  const auto is_plain = [](char c) { return is_harmless(c) && c != '"' && c != '\\'; };
  if (all_of(text, is_plain))
    out.append(1, '"').append(text) += '"';
  else
    append_harmlessly(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace), out);
}

}  // namespace fewest
