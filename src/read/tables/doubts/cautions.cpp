#include "read/tables/doubts/cautions.hpp"

#include <algorithm>
#include <array>

#include "model/grid/value.hpp"

namespace fewest::table {
namespace {

std::string plain_word(std::string_view field) {
  std::string word = lower_case(unquoted(field));
  std::erase_if(word, [](char c) { return c == ' ' || c == '_' || c == ':'; });
  return word;
}

bool is_edge_header(const Fields& names) {
  constexpr auto pairs = std::to_array<std::string_view>(
      {"source target", "source destination", "source dest", "sourceid targetid", "src dst",
       "src dest", "src tgt", "from to", "fromid toid", "fromnode tonode", "fromnodeid tonodeid",
       "node1 node2", "nodea nodeb", "vertex1 vertex2", "id1 id2", "tail head", "parent child",
       "origin destination"});
  // pandas may put its index first.
  const std::size_t start = is_empty(names[0]) ? 1 : 0;
  return names.size() >= start + 2 &&
         std::ranges::count(pairs, plain_word(names[start]) + " " + plain_word(names[start + 1])) >
             0;
}

bool is_total(std::string_view label) {
  constexpr auto words = std::to_array<std::string_view>(
      {"total", "totals", "grandtotal", "sum", "summe", "gesamt", "totale", "totaal"});
  return std::ranges::count(words, plain_word(label)) > 0;
}

/// Negative as accountants write it, or in full-width digits.
bool reads_as_number(std::string_view text) {
  const auto is_unsigned = [](std::string_view digits) {
    return !digits.empty() && is_digit(digits[0]) && !is_text(digits);
  };
  if (text.size() < 2) return false;
  if (text.front() == '(' && text.back() == ')' && is_unsigned(text.substr(1, text.size() - 2)))
    return true;
  if (text.back() == '-' && is_unsigned(text.substr(0, text.size() - 1))) return true;
  if (static_cast<unsigned char>(text.back()) >= 0x80) {
    constexpr char32_t wide_zero = U'\uff10';
    const char32_t first = first_code_point(text.substr(text[0] == '-' ? 1 : 0)).value;
    if (first >= wide_zero && first <= wide_zero + 9) return true;
  }
  return false;
}

void note_numbers_as_text(Body& body, const Cells& cells) {
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol) {
    const std::string_view text = cells.values[symbol];
    if (text.empty() || is_digit(text.back()) || !reads_as_number(text)) continue;
    const auto line = std::ranges::find_if(
        body.lines, [&](const Line& l) { return l.text.find(text) != std::string_view::npos; });
    body.warn(line == body.lines.end() ? body.lines[0] : *line,
              in_quotes(text) + " is compared as text; if it is a number, write it plainly");
    return;
  }
}

}  // namespace

void add_cautions(Body& body, const Cells& cells, const ReadOptions& options) {
  const auto start_of = [&](const Line& line) {
    return split(line.text.substr(0, sample_bytes), body.separator);
  };
  const Fields first = start_of(body.lines.front());
  if ((options.format.empty() || options.format == "auto") && !first.empty() &&
      is_edge_header(first))
    body.warn(body.lines.front(),
              "this is read as a table, but has the header of an edge list; give `format=edges` "
              "or `format=arcs` for a graph, or `format=table`");
  const Fields last = start_of(body.lines.back());
  if (body.lines.size() > 2 && last.size() > 1 && is_total(last[0]) && !is_text(last.back()) &&
      !options.labels)
    body.warn(body.lines.back(),
              "this row of totals is read as a row of the table; delete it, or give `labels`");
  note_numbers_as_text(body, cells);
}

}  // namespace fewest::table
