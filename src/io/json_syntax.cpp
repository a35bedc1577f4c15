#include <fewest/error.hpp>
#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "io/lines.hpp"
#include "io/node.hpp"

namespace fewest {
namespace {

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit TreeBuilder(std::string_view text) : text_(text), open_(1) {}

  Node finish() { return std::move(open_.front().items.front()); }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add({Node::Kind::boolean, value ? "true" : "false"}); }
  bool number_integer(number_integer_t value) override {
    return add({Node::Kind::number, std::to_string(value)});
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add({Node::Kind::number, std::to_string(value)});
  }
  bool number_float(number_float_t /*rounded*/, const string_t& text) override {
    // The library hands the text over with the locale's decimal mark.
    Node number{Node::Kind::number, text};
    std::ranges::replace(number.text, ',', '.');
    return add(std::move(number));
  }
  bool string(string_t& text) override { return add({Node::Kind::string, text}); }
  bool key(string_t& text) override { return string(text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Node::Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Node::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3);
    constexpr std::size_t longest = 160;
    throw InputError("not valid JSON: " + printable(cause.substr(0, longest)),
                     offset_place(text_, position - 1));
  }

 private:
  bool add(Node node) {
    limits::require_at_most(++values_, limits::document_values, "values or more");
    open_.back().items.push_back(std::move(node));
    return true;
  }

  bool open(Node::Kind kind) {
    limits::require_at_most(open_.size(), limits::nesting, "levels of nesting or more");
    open_.push_back({kind});
    return true;
  }

  bool close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    return add(std::move(node));
  }

  std::string_view text_;
  std::vector<Node> open_;
  std::size_t values_ = 0;
};

}  // namespace

Node parse_json(std::string_view text) {
  TreeBuilder builder(text);
  nlohmann::json::sax_parse(text.begin(), text.end(), &builder,
                            nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return builder.finish();
}

}  // namespace fewest
