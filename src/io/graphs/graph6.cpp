// Brendan McKay's formats, as nauty's formats.txt defines them.
#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/limits.hpp"
#include "io/graphs/conventions.hpp"

namespace fewest {
namespace {

constexpr std::size_t bits_per_byte = 6;

std::size_t graph6_header_length(std::string_view text) {
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"})
    if (text.starts_with(header)) return header.size();
  return 0;
}

class SixBits {
 public:
  explicit SixBits(std::string_view text) : text_(text) {
    const auto bad = std::ranges::find_if(text, [](char c) { return c < '?' || c > '~'; });
    if (bad != text.end())
      throw InputError(fmt::format("{} is not a character of this format", in_quotes({&*bad, 1})));
  }

  [[nodiscard]] std::size_t left() const { return text_.size() * bits_per_byte - used_; }

  std::size_t take(std::size_t count) {
    if (count > left()) throw InputError("the graph is cut off");
    std::size_t value = 0;
    for (; count > 0; --count, ++used_)
      value = 2 * value + (((text_[used_ / bits_per_byte] - '?') >>
                            (bits_per_byte - 1 - used_ % bits_per_byte)) &
                           1);
    return value;
  }

  std::size_t take_vertex_count() {
    constexpr std::size_t longer = 63;
    if (const std::size_t small = take(6); small != longer) return small;
    const std::size_t high = take(6);
    if (high != longer) return high << 12 | take(12);
    const std::uint64_t top = take(6);
    const std::uint64_t count = top << 30 | take(30);
    limits::require_at_most(count, limits::lines, "rows");
    return static_cast<std::size_t>(count);
  }

 private:
  std::string_view text_;
  std::size_t used_ = 0;
};

void read_matrix_bits(SixBits& bits, std::size_t n, bool directed, SparseBuilder& builder) {
  const std::uint64_t needed = directed ? limits::product(n, n) : limits::product(n, n - 1) / 2;
  if (bits.left() < needed || bits.left() >= needed + bits_per_byte)
    throw InputError(fmt::format("the line is {} for a graph of {} vertices",
                                 bits.left() < needed ? "cut off: too short" : "too long", n));
  const Symbol one = builder.symbol("1");
  for (std::size_t a = 0; a < n; ++a)
    for (std::size_t b = 0; b < (directed ? n : a); ++b) {
      if (bits.take(1) == 0) continue;
      builder.add(a, b, one);
      if (!directed) builder.add(b, a, one);
    }
}

/// The format allows parallel edges, whose number becomes the cell's value.
void read_sparse_bits(SixBits& bits, std::size_t n, SparseBuilder& builder) {
  const std::size_t width = std::bit_width(n - 1);
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (std::size_t current = 0; bits.left() > width;) {
    current += bits.take(1);
    const std::size_t vertex = bits.take(width);
    if (std::max(current, vertex) >= n) {
      if (bits.left() >= bits_per_byte)
        throw InputError(fmt::format("vertex {} is out of range for a graph of {}",
                                     std::max(current, vertex), n));
      break;
    }
    if (vertex > current)
      current = vertex;
    else
      edges.emplace_back(vertex, current);
  }
  std::ranges::sort(edges);
  const Symbol one = builder.symbol("1");
  for (auto edge = edges.begin(), end = edge; edge != edges.end(); edge = end) {
    end = std::find_if(edge, edges.end(), [&](const auto& other) { return other != *edge; });
    const Symbol symbol = end - edge == 1 ? one : builder.symbol(std::to_string(end - edge));
    builder.add(edge->first, edge->second, symbol);
    builder.add(edge->second, edge->first, symbol);
  }
}

GridReading read_one_graph(std::string_view text) {
  if (text.starts_with(';'))
    throw InputError("incremental sparse6 is not supported: convert it with nauty's copyg -s");
  const bool sparse = text.starts_with(':');
  const bool directed = text.starts_with('&');
  SixBits bits(text.substr(sparse || directed ? 1 : 0));
  const std::size_t n = bits.take_vertex_count();
  SparseBuilder builder(n, n);
  if (sparse)
    read_sparse_bits(bits, n, builder);
  else
    read_matrix_bits(bits, n, directed, builder);
  return {.grid = grid_of(builder.finish()),
          .remarks = {sparse ? "sparse6" : (directed ? "digraph6" : "graph6")},
          .graph = GraphFacts()};
}

}  // namespace

bool looks_like_graph6(std::string_view text) { return graph6_header_length(trimmed(text)) != 0; }

GridReading read_graph6(std::string_view text, const ReadOptions& options) {
  std::vector<Line> graphs = content_lines(text);
  for (Line& line : graphs)
    line.text = trimmed(line.text).substr(graph6_header_length(trimmed(line.text)));
  std::erase_if(graphs, [](const Line& line) { return line.text.empty(); });
  const Line& line = graphs[graph::picked_graph(graphs.size(), options)];
  return line.blame([&] { return read_one_graph(line.text); });
}

}  // namespace fewest
