// The DIMACS challenge formats: `p edge` with `e` lines, and `p sp` with directed `a` lines.
#include <fmt/core.h>

#include <map>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/limits.hpp"
#include "core/value.hpp"
#include "io/graphs/attributes.hpp"

namespace fewest {

bool looks_like_dimacs(std::string_view text) {
  std::string_view rest = LineCursor(text, "c").next().value_or(Line()).text;
  if (take_word(rest) != "p") return false;
  const std::string_view kind = take_word(rest);
  return kind.size() > 1 && is_letter(kind[0]) && parse_count(take_word(rest)) &&
         parse_count(take_word(rest));
}

GridReading read_dimacs(std::string_view text, const ReadOptions& options) {
  LineCursor cursor(text, "c");
  const Line problem = cursor.next().value_or(cursor.last());
  std::string_view rest = problem.text;
  if (take_word(rest) != "p") problem.fail("expected the problem line, such as: p edge 5 7");
  const std::string_view kind = take_word(rest);
  if (kind != "edge" && kind != "edges" && kind != "col" && kind != "sp")
    problem.fail(fmt::format("the problem {} is not one of edge, col and sp", in_quotes(kind)));
  const std::size_t n = take_count(rest, problem, "vertex count");
  const std::size_t declared = take_count(rest, problem, "edge count");
  problem.blame([&] { limits::require_at_most(declared, limits::sparse_entries, "edges"); });
  SparseBuilder builder = problem.blame([&] { return SparseBuilder(n, n); });

  const Symbol one = builder.symbol("1");
  GraphFacts facts;
  // A vertex's colour and its loop.
  std::map<std::size_t, std::array<std::string, 2>> diagonal;
  std::size_t edges = 0;
  while (const auto line = cursor.next()) {
    rest = line->text;
    const std::string_view tag = take_word(rest);
    if (tag != "e" && tag != "a" && tag != "n")
      line->fail(fmt::format("a line must start with e, a, n or c, not {}", in_quotes(tag)));
    const std::size_t from = take_index(rest, *line, n, "vertex");
    const std::size_t to = tag == "n" ? from : take_index(rest, *line, n, "vertex");
    const std::string_view word = take_word(rest);
    std::string number = word.empty() && tag != "n" ? "1" : graph::number_in(word);
    if (number.empty() || number == missing_value)
      line->fail("expected a number, but found " + in_quotes(word));
    require_line_end(rest, *line);
    if (tag == "n" && options.colour == "none") continue;
    if (tag == "n") facts.colours = {"colour"};
    if (tag != "n" && options.weight == "none") number = "1";
    if (from == to) {
      std::string& kept = diagonal[from][tag == "n" ? 0 : 1];
      if (!kept.empty() && kept != number) line->fail("this is given twice, with two values");
      kept = number;
    } else {
      const Symbol symbol = number == "1" ? one : builder.symbol(number);
      builder.add(from, to, symbol);
      if (tag == "e") builder.add(to, from, symbol);
      if (symbol == 0) facts.weightless.emplace_back(from, to);
      if (symbol == 0 && tag == "e") facts.weightless.emplace_back(to, from);
    }
    edges += tag == "n" ? 0 : 1;
  }
  if (edges < declared)
    cursor.last().fail(
        fmt::format("the file is cut off after {} of its {} edges", edges, declared));
  for (const auto& [vertex, cell] : diagonal)
    builder.add(
        vertex, vertex,
        builder.symbol(facts.colours.empty()
                           ? cell[1]
                           : graph::coloured_cell(cell[0].empty() ? "0" : cell[0], cell[1])));
  return {.grid = grid_of(builder.finish(SparseBuilder::Repeats::allowed_if_equal, 1)),
          .remarks = {"DIMACS"},
          .graph = std::move(facts)};
}

}  // namespace fewest
