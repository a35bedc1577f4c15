// Edge lists, as NetworkX, pandas, NumPy, R and Gephi write them and as people type them.
#include <fmt/core.h>

#include <algorithm>

#include "core/value.hpp"
#include "io/graphs/edge_columns.hpp"
#include "io/graphs/graph_builder.hpp"

namespace fewest::graph {
namespace {

constexpr std::size_t most_title_lines = 5;

bool is_marked(std::string_view text) { return text.starts_with('#') || text.starts_with('%'); }

/// As #red is. A mark that a space or another mark follows starts a comment.
bool is_marked_name(std::string_view text) {
  return text.size() > 1 && is_marked(text) && !is_space(text[1]) && !is_marked(text.substr(1));
}

std::span<const Line> sample_of(std::span<const Line> lines) {
  return lines.first(std::min<std::size_t>(lines.size(), 100));
}

/// Takes Excel's line "sep=;" off the top, if it is there.
std::string_view take_delimiter(std::vector<Line>& lines) {
  if (lines.size() < 2 || !is_one_of(lines[0].text.substr(0, 4), "sep=") ||
      lines[0].text.size() < 5)
    return delimiter_of(sample_of(lines));
  const std::string_view delimiter = lines[0].text.substr(4, 1);
  lines.erase(lines.begin());
  return delimiter;
}

/// Whether a field of the line is also on another line of the sample.
bool recurs(const Line& line, std::span<const Line> sample, std::string_view delimiter) {
  Fields own(delimiter);
  Fields fields(delimiter);
  own.split(line.text);
  for (const Line& other : sample)
    for (std::size_t i = 0;
         other.number != line.number && fields.split(other.text) && i < own.size(); ++i)
      if (!own[i].empty() && (own[i] == fields[0] || own[i] == fields[1])) return true;
  return false;
}

/// The index of a header such as source,target, which a title may stand above.
std::optional<std::size_t> header_in(std::span<const Line> sample, std::string_view delimiter) {
  Fields fields(delimiter);
  for (std::size_t i = 0; i + 1 < sample.size() && i <= most_title_lines; ++i)
    if (fields.split(sample[i].text) && names_the_ends(fields) &&
        (i == 0 || !recurs(sample[i], sample, delimiter)))
      return i;
  return std::nullopt;
}

/// Words above the edges, with a space where no name has one, or where every name is a number.
bool has_title(std::span<const Line> sample, std::string_view delimiter) {
  Fields top(delimiter);
  Fields fields(delimiter);
  if (sample.size() < 2 || !top.split(sample[0].text) || top.is_edge() || top.has_dictionary() ||
      !has_word(sample[0].text) || sample[0].text.find(" #") != std::string_view::npos ||
      recurs(sample[0], sample, delimiter))
    return false;
  const bool is_spaced = top.size() > 1 || top[0].find(' ') != std::string_view::npos;
  bool stands_out = true;
  for (const Line& line : sample.subspan(1)) {
    fields.split(line.text);
    if (fields.size() < 2 || (top.size() > 1 && (delimiter != " " || top.size() <= fields.size())))
      return false;
    for (const std::string_view name : {fields[0], fields[1]})
      stands_out &= is_spaced ? name.find(' ') == std::string_view::npos : !table::is_text(name);
  }
  if (!stands_out && top.size() == 1)
    ask("this line could be a title or a vertex", line_place(sample[0].number),
        {{"it is a title", {fmt::format("skip={}", sample[0].number)}},
         {"it is a vertex", {"skip=0"}}});
  return stands_out;
}

class EdgeList {
 public:
  EdgeList(std::string_view text, ReadOptions options)
      : options_(std::move(options)), bytes_(text.size()), lines_(content_lines(text)) {}

  GridReading read() {
    std::erase_if(lines_, [&](const Line& line) { return line.number <= options_.skip; });
    drop_comments();
    if (lines_.empty()) throw InputError("the file has no edges in it", line_place(1));
    fields_ = Fields(delimiter_ = take_delimiter(lines_));
    if (!options_.directed && trimmed(delimiter_).ends_with('>') &&
        !trimmed(delimiter_).starts_with('<'))
      options_.directed = true;
    std::size_t titles = 0;
    if (!options_.skip && options_.header != false) {
      const auto header = header_in(sample_of(lines_), delimiter_);
      titles = header ? *header
                      : static_cast<std::size_t>(!options_.header &&
                                                 has_title(sample_of(lines_), delimiter_));
    }
    const std::span<const Line> lines = std::span(lines_).subspan(titles);
    columns_ = columns_of(sample_of(lines), delimiter_, options_.header);
    if (columns_.type) options_.directed = options_.directed == true;
    graph_.facts = {.lists_vertices = false,
                    .is_complete = false,
                    .may_be_arcs = !options_.directed && !contains(delimiter_, "-")};
    graph_.edges.reserve(lines.size());
    for (const Line& line : lines.subspan(1)) line.blame([&] { add(line); });
    // What the first line is shows best against all the others.
    const std::string top = lines[0].blame([&] { return take_first_line(lines[0]); });
    if (graph_.edges.empty() && lines.size() > 1 && options_.header != false)
      ask("no line has two names", line_place(lines[0].number),
          {{"the graph has no edges", {"header=false"}}});
    lines_ = std::vector<Line>();
    return adjacency_matrix(std::move(graph_),
                            (titles > 0 ? "edge list under a title" : "edge list") + top, options_,
                            line_place);
  }

 private:
  /// SNAP and KONECT say in a comment what kind of graph follows.
  void heed(const Line& comment) {
    std::string_view rest = trimmed(comment.text).substr(1);
    std::string_view word = take_word(rest);
    word = word.substr(0, word.find_first_of(",;:."));
    if (is_one_of(word, "directed asym digraph"))
      graph_.hint_of_direction = static_cast<std::uint32_t>(comment.number);
    if (word == "bip")
      comment.fail(
          "the two sides of this graph are numbered apart: give every vertex its own name, and "
          "remove this line");
  }

  /// A line such as "#red tea" is an edge if some edge also ends in a name with a mark.
  void drop_comments() {
    std::vector<Line> doubtful;
    std::vector<Line> plain;
    std::erase_if(lines_, [&](const Line& line) {
      const std::string_view text = trimmed(line.text);
      if (is_marked(text) && plain.empty()) heed(line);
      if (is_marked_name(text)) doubtful.push_back(line);
      if (!is_marked(text) && plain.size() == sample_of(plain).size()) plain.push_back(line);
      return is_marked(text) && !is_marked_name(text);
    });
    if (doubtful.empty()) return;
    Fields fields(take_delimiter(plain.empty() ? doubtful : plain));
    const std::size_t width = !plain.empty() && fields.split(plain.back().text) ? fields.size() : 0;
    const auto fits = [&](const Line& line) {
      return fields.split(line.text) && !names_the_ends(fields) &&
             (fields.is_edge() || (width > 2 && fields.size() == width));
    };
    Symbols names;
    bool has_marked_names = false;
    for (const Line& line : lines_) {
      if (!fits(line)) continue;
      has_marked_names |= is_marked_name(fields[1]);
      for (std::size_t end = 0; end < 2 && !is_marked(fields[0]); ++end) names.add(fields[end]);
    }
    std::erase_if(lines_, [&](const Line& line) {
      if (!is_marked(trimmed(line.text))) return false;
      const bool is_edge = fits(line);
      if (has_marked_names) return !is_edge && fields.size() > 1;
      if (is_edge && names.find(fields[1]) && !names.find(fields[0].substr(1)))
        line.fail(
            "this could be a comment or an edge: put a space after its mark, or its first name in "
            "double quotes");
      return true;
    });
  }

  /// A search misses the cache three times. Most lists give a vertex's edges together, and most
  /// names are small numbers.
  Symbol vertex_named(std::string_view name) {
    if (!graph_.edges.empty() && graph_.ids[graph_.edges.back().from] == name)
      return graph_.edges.back().from;
    const std::size_t number = name[0] == '0' ? SIZE_MAX : parse_count(name).value_or(SIZE_MAX);
    if (number > 2 * lines_.size()) return graph_.ids.add(name);
    if (number >= by_number_.size()) by_number_.resize(number + 1, Symbols::absent);
    Symbol& vertex = by_number_[number];
    if (vertex == Symbols::absent) vertex = graph_.ids.add(name);
    return vertex;
  }

  void add(const Line& line) {
    if (!fields_.split(columns_.has_header ? line.text : trimmed(line.text)))
      line.fail("a quoted name has no closing quote");
    std::size_t size = fields_.size();
    // A comment may follow the edge.
    for (std::size_t i = 2; !columns_.has_header && i < size; ++i)
      if (fields_[i].starts_with('#')) size = i;
    if (size == 0) return;
    if (size > columns_.count || (fields_.has_dictionary() && size != 2) ||
        (!columns_.has_header && size == 3 && !is_number(fields_[2]) &&
         number_in(fields_[2]).empty()))
      line.fail(fmt::format(
          "{} is not {}: put a name with spaces in double quotes, and name every column in a "
          "header",
          in_quotes(trimmed(line.text)),
          columns_.has_header ? "what the header names" : "two names and perhaps a number"));
    const std::string_view from = fields_[columns_.from];
    const std::string_view to = fields_[columns_.to];
    if (from.empty() || (to.empty() && size > columns_.to))
      line.fail("a name is empty in " + in_quotes(trimmed(line.text)));
    if (delimiter_ != " " && to.find(" # ") != std::string_view::npos &&
        line.text.find('"') == std::string_view::npos)
      line.fail(in_quotes(to) +
                " could end in a comment: remove that, or put the name in double quotes");
    const Symbol start = vertex_named(from);
    graph_.facts.is_complete |= to.empty();
    if (to.empty()) return;
    const std::string_view type = columns_.type ? fields_[*columns_.type] : "";
    if (!type.empty() && !is_one_of(type, "directed undirected mutual"))
      line.fail("the type " + in_quotes(type) + " is neither Directed nor Undirected");
    for (const auto& [column, name] : columns_.attributes)
      if (column < size) graph_.edge_data.add(graph_.edges.size(), name, fields_[column]);
    if (fields_.has_dictionary()) fields_.add_dictionary(graph_.edges.size(), graph_.edge_data);
    graph_.edges.push_back(
        {start, vertex_named(to), static_cast<std::uint32_t>(line.number),
         type.empty() ? options_.directed == true : is_one_of(type, "directed")});
  }

  template <class Test>
  [[nodiscard]] bool all_names(Test test) const {
    for (Symbol name = 0; name < graph_.ids.size(); ++name)
      if (!test(graph_.ids[name])) return false;
    return graph_.ids.size() > 0;
  }

  void settle_header(const std::string& what, const std::string& otherwise) const {
    if (!options_.header)
      ask("this line could be " + what + " or " + otherwise, {},
          {{"it is " + what, {"header"}}, {"it is " + otherwise, {"header=false"}}});
  }

  /// Returns a remark on the line, unless it is an edge or a vertex like the others.
  std::string take_first_line(const Line& top) {
    fields_.split(top.text);
    if (options_.header != false && take_sizes(top)) return ", size line";
    const bool is_known = graph_.ids.find(fields_[0]) || graph_.ids.find(fields_[1]);
    if (columns_.has_header) {
      if (is_known && fields_.is_edge() && table::is_text(fields_[0]))
        settle_header("a header", "an edge");
      return ", header row";
    }
    // A header's words are no vertices, and an edge seldom stands alone in the first line only.
    const bool is_wordy = has_word(fields_[0]) && has_word(fields_[1]) &&
                          (delimiter_ != " " || is_marked(fields_[0]));
    if (!is_known && fields_.size() == 2 && !fields_.has_dictionary() &&
        graph_.ids.size() < 2 * graph_.edges.size() &&
        (is_wordy || is_one_of(fmt::format("{}-{}", fields_[0], fields_[1]), "u-v i-j x-y")))
      settle_header("a header", "an edge");
    add(top);
    return {};
  }

  /// Takes "vertices", "vertices edges" or "vertices vertices edges", if the lines below agree.
  bool take_sizes(const Line& top) {
    const std::size_t n = parse_count(fields_[0]).value_or(0);
    const std::size_t size = fields_.size();
    const std::size_t first = graph_.ids.find("0") ? 0 : 1;
    const bool counts_edges = size > 0 && parse_count(fields_[size - 1]) == graph_.edges.size();
    if (n == 0 || size > 3 || fields_.has_dictionary() || (size == 3 && fields_[1] != fields_[0]) ||
        (size > 1 && !counts_edges))
      return false;
    const bool is_numbered = all_names([&](std::string_view name) {
      return parse_count(name).value_or(SIZE_MAX) - first < n &&
             (name[0] != '0' || name.size() == 1);
    });
    const bool fits =
        is_numbered || (graph_.ids.size() <= n &&
                        all_names([](std::string_view name) { return !parse_count(name); }));
    if (size == 1 && !options_.header && (graph_.facts.is_complete || graph_.ids.find(fields_[0])))
      return false;
    if (fits || (size == 1 && counts_edges))
      settle_header("a size", size == 1 ? "a vertex" : "an edge");
    if (!fits) return false;
    if (!is_numbered && graph_.ids.size() < n)
      top.fail(
          fmt::format("{} vertices are declared, but only {} are named", n, graph_.ids.size()));
    require_vertex_count(n, bytes_, top);
    for (std::size_t i = 0; is_numbered && i < n; ++i) graph_.ids.add(std::to_string(first + i));
    return graph_.facts.is_complete = true;
  }

  ReadOptions options_;
  std::size_t bytes_;
  std::vector<Line> lines_;
  std::string_view delimiter_;
  Columns columns_;
  Graph graph_;
  std::vector<Symbol> by_number_;
  Fields fields_{" "};
};

}  // namespace
}  // namespace fewest::graph

bool fewest::has_edge_header(std::string_view text) {
  constexpr std::size_t prologue = 4096;
  std::vector<Line> lines = content_lines(text.substr(0, prologue), "#%");
  if (lines.empty()) return false;
  const std::string_view delimiter = graph::take_delimiter(lines);
  return graph::header_in(graph::sample_of(lines), delimiter).has_value();
}

fewest::GridReading fewest::read_edge_list(std::string_view text, bool directed,
                                           const ReadOptions& options) {
  ReadOptions told = options;
  if (directed) told.directed = true;
  return graph::EdgeList(text, std::move(told)).read();
}
