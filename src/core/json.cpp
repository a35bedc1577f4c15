#include "core/json.hpp"

namespace fewest {
namespace {

using Verbatim = Json::binary_t::container_type;

/// JSON has no binary values, so they carry verbatim text. This is how the library writes one that
/// has been emptied. No string can look the same, since its quotes would be escaped.
constexpr std::string_view verbatim_gap = R"({"bytes":[],"subtype":null})";

void take_verbatim(Json& value, std::vector<Verbatim>& taken) {
  if (value.is_binary()) taken.emplace_back().swap(value.get_binary());
  if (value.is_structured())
    for (Json& item : value) take_verbatim(item, taken);
}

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

}  // namespace

Json json_object() {
  constexpr std::size_t most_fields = 24;
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(most_fields);
  return object;
}

Json verbatim(std::string_view json) { return Json::binary(Verbatim(json.begin(), json.end())); }

std::string json_text(Json document) {
  std::vector<Verbatim> pieces;
  take_verbatim(document, pieces);
  const std::string dumped = document.dump(-1, ' ', false, Json::error_handler_t::replace);
  // Room for a few escapes and a line end spares a long text from being copied.
  std::size_t size = 2 * dumped.size();
  for (const Verbatim& piece : pieces) size += piece.size();
  std::string out;
  out.reserve(size);
  std::string_view rest = dumped;
  for (Verbatim& piece : pieces) {
    const std::size_t gap = rest.find(verbatim_gap);
    append_harmlessly(rest.substr(0, gap), out);
    out.append(reinterpret_cast<const char*>(piece.data()), piece.size());
    piece = Verbatim();
    rest.remove_prefix(gap + verbatim_gap.size());
  }
  append_harmlessly(rest, out);
  return out;
}

void append_json_string(std::string_view text, std::string& out) {
  // Labels and cells come by the million, and few need an escape.
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (any_of(text, needs_escape) || !is_utf8(text)) {
    out += json_text(text);
    return;
  }
  append_harmlessly(text, out += '"');
  out += '"';
}

}  // namespace fewest
