// Edge lists, as NetworkX, pandas, NumPy, R and Gephi write them and as people type them.
#include <fmt/core.h>

#include <algorithm>

#include "model/grid/value.hpp"
#include "read/graphs/edges/columns.hpp"
#include "read/graphs/edges/fields.hpp"
#include "read/graphs/graphs.hpp"
#include "read/tables/split.hpp"

namespace fewest::graph {
namespace {

Place place_at(const Line& line) { return static_cast<Place>(line.number); }

bool is_marked(std::string_view text) { return text.starts_with('#') || text.starts_with('%'); }
bool is_marked_line(const Line& line) { return is_marked(trimmed(line.text)); }

/// As #red is. A mark that a space or another mark follows starts a comment.
bool is_marked_name(std::string_view text) {
  return text.size() > 1 && is_marked(text) && !is_space(text[1]) && !is_marked(text.substr(1));
}

std::span<const Line> sample_of(std::span<const Line> lines) {
  return lines.first(std::min<std::size_t>(lines.size(), 100));
}

class EdgeList {
 public:
  EdgeList(std::string_view text, bool directed, std::optional<bool> decimal_comma)
      : decimal_comma_(decimal_comma),
        bytes_(text.size()),
        directed_(directed),
        lines_(content_lines(text)) {}

  GridReading read(std::optional<bool> header) {
    drop_comments();
    if (lines_.empty()) throw InputError("the file has no edges in it", line_place(1));
    delimiter_ = delimiter_of(sample_of(lines_));
    fields_ = Fields(delimiter_);
    if (!directed_ && trimmed(delimiter_).ends_with('>'))
      builder_.doubt_direction(place_at(lines_[0]), "an arrow is read as an undirected edge");
    columns_ = columns_of(sample_of(lines_), delimiter_, header);
    for (const Line& line : std::span(lines_).subspan(1)) add(line);

    // What the first line is shows best against all the others.
    const Line top = lines_.front();
    const bool is_size = header != false && take_sizes(top, header.has_value());
    if (!is_size && !header) doubt_first_line(top);
    if (!is_size && !columns_.has_header) add(top);
    if (builder_.edges().empty() && lines_.size() > 1)
      builder_.warn(place_at(top), "no line has two names, so the graph has no edges");
    lines_ = std::vector<Line>();

    std::vector<std::string> names;
    names.reserve(names_.size());
    for (Symbol name = 0; name < names_.size(); ++name) names.emplace_back(names_[name]);
    GridReading reading = builder_.finish(std::move(names), "edge list");
    if (is_size || columns_.has_header)
      reading.remarks.emplace_back(is_size ? "size line" : "header row");
    return reading;
  }

 private:
  /// SNAP and KONECT say in a comment what kind of graph follows.
  void heed(const Line& comment) {
    std::string_view rest = trimmed(comment.text).substr(1);
    std::string_view word = take_word(rest);
    word = word.substr(0, word.find_first_of(",;:."));
    if (!directed_ && is_one_of(word, "directed asym digraph"))
      builder_.doubt_direction(place_at(comment), "this comment is not obeyed");
    if (word == "bip")
      builder_.warn(place_at(comment),
                    "the graph has two sides, but a name on both of them is read as one vertex");
  }

  /// A line such as "#red tea" is an edge if some edge also ends in a name with that mark.
  void drop_comments() {
    std::vector<Line> doubtful;
    std::vector<Line> plain;
    std::erase_if(lines_, [&](const Line& line) {
      if (!is_marked_line(line)) {
        if (plain.size() == sample_of(plain).size()) plain.push_back(line);
        return false;
      }
      if (plain.empty() && line.number < 10) heed(line);
      if (is_marked_name(trimmed(line.text))) doubtful.push_back(line);
      return !is_marked_name(trimmed(line.text));
    });
    if (doubtful.empty()) return;
    Fields fields(delimiter_of(sample_of(plain.empty() ? doubtful : plain)));
    if (!plain.empty()) fields.split(plain.back().text);
    const std::size_t width = fields.size();
    const auto fits = [&](const Line& line) {
      return fields.split(line.text) && !names_the_ends(fields[0], fields[1]) &&
             (fields.is_edge() ||
              (width > 2 && fields.size() == width && !table::is_text(fields[width - 1])) ||
              is_one_of(fields[2], "directed undirected"));
    };
    std::string marks;
    for (const Line& line : lines_)
      if (fits(line) && is_marked_name(fields[1]) && marks.find(fields[1][0]) == std::string::npos)
        marks += fields[1][0];
    bool is_warned = false;
    std::erase_if(lines_, [&](const Line& line) {
      if (!is_marked_line(line)) return false;
      const bool is_edge = fits(line);
      if (marks.find(trimmed(line.text)[0]) != std::string::npos && (is_edge || fields.size() == 1))
        return false;
      if (is_edge && !std::exchange(is_warned, true))
        builder_.warn(place_at(line),
                      fmt::format("this line is skipped as a comment, but could be an edge from {} "
                                  "to {}; if so, put such names in double quotes",
                                  in_quotes(fields[0]), in_quotes(fields[1])));
      return true;
    });
  }

  [[noreturn]] void refuse_fields(const Line& line) const {
    line.fail(fmt::format(
        "{} is not {}: {}", in_quotes(trimmed(line.text)),
        columns_.has_header ? "what the header names" : "two names and perhaps a number",
        delimiter_ == spaces
            ? "put a name with spaces in double quotes, and name other columns in a header"
            : "name every column in a header"));
  }

  [[nodiscard]] bool is_directed(const Line& line) const {
    const std::string_view type = columns_.type ? fields_[*columns_.type] : "";
    if (type.empty()) return directed_;
    if (!is_one_of(type, "directed undirected mutual"))
      line.fail(fmt::format("the type {} is neither Directed nor Undirected", in_quotes(type)));
    return is_word(type, "directed");
  }

  [[nodiscard]] std::optional<std::string> without_comma(std::string_view text,
                                                         const Line& line) const {
    auto number = table::with_decimal_point(text);
    if (!number || decimal_comma_ == true) return number;
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    const std::size_t comma = digits.find(',');
    if (comma == 0 || comma > 3 || digits.size() != comma + 4 || digits[0] == '0') return number;
    if (!decimal_comma_)
      line.fail(
          fmt::format("the comma in {} could mark decimals or thousands: give `decimal=comma` or "
                      "`decimal=point`",
                      in_quotes(text)));
    std::erase(*number, '.');
    return number;
  }

  Symbol weight(const Line& line, std::size_t size) {
    attributes_.clear();
    for (const auto& [column, name] : columns_.attributes) {
      if (column >= size) break;
      std::string_view value = fields_[column];
      if (is_word(name, "weight"))
        if (auto number = without_comma(value, line)) value = number_ = std::move(*number);
      if (!columns_.has_header && !is_number(value) && table::is_text(without_numpy_type(value)))
        refuse_fields(line);
      attributes_.push_back({name, value});
    }
    if (!fields_.dictionary().empty()) {
      if (size != 2) refuse_fields(line);
      append_attributes(fields_.dictionary(), line, attributes_);
    }
    return builder_.weight_among(attributes_, place_at(line));
  }

  void add(const Line& line) {
    if (!fields_.split(columns_.has_header ? line.text : trimmed(line.text)))
      line.fail("a quoted name has no closing quote");
    std::size_t size = fields_.size();
    // A comment may follow the edge.
    for (std::size_t i = 2; !columns_.has_header && i < size; ++i)
      if (fields_[i].starts_with('#')) size = i;
    if (size == 0) return;
    if (size > columns_.count) refuse_fields(line);
    const std::string_view from = fields_[columns_.from];
    const std::string_view to = fields_[columns_.to];
    if (from.empty() || (to.empty() && (size > columns_.to || !fields_.dictionary().empty())))
      line.fail(fmt::format("a name is empty in {}", in_quotes(trimmed(line.text))));
    if (delimiter_ != spaces && to.find(" # ") != std::string_view::npos &&
        !std::exchange(has_doubted_name_, true))
      builder_.warn(place_at(line), fmt::format("all of {} is read as a name", in_quotes(to)));
    const Symbol start = names_.add(from);
    if (!to.empty())
      builder_.add({start, names_.add(to), weight(line, size), place_at(line), is_directed(line)});
  }

  /// Takes "vertices edges" or "vertices vertices edges" if it agrees with the lines below.
  bool take_sizes(const Line& top, bool is_told) {
    const std::vector<std::size_t> sizes = sizes_on(top);
    if (sizes.empty() || names_.size() == 0) return false;
    const std::size_t n = sizes.front();
    const std::size_t edges = builder_.edges().size();
    bool is_numbered = true;
    bool fits = names_.size() <= n;
    const std::size_t first = names_.find("0") ? 0 : 1;
    for (Symbol name = 0; name < names_.size(); ++name) {
      const auto number = parse_count(names_[name]);
      is_numbered &= number && (names_[name][0] != '0' || names_[name].size() == 1);
      fits &= !number || *number - first < n;
    }
    if (sizes.size() == 1 && !is_told) {
      if ((fits || n == edges) && !names_.find(fields_[0]) && edges + 1 == lines_.size())
        builder_.warn(place_at(top),
                      fmt::format("{} is read as a vertex without edges; if it is a size, give "
                                  "`header`, and else `header=false`",
                                  n));
      return false;
    }
    if (!fits || (sizes.size() > 1 && sizes.back() != edges)) return false;
    if (!is_told)
      builder_.warn(
          place_at(top),
          fmt::format("this line is read as a size, {} vertices and {}; if it is an edge, "
                      "give `header=false`, and else `header`",
                      n, counted(edges, "edge")));
    if (!is_numbered && names_.size() < n)
      top.fail(fmt::format("{} vertices are declared, but only {} are named", n, names_.size()));
    top.blame([&] { require_vertex_count(n, bytes_); });
    for (std::size_t i = 0; is_numbered && i < n; ++i) names_.add(std::to_string(first + i));
    return true;
  }

  std::vector<std::size_t> sizes_on(const Line& top) {
    fields_.split(top.text);
    if (fields_.size() > 3 || !fields_.dictionary().empty()) return {};
    std::vector<std::size_t> sizes;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      const auto size = parse_count(fields_[i]);
      if (!size || (i == 1 && fields_.size() == 3 && *size != sizes[0])) return {};
      sizes.push_back(*size);
    }
    return sizes;
  }

  /// A header's words are no vertices, and an edge seldom stands alone in the first line only.
  void doubt_first_line(const Line& top) {
    fields_.split(top.text);
    const std::string_view from = fields_[0];
    const std::string_view to = fields_[1];
    const bool recurs = names_.find(from) || names_.find(to);
    if (columns_.has_header && recurs && !from.empty() && table::is_text(from))
      builder_.warn(place_at(top),
                    fmt::format("this line is read as a header, but could be an edge "
                                "from {} to {}; give `header` or `header=false`",
                                in_quotes(from), in_quotes(to)));
    if (columns_.has_header || recurs || fields_.size() != 2 || !fields_.dictionary().empty())
      return;
    const bool is_usual = is_one_of(fmt::format("{}-{}", from, to), "u-v i-j x-y");
    const bool is_wordy =
        has_word(from) && has_word(to) && (delimiter_ != spaces || is_marked(from));
    if ((is_usual || is_wordy) && names_.size() < 2 * builder_.edges().size())
      builder_.warn(place_at(top),
                    fmt::format("this line is read as an edge, but {} and {} are on no other line; "
                                "give `header` to skip it, or `header=false`",
                                in_quotes(from), in_quotes(to)));
  }

  std::optional<bool> decimal_comma_;
  std::size_t bytes_;
  bool directed_;
  std::vector<Line> lines_;
  std::string_view delimiter_;
  Columns columns_;
  Symbols names_;
  Builder builder_{Listing::bare, line_place};
  bool has_doubted_name_ = false;
  /// These three serve one line at a time.
  Fields fields_{spaces};
  std::vector<Attribute> attributes_;
  std::string number_;
};

}  // namespace
}  // namespace fewest::graph

namespace fewest {

GridReading read_edge_list(std::string_view text, bool directed, const ReadOptions& options) {
  return graph::EdgeList(text, directed, options.decimal_comma).read(options.header);
}

}  // namespace fewest
