#include "io/literal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/limits.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

/// Word processors pair curly quotes wrongly often enough that any of a family closes a string.
using QuoteFamily = std::array<std::string_view, 4>;
constexpr QuoteFamily double_quotes{"\"", "\u201c", "\u201d", "\u201e"};
constexpr QuoteFamily single_quotes{"'", "\u2018", "\u2019", "\u201a"};

std::size_t quote_length(std::string_view text, std::span<const std::string_view> family) {
  for (const std::string_view quote : family)
    if (text.starts_with(quote)) return quote.size();
  return 0;
}

std::string_view without_leading_comments(std::string_view text) {
  text = trimmed(text);
  while (text.starts_with('#') || text.starts_with("//") || text.starts_with("% ") ||
         text.starts_with("In ["))
    text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
  // IPython's prompt has brackets of its own.
  if (const std::size_t end = text.substr(0, 16).find("]:");
      text.starts_with("Out[") && end != std::string_view::npos)
    text = trimmed(text.substr(end + 2));
  return text;
}

/// From the first bracket of the value on; empty if the text is no literal.
std::string_view literal_start(std::string_view text) {
  constexpr std::size_t longest_lead_in = 200;
  text = without_leading_comments(text);
  // R prints this above a matrix, which is then a table.
  if (text.starts_with("[,1]")) return "";
  std::size_t start = text.substr(0, longest_lead_in).find_first_of("[{");
  // The brackets of a declaration such as `int[][] board =` are not the value's.
  if (const std::size_t equals = text.substr(0, longest_lead_in).find('=');
      start < equals && equals != std::string_view::npos && is_letter(text.front()) &&
      text.find_first_of("\n,\"'") > equals)
    start = text.find_first_of("[{", equals);
  if (start != std::string_view::npos) {
    const std::string_view lead_in = trimmed(text.substr(0, start));
    const bool in_a_table = lead_in.find_first_of(",;\t\"") != std::string_view::npos;
    if (lead_in.empty() || (!in_a_table && is_one_of(lead_in.back(), "=:()")))
      return text.substr(start);
  }
  const std::size_t inside = text.find_first_not_of("( ");
  const bool is_tuple =
      text.starts_with('(') && inside != std::string_view::npos &&
      (is_digit(text[inside]) || is_one_of(text[inside], "\"'-") ||
       text.substr(inside).starts_with("True") || text.substr(inside).starts_with("False"));
  return is_tuple ? text : "";
}

class LiteralParser {
 public:
  LiteralParser(std::string_view text, std::string_view start) : text_(text), rest_(start) {}

  Node parse() {
    Node list = parse_list(1);
    require_harmless_ending();
    return list;
  }

 private:
  [[noreturn]] void fail(std::string cause) const {
    throw InputError(std::move(cause), offset_place(text_, rest_.data() - text_.data()));
  }

  /// `#` and `%` are cells too, so a comment needs a word in it.
  void skip_comment() {
    if (!rest_.starts_with('#') && !rest_.starts_with('%') && !rest_.starts_with("//")) return;
    constexpr std::size_t longest = 400;
    const std::size_t end = rest_.substr(0, longest).find('\n');
    if (end != std::string_view::npos && has_word(rest_.substr(0, end)) &&
        (rest_[0] != '#' || rest_[1] == ' '))
      rest_.remove_prefix(end);
  }

  /// Returns whether a line ended.
  bool skip_spaces() {
    bool line_ended = false;
    for (; skip_comment(), !rest_.empty() && is_space(rest_.front()); rest_.remove_prefix(1))
      line_ended = line_ended || rest_.front() == '\n';
    return line_ended;
  }

  /// NumPy breaks a long row before column 75, and starts the next line with one space.
  void require_not_wrapped(std::string_view list) const {
    const std::string_view line = list.substr(0, list.find('\n'));
    if (list.data() == text_.data() && line.size() > 60 && line.size() < 75 &&
        line.data() + line.size() + 2 == rest_.data() && line.find(',') == std::string_view::npos)
      fail(
          "this could be a new row or the rest of a wrapped one: end each row with ';', or give "
          "each its own brackets");
  }

  Node parse_value(std::size_t depth) {
    limits::require_at_most(++values_, limits::document_values, "values or more");
    if (is_one_of(rest_.front(), openers)) return parse_list(depth + 1);
    for (const QuoteFamily& family : {double_quotes, single_quotes})
      if (quote_length(rest_, family) != 0) return parse_string(family);
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\n\v\f\r,;[]{}()"));
    if (word.empty())
      fail(fmt::format("expected a value, but found {}", in_quotes(rest_.substr(0, 1))));
    if (word.starts_with('%'))
      fail("this could be a comment or a cell: remove it, or put it in quotes");
    if (word == "...") fail("'...' stands for cells that were left out when this was printed");
    rest_.remove_prefix(word.size());
    if (rest_.starts_with('(')) return first_argument(depth);
    if (word == "None" || word == "null") return {};
    if (word == "True" || word == "true") return {Node::Kind::boolean, "true"};
    if (word == "False" || word == "false") return {Node::Kind::boolean, "false"};
    return {Node::Kind::number, std::string(word)};
  }

  /// NumPy prints `array([0, 1])` and `np.int64(1)`.
  Node first_argument(std::size_t depth) {
    Node call = parse_list(depth + 1);
    const auto is_keyword = [](const Node& argument) {
      return argument.text.find('=') != std::string::npos;
    };
    if (call.items.empty() || (call.items.size() > 1 && !is_keyword(call.items[1])))
      fail("a call in a literal must wrap one value");
    return std::move(call.items.front());
  }

  Node parse_string(const QuoteFamily& family) {
    const std::string_view start = rest_;
    // Inside straight quotes a curly one is an ordinary character.
    const auto closing = rest_.starts_with(family[0]) ? std::span(family).first(1)
                                                      : std::span(family).first(family.size());
    rest_.remove_prefix(quote_length(rest_, family));
    Node node{Node::Kind::string};
    for (; !rest_.empty() && rest_.front() != '\n'; rest_.remove_prefix(1)) {
      if (const std::size_t length = quote_length(rest_, closing)) {
        rest_.remove_prefix(length);
        return node;
      }
      if (rest_.front() == '\\')
        node.text += take_escape();
      else
        node.text += rest_.front();
    }
    rest_ = start;
    fail("this string has no closing quote");
  }

  /// Leaves the escape's last character in `rest_`.
  std::string take_escape() {
    if (rest_.starts_with("\\'")) {
      rest_.remove_prefix(1);
      return "'";
    }
    constexpr std::size_t unicode_length = 6;
    std::size_t length = rest_.starts_with("\\u") ? unicode_length : 2;
    while (length % unicode_length == 0 && length < rest_.size() &&
           rest_.substr(length).starts_with("\\u"))
      length += unicode_length;
    try {
      std::string text = parse_json(fmt::format("\"{}\"", rest_.substr(0, length))).text;
      rest_.remove_prefix(std::min(length, rest_.size()) - 1);
      return text;
    } catch (const InputError&) {
      fail(fmt::format("the escape {} is not known", in_quotes(rest_.substr(0, length))));
    }
  }

  /// Takes `"a":` or `a:`, but no cell such as 12:30.
  std::optional<Node> take_key() {
    skip_spaces();
    const std::string_view start = rest_;
    Node key{Node::Kind::string,
             std::string(rest_.substr(0, rest_.find_first_of(": \t\n,;[]{}()")))};
    const bool is_quoted = rest_.starts_with('"') || rest_.starts_with('\'');
    if (is_quoted)
      key = parse_string(rest_.front() == '"' ? double_quotes : single_quotes);
    else
      rest_.remove_prefix(key.text.size());
    if (is_quoted) skip_spaces();
    if (rest_.starts_with(':') &&
        (is_quoted || (!key.text.empty() && (is_letter(key.text[0]) || rest_.starts_with(": "))))) {
      rest_.remove_prefix(1);
      return key;
    }
    rest_ = start;
    return std::nullopt;
  }

  /// From just after its first key.
  Node parse_object(std::optional<Node> key, std::size_t depth) {
    Node object{Node::Kind::object};
    for (; key; key = take_key()) {
      object.items.push_back(std::move(*key));
      skip_spaces();
      if (rest_.empty()) break;
      object.items.push_back(parse_value(depth));
      skip_spaces();
      if (rest_.starts_with(',')) rest_.remove_prefix(1);
    }
    if (!rest_.starts_with('}')) fail("expected a key and a colon, or a closing '}'");
    rest_.remove_prefix(1);
    return object;
  }

  Node parse_list(std::size_t depth) {
    limits::require_at_most(depth, limits::nesting, "levels of nesting or more");
    const std::string_view list = rest_;
    const char closer = closers[openers.find(rest_.front())];
    rest_.remove_prefix(1);
    if (closer == '}')
      if (auto key = take_key()) return parse_object(std::move(key), depth);
    Node row{Node::Kind::list};
    Node rows{Node::Kind::list};
    const auto end_row = [&] {
      if (!row.items.empty()) rows.items.push_back(std::exchange(row, {Node::Kind::list}));
    };
    for (bool after_comma = true;;) {
      const bool line_ended = skip_spaces();
      if (rest_.empty()) fail(fmt::format("the text is cut off before its closing '{}'", closer));
      const char next = rest_.front();
      if (next == closer) break;
      if ((next == ',' && !after_comma) || (next == ';' && depth == 1)) {
        if (next == ';') end_row();
        rest_.remove_prefix(1);
        after_comma = true;
        continue;
      }
      // MATLAB also ends a row with the line.
      if (depth == 1 && line_ended && !after_comma && row.items.back().is_scalar()) {
        require_not_wrapped(list);
        end_row();
      }
      row.items.push_back(parse_value(depth));
      if (rest_.starts_with(':')) fail("a key stands in a list of cells");
      after_comma = false;
    }
    rest_.remove_prefix(1);
    if (rows.items.empty()) return row;
    end_row();
    // A row that is one string, or one list, is that string or list.
    const auto stands_alone = [](const Node& r) {
      return r.items.size() == 1 &&
             (r.items[0].kind == Node::Kind::string || r.items[0].kind == Node::Kind::list);
    };
    if (std::ranges::all_of(rows.items, stands_alone))
      for (Node& r : rows.items) r = Node(std::move(r.items[0]));
    return rows;
  }

  /// The rest of a call, or the judge's expected output. Anything else might be more of the grid.
  void require_harmless_ending() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n,;)"), rest_.size()));
    for (const std::string_view word :
         {"dtype", "Output", "Returns", "Explanation", "# ", "% ", "//"})
      if (rest_.starts_with(word)) return;
    if (!rest_.empty())
      fail(fmt::format(
          "{} follows the closing bracket; if these are rows of characters, give `format=rows`",
          in_quotes(rest_)));
  }

  std::string_view text_;
  std::string_view rest_;
  std::size_t values_ = 0;
};

}  // namespace

bool looks_like_json_object(std::string_view text) {
  text = without_leading_comments(text);
  if (!text.starts_with('{')) return false;
  text = without_leading_comments(text.substr(1));
  if (!text.starts_with('"') && !text.starts_with('\'')) return false;
  const std::size_t end = text.find(text.front(), 1);
  return end != std::string_view::npos && trimmed(text.substr(end + 1)).starts_with(':');
}

bool looks_like_literal(std::string_view text) { return !literal_start(text).empty(); }

Node parse_literal(std::string_view text) {
  const std::string_view start = literal_start(text);
  if (start.empty()) throw InputError("expected a list in brackets or braces", line_place(1));
  return LiteralParser(text, start).parse();
}

}  // namespace fewest
