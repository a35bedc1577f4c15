// The DIMACS challenge formats: `p edge` with `e` lines, and `p sp` with directed `a` lines.
#include "io/graphs/graph.hpp"

namespace fewest {

bool looks_like_dimacs(std::string_view text) {
  const auto words = parts_of(first_line(text, "c").text.substr(0, 256));
  return words.size() >= 4 && words[0] == "p" && words[1].size() > 1 && is_letter(words[1][0]) &&
         parse_count(words[2]) && parse_count(words[3]);
}

GridReading read_dimacs(std::string_view text, const ReadOptions& options) {
  LineCursor cursor{text, "c"};
  Line& line = cursor.line;
  if (!cursor.next() || line.word() != "p" || !is_one_of(line.word(), "edge edges col sp"))
    line.fail("expected a problem of the kind edge, col or sp, such as: p edge 5 7");
  const std::size_t n = line.count("vertex count");
  const std::size_t declared = line.count("edge count");
  line.blame([&] { limits::require_at_most(declared, limits::sparse_entries, "edges"); });
  SparseBuilder builder = line.blame([&] { return SparseBuilder(n, n); });
  const Symbol one = builder.symbol("1");
  GraphFacts facts;
  // A vertex's colour and its loop.
  std::map<std::size_t, std::array<std::string, 2>> diagonal;
  std::size_t edges = 0;
  while (cursor.next()) {
    const std::string_view tag = line.word();
    const bool is_edge = tag == "e" || tag == "a";
    if (!is_edge && tag != "n")
      line.fail("a line must start with e, a, n or c, not {}", in_quotes(tag));
    const std::size_t from = line.index(n, "vertex");
    const std::size_t to = is_edge ? line.index(n, "vertex") : from;
    const std::string_view word = line.word();
    std::string number = word.empty() && is_edge ? "1" : graph::number_in(word);
    if (is_missing(number)) line.fail("expected a number, but found {}", in_quotes(word));
    line.require_end();
    edges += is_edge ? 1 : 0;
    if (is_edge && options.weight == "none") number = "1";
    if (!is_edge && options.colour != "none") facts.colours = {"colour"};
    if (from == to) {
      const std::string old = std::exchange(diagonal[from][is_edge ? 1 : 0], number);
      if (!old.empty() && old != number) line.fail("this is given twice, with two values");
    }
    const Symbol symbol = number == "1" || from == to ? one : builder.symbol(number);
    for (const Edge& arc : {Edge{from, to}, Edge{to, from}}) {
      if (from != to) builder.add(arc[0], arc[1], symbol);
      if (symbol == 0) facts.weightless.push_back(arc);
      if (tag == "a") break;
    }
  }
  if (edges < declared) line.fail("the file is cut off after {} of its {} edges", edges, declared);
  for (const auto& [vertex, cell] : diagonal)
    if (const auto& [colour, loop] = cell; !facts.colours.empty() || !loop.empty())
      builder.add(vertex, vertex,
                  builder.symbol(facts.colours.empty()
                                     ? loop
                                     : graph::coloured_cell(colour.empty() ? "0" : colour, loop)));
  return {grid_of(builder.finish(SparseBuilder::Repeats::allowed_if_equal, 1)), {"DIMACS"}, facts};
}

}  // namespace fewest
