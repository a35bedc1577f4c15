// The .net and .paj files of Batagelj and Mrvar's Pajek.
#include <fmt/core.h>

#include "model/grid/value.hpp"
#include "read/bytes/lines.hpp"
#include "read/graphs/graph_builder.hpp"
#include "read/graphs/graphs.hpp"

namespace fewest::graph {
namespace {

/// The word after the star that starts a section; empty for any other line.
std::string_view section_of(const Line& line, std::string_view& rest) {
  rest = trimmed(line.text);
  if (!rest.starts_with('*')) return {};
  rest.remove_prefix(1);
  const std::string_view word = take_word(rest);
  if (word.empty()) line.fail("this section has no name");
  return word;
}

/// A project file also holds numbers for the vertices, each set under a *Vertices of its own.
bool is_vertex_data(std::string_view section) {
  return is_one_of(section, "partition vector permutation cluster hierarchy");
}

/// Each network's lines, from its *Vertices on.
std::vector<std::span<const Line>> networks_in(std::span<const Line> lines) {
  std::vector<std::span<const Line>> networks;
  enum class Part : std::uint8_t { start, network, data } part = Part::start;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string_view rest;
    const std::string_view section = section_of(lines[i], rest);
    if (is_word(section, "network")) {
      part = Part::start;
    } else if (is_vertex_data(section)) {
      part = Part::data;
    } else if (is_word(section, "vertices") && part != Part::data) {
      part = Part::network;
      networks.push_back(lines.subspan(i, 1));
    } else if (part == Part::network) {
      networks.back() = {networks.back().data(), networks.back().size() + 1};
    } else if (part == Part::start || !(section.empty() || is_word(section, "vertices"))) {
      lines[i].fail("expected a line such as *Vertices 5 before this one");
    }
  }
  return networks;
}

std::string_view take_text(std::string_view& rest, const Line& line) {
  rest = trimmed(rest);
  if (!rest.starts_with('"')) return take_word(rest);
  // NetworkX leaves the quotes inside a name as they are.
  std::size_t end = 0;
  do {
    end = rest.find('"', end + 1);
    if (end == std::string_view::npos) line.fail("a quoted name has no closing quote");
  } while (end + 1 < rest.size() && !is_space(rest[end + 1]));
  const std::string_view text = rest.substr(1, end - 1);
  rest.remove_prefix(end + 1);
  return text;
}

class Network {
 public:
  GridReading read(std::span<const Line> lines, std::size_t bytes) {
    std::string_view rest;
    std::string_view section = section_of(lines.front(), rest);
    declare_vertices(rest, lines.front(), bytes);
    for (const Line& line : lines.subspan(1)) {
      if (const std::string_view next = section_of(line, rest); !next.empty()) {
        end_matrix(line);
        start(section = next, rest, line);
      } else if (is_word(section, "vertices")) {
        name_vertex(rest, line);
      } else if (is_word(section, "matrix")) {
        add_cells(rest, line);
      } else {
        add_edges(rest, line, is_one_of(section, "arcs arcslist"), section.size() > 5);
      }
    }
    end_matrix(lines.back());
    for (std::size_t i = 0; i < names_.size(); ++i)
      if (names_[i].empty()) names_[i] = std::to_string(i + 1);
    return builder_.finish(std::move(names_), "Pajek network");
  }

 private:
  static Place place_at(const Line& line) { return static_cast<Place>(line.number); }

  void declare_vertices(std::string_view rest, const Line& line, std::size_t bytes) {
    const std::size_t count = take_count(rest, line, "vertex count");
    line.blame([&] { require_vertex_count(count, bytes); });
    names_.resize(count);
    if (trimmed(rest).empty()) return;
    first_mode_ = take_count(rest, line, "size of the first mode");
    require_line_end(rest, line);
    if (first_mode_ > count) line.fail("the first mode has more vertices than the network");
    if (first_mode_ > 0)
      builder_.warn(place_at(line),
                    "this two-mode network is read as one graph, whose modes a swap may mix");
  }

  void start(std::string_view section, std::string_view rest, const Line& line) {
    if (!is_one_of(section, "edges arcs edgeslist arcslist matrix"))
      line.fail(fmt::format("the section {} is not supported", in_quotes(section)));
    if (is_word(section, "matrix")) cell_ = 0;
    if (const std::string_view word = take_word(rest); word.starts_with(':'))
      note_relation(word.size() > 1 ? word.substr(1) : take_word(rest), line);
  }

  void note_relation(std::string_view number, const Line& line) {
    if (const std::size_t before = relations_.size(); relations_.add(number) == 1 && before == 1)
      builder_.warn(place_at(line), "the network has several relations, which are read as one");
  }

  void note_times(std::string_view rest, const Line& line) {
    if (trimmed(rest).ends_with(']') && !std::exchange(has_times_, true))
      builder_.warn(place_at(line), "times in brackets are ignored, so all times are read as one");
  }

  Symbol take_vertex(std::string_view& rest, const Line& line) const {
    return static_cast<Symbol>(take_index(rest, line, names_.size(), "vertex"));
  }

  void name_vertex(std::string_view rest, const Line& line) {
    const Symbol vertex = take_vertex(rest, line);
    if (!names_[vertex].empty()) line.fail(fmt::format("vertex {} is named twice", vertex + 1));
    names_[vertex] = take_text(rest, line);
    note_times(rest, line);
  }

  void add_edges(std::string_view rest, const Line& line, bool directed, bool is_list) {
    if (std::string_view after = rest; take_word(after).ends_with(':')) {
      note_relation(rest.substr(0, rest.find(':')), line);
      rest = after;
    }
    const Symbol from = take_vertex(rest, line);
    while (is_list && !trimmed(rest).empty())
      builder_.add({from, take_vertex(rest, line), Builder::unweighted, place_at(line), directed});
    if (is_list) return;
    const Symbol to = take_vertex(rest, line);
    note_times(rest, line);
    // What follows the weight says how to draw the edge, and may come without one.
    const std::string_view word = take_text(rest, line);
    const bool has_weight =
        !word.starts_with('[') &&
        !is_one_of(word, "w c p s a ap l lp lr lphi lc la fos font h1 h2 a1 a2 k1 k2");
    builder_.add({from, to, builder_.weight(has_weight ? word : "", place_at(line)), place_at(line),
                  directed});
  }

  /// In a two-mode network, the rows are the first mode and the columns the second.
  [[nodiscard]] std::uint64_t columns() const { return names_.size() - first_mode_; }
  [[nodiscard]] std::uint64_t cells() const {
    return columns() * (first_mode_ > 0 ? first_mode_ : names_.size());
  }

  void add_cells(std::string_view rest, const Line& line) {
    std::uint64_t cell = cell_.value_or(0);
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest), ++cell) {
      if (cell == cells()) line.fail(fmt::format("the matrix has more than its {} cells", cells()));
      if (value_of(word) != "0")
        builder_.add({static_cast<Symbol>(cell / columns()),
                      static_cast<Symbol>(first_mode_ + cell % columns()),
                      builder_.weight(word, place_at(line)), place_at(line), first_mode_ == 0});
    }
    cell_ = cell;
  }

  void end_matrix(const Line& line) {
    if (cell_ && *cell_ < cells())
      line.fail(fmt::format("the matrix is cut off after {} of its {} cells", *cell_, cells()));
    cell_.reset();
  }

  Builder builder_{Listing::declared, line_place};
  std::vector<std::string> names_;
  std::size_t first_mode_ = 0;
  /// The next cell, while a matrix is read.
  std::optional<std::uint64_t> cell_;
  Symbols relations_;
  bool has_times_ = false;
};

}  // namespace
}  // namespace fewest::graph

namespace fewest {

bool looks_like_pajek(std::string_view text) {
  std::string_view rest = LineCursor(text, "%").next().value_or(Line()).text;
  const std::string_view word = take_word(rest);
  return graph::is_word(word, "*network") ||
         (graph::is_word(word, "*vertices") && parse_count(take_word(rest)));
}

GridReading read_pajek(std::string_view text, std::optional<std::size_t> which) {
  const std::vector<Line> lines = content_lines(text, "%");
  const auto networks = graph::networks_in(lines);
  GridReading reading =
      graph::Network().read(networks[graph::picked_graph(networks.size(), which)], text.size());
  graph::remark_on_pick(reading, networks.size(), which);
  return reading;
}

}  // namespace fewest
