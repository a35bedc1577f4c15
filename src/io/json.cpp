#include <nlohmann/json.hpp>

#include "io/node.hpp"

namespace fewest {
namespace {

using nlohmann::json;

struct TreeBuilder {
  std::string_view text;
  std::vector<Node> open = std::vector<Node>(1);
  std::size_t values = 0;

  bool add(Node node) {
    limits::require_at_most(++values, limits::document_values, "values or more");
    open.back().items.push_back(std::move(node));
    return true;
  }
  bool start(Node::Kind kind) {
    limits::require_at_most(open.size(), limits::nesting, "levels of nesting or more");
    open.push_back({kind});
    return true;
  }
  bool end_array() {
    Node node = std::move(open.back());
    open.pop_back();
    return add(std::move(node));
  }
  bool end_object() { return end_array(); }
  bool start_array(std::size_t /*size*/) { return start(Node::Kind::list); }
  bool start_object(std::size_t /*size*/) { return start(Node::Kind::object); }
  bool null() { return add({}); }
  bool boolean(bool value) { return add({Node::Kind::boolean, value ? "true" : "false"}); }
  bool number(std::string digits) { return add({Node::Kind::number, std::move(digits)}); }
  bool number_integer(std::int64_t value) { return number(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return number(std::to_string(value)); }
  /// The library hands the digits over with the locale's decimal mark.
  bool number_float(double, const std::string& digits) {
    return number(replaced(digits, ",", "."));
  }
  bool string(std::string& value) { return add({Node::Kind::string, value}); }
  bool key(std::string& name) { return string(name); }
  static bool binary(json::binary_t& /*bytes*/) { return false; }

  bool parse_error(std::size_t position, const std::string&, const json::exception& error) const {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    cause.remove_prefix(contains(cause, " - ") ? cause.find(" - ") + 3 : cause.find("] ") + 2);
    refuse_at(offset_place(text, position - 1), "not valid JSON: {}",
              printable(cause.substr(0, 160)));
  }
};

}  // namespace

Document parse_json(std::string_view text) {
  TreeBuilder builder{text};
  json::sax_parse(text, &builder, json::input_format_t::json, true, /*ignore_comments=*/true);
  return as_document(std::move(builder.open[0].items[0]));
}

}  // namespace fewest
