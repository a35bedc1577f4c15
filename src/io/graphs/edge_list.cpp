// Edge lists, as NetworkX, pandas, NumPy, R and Gephi write them and as people type them.
#include "io/graphs/edge_layout.hpp"

namespace fewest {
namespace {

bool is_marked(std::string_view text) { return text.starts_with('#') || text.starts_with('%'); }

/// As #red is. A mark that a space or another mark follows starts a comment.
bool is_marked_name(std::string_view text) {
  return text.size() > 1 && is_marked(text) && !is_space(text[1]) && !is_marked(text.substr(1));
}

/// Any value as Python prints it, up to the `stop` that is outside quotes and brackets.
std::string_view take_expression(std::string_view& text, char stop) {
  std::size_t end = 0;
  for (int depth = 0; end < text.size() && (depth > 0 || text[end] != stop); ++end) {
    const char c = text[end];
    depth += int{contains("([{<", c)} - int{contains(")]}>", c)};
    while (contains("'\"", c) && ++end < text.size() && text[end] != c) end += text[end] == '\\';
  }
  const std::string_view value = trimmed(text.substr(0, end));
  text.remove_prefix(std::min(end + 1, text.size()));
  const bool is_string = value.size() > 1 && contains("'\"", value[0]) && value.back() == value[0];
  return is_string ? value.substr(1, value.size() - 2) : value;
}

struct EdgeList : graph::Graph {
  ReadOptions options;
  std::string_view file;
  std::vector<Line> lines = content_lines(file);
  graph::EdgeFields row = {};
  graph::EdgeColumns columns = {};
  std::vector<Symbol> by_number = {};

  GridReading read() {
    drop_comments();
    if (lines.empty()) refuse_at(line_place(1), "the file has no edges in it");
    const std::string_view mark = row.delimiter = graph::take_delimiter(lines);
    if (!options.directed && trimmed(mark).ends_with('>') && !trimmed(mark).starts_with('<'))
      options.directed = true;
    const std::size_t titles = options.skip ? 0 : graph::titles_in(lines, mark, options.header);
    const table::Lines own = std::span(lines).subspan(titles);
    columns = graph::columns_of(own, mark, options.header);
    if (columns.type != SIZE_MAX) options.directed = options.directed == true;
    facts = {false, false, !options.directed && !contains(mark, '-')};
    edges.reserve(own.size());
    for (const Line& line : own.subspan(1)) line.blame([&] { add(line); });
    // What the first line is shows best against all the others.
    const std::string top = own[0].blame([&] { return take_first_line(own[0]); });
    if (edges.empty() && own.size() > 1 && options.header != false)
      ask("no line has two names", {{"the graph has no edges", {"header=false"}}},
          line_place(own[0].number));
    lines = std::vector<Line>();
    return adjacency_matrix(std::move(*this),
                            (titles > 0 ? "edge list under a title" : "edge list") + top, options,
                            line_place);
  }

  /// SNAP and KONECT say in a comment what kind of graph follows.
  void heed(const Line& comment) {
    const auto words = parts_of(trimmed(comment.text).substr(1, 100), " \t,;:.");
    if (!words.empty() && is_one_of(words[0], "directed asym digraph"))
      hint_of_direction = comment.number;
    if (!words.empty() && words[0] == "bip")
      comment.fail(
          "the two sides of this graph are numbered apart: give every vertex its own name, and "
          "remove this line");
  }

  /// A line such as "#red tea" is an edge if some edge also ends in a name with a mark.
  void drop_comments() {
    std::vector<Line> doubtful;
    std::vector<Line> plain;
    std::erase_if(lines, [&](const Line& line) {
      const std::string_view text = trimmed(line.text);
      if (is_marked(text) && plain.empty()) heed(line);
      if (is_marked_name(text)) doubtful.push_back(line);
      if (!is_marked(text) && plain.size() <= 100) plain.push_back(line);
      return is_marked(text) && !is_marked_name(text);
    });
    if (doubtful.empty()) return;
    row.delimiter = graph::take_delimiter(plain.empty() ? doubtful : plain);
    const std::size_t width = !plain.empty() && row.split(plain.back()) ? row.size() : 0;
    const auto fits = [&](const Line& line) {
      return row.split(line) && !row.names_the_ends() &&
             (row.is_edge() || (width > 2 && row.size() == width));
    };
    Symbols names;
    bool has_marked_names = false;
    for (const Line& line : lines) {
      if (!fits(line)) continue;
      has_marked_names |= is_marked_name(row[1]);
      for (std::size_t end = 0; end < 2 && !is_marked(row[0]); ++end) names.add(row[end]);
    }
    std::erase_if(lines, [&](const Line& line) {
      if (!is_marked(trimmed(line.text))) return false;
      if (has_marked_names) return !fits(line) && row.size() > 1;
      if (!fits(line) || !names.find(row[1]) || names.find(row[0].substr(1))) return true;
      line.fail(
          "this could be a comment or an edge: put a space after its mark, or its first name in "
          "double quotes");
    });
  }

  /// A search misses the cache three times. Most lists give a vertex's edges together, and most
  /// names are small numbers.
  Symbol vertex_named(std::string_view name) {
    if (!edges.empty() && ids[edges.back().from] == name) return edges.back().from;
    const std::size_t number = name[0] == '0' ? SIZE_MAX : parse_count(name).value_or(SIZE_MAX);
    if (number > 2 * lines.size()) return ids.add(name);
    if (number >= by_number.size()) by_number.resize(number + 1, Symbols::absent);
    if (by_number[number] == Symbols::absent) by_number[number] = ids.add(name);
    return by_number[number];
  }

  void add(const Line& line) {
    const std::string_view text = trimmed(line.text);
    if (!row.split({columns.has_header ? line.text : text}))
      refuse("a quoted name has no closing quote");
    // A comment may follow the edge.
    for (std::size_t i = 2; !columns.has_header && i < row.size(); ++i)
      if (row[i].starts_with('#')) row.fields.resize(i);
    if (row.size() == 0) return;
    if (row.size() > columns.count || (!row.dictionary.empty() && row.size() != 2) ||
        (!columns.has_header && row.size() == 3 && !is_number(row[2]) &&
         graph::number_in(row[2]).empty()))
      refuse(
          "{} is not {}: put a name with spaces in double quotes, and name every column in a "
          "header",
          in_quotes(text),
          columns.has_header ? "what the header names" : "two names and perhaps a number");
    const std::string_view to = row[columns.to];
    if (row[columns.from].empty() || (to.empty() && row.size() > columns.to))
      refuse("a name is empty in {}", in_quotes(text));
    if (contains(to, " # ") && !contains(text, '"'))
      refuse("{} could end in a comment: remove that, or put the name in double quotes",
             in_quotes(to));
    const Symbol start = vertex_named(row[columns.from]);
    facts.is_complete |= to.empty();
    if (to.empty()) return;
    const std::string_view type = row[columns.type];
    if (!type.empty() && !is_one_of(type, "directed undirected mutual"))
      refuse("the type {} is neither Directed nor Undirected", in_quotes(type));
    for (const auto& [column, name] : columns.attributes)
      edge_data.add(edges.size(), name, row[column]);
    if (!row.dictionary.empty())
      add_dictionary(trimmed(row.dictionary.substr(1, row.dictionary.size() - 2)));
    edges.push_back({start, vertex_named(to), line.number,
                     type.empty() ? options.directed == true : is_one_of(type, "directed")});
  }

  void add_dictionary(std::string_view items) {
    while (!items.empty()) {
      const std::string_view name = take_expression(items, ':');
      if (items.empty()) refuse("the attribute {} has no value", in_quotes(name));
      edge_data.add(edges.size(), name, take_expression(items, ','));
    }
  }

  void settle_header(const std::string& what, const std::string& otherwise) const {
    if (!options.header)
      ask("this line could be " + what + " or " + otherwise,
          {{"it is " + what, {"header"}}, {"it is " + otherwise, {"header=false"}}});
  }

  /// Returns a remark on the line, unless it is an edge or a vertex like the others.
  std::string take_first_line(const Line& top) {
    row.split(top);
    if (options.header != false && take_sizes()) return ", size line";
    const bool is_known = ids.find(row[0]) || ids.find(row[1]);
    // A header's words are no vertices, and an edge seldom stands alone in the first line only.
    const bool is_wordy =
        (has_word(row[0]) && has_word(row[1]) && (row.delimiter != " " || is_marked(row[0]))) ||
        is_one_of(fmt::format("{}-{}", row[0], row[1]), "u-v i-j x-y");
    if (columns.has_header ? is_known && row.is_edge() && table::is_text(row[0])
                           : !is_known && is_wordy && row.size() == 2 && row.dictionary.empty() &&
                                 ids.size() < 2 * edges.size())
      settle_header("a header", "an edge");
    if (!columns.has_header) add(top);
    return columns.has_header ? ", header row" : "";
  }

  /// Takes "vertices", "vertices edges" or "vertices vertices edges", if the lines below agree.
  bool take_sizes() {
    const std::size_t n = parse_count(row[0]).value_or(0);
    const bool is_alone = row.size() == 1;
    const bool counts_edges = parse_count(row[row.size() - 1]) == edges.size();
    if (n == 0 || row.size() > 3 || !row.dictionary.empty() ||
        (row.size() == 3 && row[1] != row[0]) ||
        (is_alone ? !options.header && (facts.is_complete || ids.find(row[0])) : !counts_edges))
      return false;
    const std::size_t first = ids.find("0") ? 0 : 1;
    bool is_numbered = ids.size() > 0;
    bool is_named = is_numbered && ids.size() <= n;
    for (Symbol id = 0; id < ids.size(); ++id) {
      is_numbered &= parse_count(ids[id]).value_or(SIZE_MAX) - first < n && !is_padded(ids[id]);
      is_named &= !parse_count(ids[id]);
    }
    if (is_numbered || is_named || (is_alone && counts_edges))
      settle_header("a size", is_alone ? "a vertex" : "an edge");
    if (!is_numbered && !is_named) return false;
    if (is_named && ids.size() < n)
      refuse("{} vertices are declared, but only {} are named", n, ids.size());
    graph::require_vertex_count(n, file.size());
    for (std::size_t i = 0; is_numbered && i < n; ++i) ids.add(std::to_string(first + i));
    return facts.is_complete = true;
  }
};

}  // namespace

GridReading read_edge_list(std::string_view text, const ReadOptions& options) {
  return EdgeList{{}, options, text}.read();
}

}  // namespace fewest
