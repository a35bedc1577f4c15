// Lists as they are pasted from a judge, Python, NumPy or MATLAB.

#include "io/node.hpp"

namespace fewest {
namespace {

std::string_view without_leading_comments(std::string_view text) {
  for (text = trimmed(text); text.starts_with('#') || text.starts_with("//") ||
                             text.starts_with("% ") || text.starts_with("In [");
       text = trimmed(text))
    take_up_to(text, '\n');
  // IPython's prompt has brackets of its own.
  if (text.starts_with("Out[") && contains(text.substr(0, 16), "]:")) take_up_to(text, ':');
  return trimmed(text);
}

/// From the first bracket of the value on; empty if the text is no literal.
std::string_view literal_start(std::string_view text) {
  text = without_leading_comments(text);
  // R prints this above a matrix, which is then a table.
  if (text.starts_with("[,1]")) return "";
  const std::string_view head = text.substr(0, 200);
  std::size_t start = head.find_first_of("[{");
  // The brackets of a declaration such as `int[][] board =` are not the value's.
  if (contains(head, '=') && start < head.find('=') && is_letter(head[0]) &&
      !has_any(up_to(head, '='), "\n,\"'"))
    start = text.find_first_of("[{", head.find('='));
  if (const std::string_view lead_in = trimmed(text.substr(0, start));
      start != nowhere &&
      (lead_in.empty() || (!has_any(lead_in, ",;\t\"") && contains("=:()", lead_in.back()))))
    return text.substr(start);
  const std::string_view inside = text.substr(std::min(text.find_first_not_of("( "), text.size()));
  const bool is_value = has_any(inside.substr(0, 1), "0123456789\"'-") ||
                        inside.starts_with("True") || inside.starts_with("False");
  return text.starts_with('(') && is_value ? text : "";
}

class LiteralParser {
 public:
  explicit LiteralParser(std::string_view text) : text_(text), rest_(literal_start(text)) {}

  Node parse() {
    if (rest_.empty()) refuse_at(line_place(1), "expected a list in brackets or braces");
    Node list = parse_list(1);
    // The rest of a call, or the judge's expected output. Anything else might be more of the grid.
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n,;)"), rest_.size()));
    for (const char* word : {"dtype", "Output", "Returns", "Explanation", "# ", "% ", "//"})
      if (rest_.empty() || rest_.starts_with(word)) return list;
    fail(in_quotes(rest_) +
         " follows the closing bracket; if these are rows of characters, give `format=rows`");
  }

 private:
  using Kind = Node::Kind;

  [[noreturn]] void fail(std::string_view cause) const {
    refuse_at(offset_place(text_, rest_.data() - text_.data()), "{}", cause);
  }

  /// Returns whether a line ended. `#` and `%` are cells too, so a comment needs a word in it.
  bool skip_spaces() {
    for (bool line_ended = false;; rest_.remove_prefix(1)) {
      if (rest_.starts_with("# ") || rest_.starts_with('%') || rest_.starts_with("//"))
        if (const std::size_t end = rest_.substr(0, 400).find('\n');
            end != nowhere && has_word(rest_.substr(0, end)))
          rest_.remove_prefix(end);
      if (rest_.empty() || !is_space(rest_[0])) return line_ended;
      line_ended = line_ended || rest_[0] == '\n';
    }
  }

  Node parse_value(std::size_t depth) {
    limits::require_at_most(++values_, limits::document_values, "values or more");
    if (contains("[{(", rest_[0])) return parse_list(depth + 1);
    if (auto string = take_string()) return std::move(*string);
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\n\v\f\r,;[]{}()"));
    if (word.empty()) fail("expected a value, but found " + in_quotes(rest_.substr(0, 1)));
    if (word[0] == '%') fail("this could be a comment or a cell: remove it, or put it in quotes");
    if (word == "...") fail("'...' stands for cells that were left out when this was printed");
    rest_.remove_prefix(word.size());
    if (word == "None" || word == "null") return {};
    if (truth_in(word)) return {Kind::boolean, lower_case(word)};
    if (!rest_.starts_with('(')) return {Kind::number, std::string(word)};
    // NumPy prints `array([0, 1], dtype=int8)` and `np.int64(1)`.
    Node call = parse_list(depth + 1);
    if (call.items.empty() || (call.items.size() > 1 && !contains(call.items[1].text, '=')))
      fail("a call in a literal must wrap one value");
    return std::move(call.items[0]);
  }

  bool take_any(std::span<const std::string_view> quotes) {
    return any_of(quotes, [&](std::string_view quote) { return take_prefix(rest_, quote); });
  }

  /// Word processors pair curly quotes wrongly often enough that any of a family closes a string.
  std::optional<Node> take_string() {
    static constexpr std::array<std::array<std::string_view, 4>, 2> families{
        {{"\"", "\u201c", "\u201d", "\u201e"}, {"'", "\u2018", "\u2019", "\u201a"}}};
    const std::string_view start = rest_;
    const auto family = find_if(families, [&](const auto& quotes) { return take_any(quotes); });
    if (family == families.end()) return std::nullopt;
    Node node{Kind::string};
    // Inside straight quotes a curly one is an ordinary character.
    while (!take_any(at_most(start.starts_with(family->front()) ? 1 : 4, *family))) {
      if (rest_.empty() || rest_[0] == '\n') fail("this string has no closing quote");
      take_character(node.text);
    }
    return node;
  }

  void take_character(std::string& out) {
    if (rest_.starts_with("\\'")) rest_.remove_prefix(1);
    std::size_t length = 0;
    while (length < rest_.size() && rest_.substr(length).starts_with("\\u")) length += 6;
    const std::string_view taken = rest_.substr(0, length > 0 ? length : rest_[0] == '\\' ? 2 : 1);
    try {
      out += taken[0] == '\\' ? parse_json(fmt::format("\"{}\"", taken))->text : taken;
    } catch (const InputError&) {
      fail("the escape " + in_quotes(taken) + " is not known");
    }
    rest_.remove_prefix(taken.size());
  }

  /// Takes `"a":` or `a:`, but no cell such as 12:30.
  std::optional<Node> take_key() {
    skip_spaces();
    const std::string_view start = rest_;
    if (auto quoted = take_string()) {
      if (skip_spaces(); take_prefix(rest_, ":")) return quoted;
    } else if (const auto word = rest_.substr(0, rest_.find_first_of(": \t\n,;[]{}()"));
               !word.empty() && take_prefix(rest_, word) &&
               take_prefix(rest_, is_letter(word[0]) ? ":" : ": ")) {
      return Node{Kind::string, std::string(word)};
    }
    rest_ = start;
    return std::nullopt;
  }

  /// From just after its first key.
  Node parse_object(std::optional<Node> key, std::size_t depth) {
    Node object{Kind::object};
    for (; key && (skip_spaces(), !rest_.empty()); key = take_key()) {
      object.items.push_back(std::move(*key));
      object.items.push_back(parse_value(depth));
      skip_spaces();
      take_prefix(rest_, ",");
    }
    if (!take_prefix(rest_, "}")) fail("expected a key and a colon, or a closing '}'");
    return object;
  }

  /// NumPy breaks a long row before column 75, and starts the next line with one space.
  void require_not_wrapped(std::string_view line) const {
    if (line.data() == text_.data() && line.size() > 60 && line.size() < 75 &&
        line.data() + line.size() + 2 == rest_.data() && !contains(line, ','))
      fail(
          "this could be a new row or the rest of a wrapped one: end each row with ';', or give "
          "each its own brackets");
  }

  Node parse_list(std::size_t depth) {
    limits::require_at_most(depth, limits::nesting, "levels of nesting or more");
    const std::string_view start = rest_;
    const std::string_view closer = rest_[0] == '[' ? "]" : rest_[0] == '{' ? "}" : ")";
    rest_.remove_prefix(1);
    if (auto key = closer == "}" ? take_key() : std::nullopt) return parse_object(key, depth);
    Node row{Kind::list};
    Node rows{Kind::list};
    const auto end_row = [&] {
      if (!row.items.empty()) rows.items.push_back(std::exchange(row, {Kind::list}));
    };
    for (bool after_comma = true;;) {
      const bool line_ended = skip_spaces();
      if (rest_.empty()) fail(fmt::format("the text is cut off before its closing '{}'", closer));
      if (take_prefix(rest_, closer)) break;
      const bool ends_row = depth == 1 && take_prefix(rest_, ";");
      if (ends_row) end_row();
      if (ends_row || (!after_comma && take_prefix(rest_, ","))) {
        after_comma = true;
        continue;
      }
      // MATLAB also ends a row with the line.
      if (depth == 1 && line_ended && !after_comma && row.items.back().is_scalar()) {
        require_not_wrapped(up_to(start, '\n'));
        end_row();
      }
      row.items.push_back(parse_value(depth));
      if (rest_.starts_with(':')) fail("a key stands in a list of cells");
      after_comma = false;
    }
    if (rows.items.empty()) return row;
    end_row();
    // A row that is one string, or one list, is that string or list.
    if (all_of(rows.items, [](const Node& r) {
          return r.items.size() == 1 && (r.items[0].is_string() || r.items[0].is_list());
        }))
      for (Node& r : rows.items) r = Node(std::move(r.items[0]));
    return rows;
  }

  std::string_view text_;
  std::string_view rest_;
  std::size_t values_ = 0;
};

}  // namespace

bool looks_like_json_object(std::string_view text) {
  text = without_leading_comments(text);
  if (!take_prefix(text, "{")) return false;
  text = without_leading_comments(text);
  const std::size_t end = has_any(text.substr(0, 1), "\"'") ? text.find(text[0], 1) : nowhere;
  return end != nowhere && trimmed(text.substr(end + 1)).starts_with(':');
}

bool looks_like_literal(std::string_view text) { return !literal_start(text).empty(); }

Document parse_literal(std::string_view text) { return as_document(LiteralParser(text).parse()); }

}  // namespace fewest
