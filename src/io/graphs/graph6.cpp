// Brendan McKay's formats, as nauty's formats.txt defines them.
#include "io/graphs/graph.hpp"

namespace fewest {
namespace {

bool take_graph6_header(std::string_view& text) {
  text = trimmed(text);
  return take_prefix(text, ">>graph6<<") || take_prefix(text, ">>sparse6<<") ||
         take_prefix(text, ">>digraph6<<");
}

struct SixBits {
  std::string_view text;
  std::size_t used = 0;

  [[nodiscard]] std::size_t left() const { return text.size() * 6 - used; }
  std::uint64_t take(std::size_t count) {
    if (count > left()) refuse("the graph is cut off");
    std::uint64_t value = 0;
    for (; count > 0; --count, ++used)
      value = 2 * value + (((text[used / 6] - '?') >> (5 - used % 6)) & 1);
    return value;
  }
};

/// The format allows parallel edges, whose number becomes the cell's value.
void read_sparse_bits(SixBits& bits, std::size_t n, SparseBuilder& builder) {
  const std::size_t width = std::bit_width(n - 1);
  std::vector<Edge> edges;
  for (std::size_t current = 0; bits.left() > width;) {
    current += bits.take(1);
    const auto vertex = static_cast<std::size_t>(bits.take(width));
    if (vertex <= current && current < n) edges.push_back({vertex, current});
    current = std::max(current, vertex);
    if (current >= n && bits.left() >= 6)
      refuse("vertex {} is out of range for a graph of {}", current, n);
  }
  std::ranges::sort(edges);
  for (auto edge = edges.begin(), end = edge; edge != edges.end(); edge = end) {
    end = std::find_if(edge, edges.end(), [&](const Edge& other) { return other != *edge; });
    const Symbol symbol = builder.symbol(std::to_string(end - edge));
    for (const std::size_t i : {0, 1}) builder.add((*edge)[i], (*edge)[1 - i], symbol);
  }
}

GridReading read_one_graph(std::string_view text) {
  if (text[0] == ';')
    refuse("incremental sparse6 is not supported: convert it with nauty's copyg -s");
  const bool sparse = take_prefix(text, ":");
  const bool directed = !sparse && take_prefix(text, "&");
  for (const char& c : text)
    if (c < '?' || c > '~') refuse("{} is not a character of this format", in_quotes({&c, 1}));
  const std::size_t size_bits = take_prefix(text, "~~") ? 36 : take_prefix(text, "~") ? 18 : 6;
  SixBits bits{text};
  const std::uint64_t declared = bits.take(size_bits);
  limits::require_at_most(declared, limits::lines, "rows");
  const auto n = static_cast<std::size_t>(declared);
  SparseBuilder builder(n, n);
  const Symbol one = builder.symbol("1");
  const std::uint64_t needed = directed ? declared * n : declared * (n - 1) / 2;
  if (sparse)
    read_sparse_bits(bits, n, builder);
  else if (bits.left() - needed >= 6)
    refuse("the line is {} for a graph of {} vertices",
           bits.left() < needed ? "cut off: too short" : "too long", n);
  for (std::size_t a = 0; a < n && !sparse; ++a)
    for (std::size_t b = 0; b < (directed ? n : a); ++b) {
      if (bits.take(1) == 0) continue;
      builder.add(a, b, one);
      if (!directed) builder.add(b, a, one);
    }
  return {grid_of(builder.finish()),
          {sparse     ? "sparse6"
           : directed ? "digraph6"
                      : "graph6"},
          GraphFacts()};
}

}  // namespace

bool looks_like_graph6(std::string_view text) { return take_graph6_header(text); }

GridReading read_graph6(std::string_view text, const ReadOptions& options) {
  std::vector<Line> graphs = content_lines(text);
  for (Line& line : graphs) take_graph6_header(line.text);
  std::erase_if(graphs, [](const Line& line) { return line.text.empty(); });
  const Line& line = graphs[graph::picked_graph(graphs.size(), options)];
  return line.blame([&] { return read_one_graph(line.text); });
}

}  // namespace fewest
