// What the graph formats agree on, short of building the matrix.
#include <fmt/core.h>

#include <algorithm>

#include "model/grid/value.hpp"
#include "model/limits.hpp"
#include "read/bytes/lines.hpp"
#include "read/graphs/graph_builder.hpp"

namespace fewest::graph {

bool is_word(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word,
                            [](char a, char b) { return (is_letter(a) ? a | ' ' : a) == b; });
}

bool is_one_of(std::string_view text, std::string_view words) {
  while (!words.empty())
    if (is_word(text, take_word(words))) return true;
  return false;
}

bool is_bookkeeping(std::string_view attribute) {
  return is_one_of(attribute,
                   "id key label timeset graphics labelgraphics edgeanchor description url") ||
         is_word(attribute, "edge label") || is_word(attribute, "edge id");
}

std::string_view without_numpy_type(std::string_view text) {
  const std::size_t open = text.find('(');
  if (!is_word(text.substr(0, 3), "np.") || open == std::string_view::npos || !text.ends_with(')'))
    return text;
  return text.substr(open + 1, text.size() - open - 2);
}

std::optional<std::string> whole_float(std::string_view name) {
  if (name.find('.') == std::string_view::npos) return std::nullopt;
  std::string value = value_of(name);
  return parse_whole_text<std::int64_t>(value) ? std::optional(std::move(value)) : std::nullopt;
}

void require_vertex_count(std::size_t declared, std::size_t bytes) {
  constexpr std::size_t unmentioned = 1'000'000;
  limits::require_at_most(declared, std::min(limits::lines, bytes + unmentioned),
                          "vertices declared in a file of this size");
}

std::size_t picked_graph(std::size_t graphs, std::optional<std::size_t> which) {
  if (graphs == 0) throw InputError("the file has no graph in it", line_place(1));
  if (which ? *which >= graphs : graphs > 1)
    throw InputError(fmt::format("the file holds {}: pick one from 0 to {} with `graph=K`",
                                 counted(graphs, "graph"), graphs - 1));
  return which.value_or(0);
}

void remark_on_pick(GridReading& reading, std::size_t graphs, std::optional<std::size_t> which) {
  if (which) reading.remarks.push_back(fmt::format("graph {} of {}", *which, graphs));
}

}  // namespace fewest::graph
