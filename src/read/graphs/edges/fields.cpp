#include "read/graphs/edges/fields.hpp"

#include <algorithm>

#include "read/tables/split.hpp"

namespace fewest::graph {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_name_byte(char c) { return is_letter(c) || is_digit(c) || (c & 0x80) != 0; }

std::size_t dictionary_start(std::string_view line) {
  if (!line.ends_with('}')) return nowhere;
  std::size_t start = std::min(line.find("{'", 1), line.find("{\"", 1));
  if (start == nowhere && line.size() > 2 && line.ends_with("{}")) start = line.size() - 2;
  return start;
}

/// Just past the bracket that closes the one at `start`; `start` if none does soon.
std::size_t tuple_end(std::string_view line, std::size_t start) {
  constexpr std::size_t longest = 256;
  std::size_t depth = 0;
  for (std::size_t i = start; i < std::min(line.size(), start + longest); ++i) {
    depth += line[i] == '(' ? 1 : 0;
    if (line[i] == ')' && --depth == 0) return i + 1;
  }
  return start;
}

std::size_t quote_end(std::string_view line, std::size_t start) {
  for (std::size_t i = start + 1; (i = line.find('"', i)) != nowhere; i += 2)
    if (i + 1 == line.size() || line[i + 1] != '"') return i + 1;
  return nowhere;
}

/// Removes and returns a Python expression, up to the `stop` that is outside quotes and brackets.
std::string_view take_expression(std::string_view& text, char stop) {
  std::size_t end = 0;
  char quote = 0;
  for (std::ptrdiff_t depth = 0; end < text.size(); ++end) {
    const char c = text[end];
    if (quote != 0 && c == '\\')
      ++end;
    else if (quote != 0)
      quote = c == quote ? '\0' : quote;
    else if (c == '\'' || c == '"')
      quote = c;
    else if (c == '(' || c == '[' || c == '{')
      ++depth;
    else if (c == ')' || c == ']' || c == '}')
      --depth;
    else if (c == stop && depth == 0)
      break;
  }
  const std::string_view value = trimmed(text.substr(0, end));
  text.remove_prefix(std::min(end + 1, text.size()));
  const bool is_string =
      value.size() > 1 && (value[0] == '\'' || value[0] == '"') && value.back() == value[0];
  return is_string ? value.substr(1, value.size() - 2) : value;
}

template <class Test>
std::size_t lines_where(std::span<const Line> sample, std::string_view delimiter, Test test) {
  Fields fields(delimiter);
  return static_cast<std::size_t>(std::ranges::count_if(sample, [&](const Line& line) {
    fields.split(line.text);
    return test(fields);
  }));
}

bool divides_most(std::span<const Line> sample, std::string_view delimiter) {
  return 2 * lines_where(sample, delimiter, [](const Fields& f) { return f.size() > 1; }) >=
         sample.size();
}

/// The first line may be a header.
bool gives_edges(std::span<const Line> sample, std::string_view delimiter) {
  const auto body = sample.subspan(sample.size() > 1 ? 1 : 0);
  return divides_most(sample, delimiter) && lines_where(body, delimiter, [](const Fields& f) {
                                              return f.is_edge() ||
                                                     (f.size() == 1 && f.dictionary().empty());
                                            }) == body.size();
}

/// NetworkX puts its delimiter before the dictionary too.
std::optional<std::string_view> delimiter_before_dictionary(std::span<const Line> sample) {
  constexpr std::size_t longest = 8;
  const std::string_view line = trimmed(sample.front().text);
  const std::size_t start = dictionary_start(line);
  if (start == nowhere) return std::nullopt;
  for (std::size_t size = std::min(longest, start / 2); size > 0; --size) {
    const std::string_view delimiter = line.substr(start - size, size);
    if ((size == 1 || !std::ranges::any_of(delimiter, is_name_byte)) &&
        lines_where(sample, delimiter, [](const Fields& f) { return f.is_edge(); }) ==
            sample.size())
      return delimiter;
  }
  return std::nullopt;
}

/// The runs of marks in a line that could divide names, as in a|b, a::b and a -> b.
std::vector<std::string_view> marks_in(std::string_view line) {
  constexpr std::string_view marks = " |:->=<~/&@!$^*+\\\x1f";
  line = trimmed(line).substr(0, table::sample_bytes);
  std::vector<std::string_view> runs;
  for (std::size_t end = 1, start = 0; (start = line.find_first_of(marks, end)) != nowhere;) {
    end = std::min(line.find_first_not_of(marks, start), line.size());
    std::string_view run = line.substr(start, end - start);
    if (run.size() > 1 && run.ends_with('-') && !run.starts_with('-') && end < line.size() &&
        is_digit(line[end]))
      run.remove_suffix(1);
    if (!trimmed(run).empty()) runs.push_back(run);
  }
  // A hyphen is more often part of a name.
  std::ranges::stable_partition(runs, [](std::string_view run) { return run != "-"; });
  return runs;
}

}  // namespace

std::size_t Fields::field_end(std::string_view line, std::size_t start) const {
  std::size_t i = start < line.size() && line[start] == '"' ? quote_end(line, start) : start;
  const bool by_spaces = delimiter_ == spaces;
  while (i < line.size()) {
    if (by_spaces ? is_space(line[i])
                  : line[i] == delimiter_[0] && line.substr(i).starts_with(delimiter_))
      break;
    std::size_t next = i + 1;
    if (line[i] == '(' && (i == start || !is_name_byte(line[i - 1])))
      next = std::max(next, tuple_end(line, i));
    // While the delimiter is in doubt, this may be the next field.
    if (line[i] == '"' && (line[i - 1] == ' ' || line[i - 1] == '\t' || line[i - 1] == '|'))
      if (const std::size_t end = quote_end(line, i); end != nowhere) next = end;
    i = next;
  }
  return i;
}

void Fields::drop_quotes(std::size_t bytes) {
  unquoted_.clear();
  unquoted_.reserve(bytes);
  for (std::string_view& field : fields_) {
    if (!table::is_quoted(field)) continue;
    const std::size_t start = unquoted_.size();
    unquoted_ += table::unquoted(field);
    field = std::string_view(unquoted_).substr(start);
  }
}

bool Fields::split(std::string_view line) {
  fields_.clear();
  const std::string_view content = trimmed(line);
  const std::size_t dictionary = dictionary_start(content);
  dictionary_ = dictionary == nowhere ? "" : content.substr(dictionary);
  // A tab at the start leaves an empty field, as over pandas' index.
  line = dictionary == nowhere && delimiter_ == "\t" ? line : content.substr(0, dictionary);
  bool has_quotes = false;
  for (std::size_t start = 0; start < line.size();) {
    while (start < line.size() && is_space(line[start]) &&
           (line[start] != '\t' || delimiter_ != "\t"))
      ++start;
    const std::size_t end = field_end(line, start);
    if (end == nowhere) return false;
    fields_.push_back(trimmed(line.substr(start, end - start)));
    has_quotes |= fields_.back().starts_with('"');
    start = end + delimiter_.size();
  }
  if (has_quotes) drop_quotes(line.size());
  while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
  return true;
}

bool Fields::is_edge() const {
  if (size() < 2 || fields_[0].empty() || fields_[1].empty()) return false;
  return size() == 2 || (size() == 3 && dictionary_.empty() && !table::is_text(fields_[2]));
}

std::string_view delimiter_of(std::span<const Line> sample) {
  if (const auto delimiter = delimiter_before_dictionary(sample)) return *delimiter;
  // As in "a b 0,5" and "0,0 0,1".
  const auto commas_are_inside = [](const Fields& f) {
    if (f.size() == 3 && table::with_decimal_point(f[2])) return !f[1].ends_with(',');
    return f.is_edge() && table::with_decimal_point(f[0]) && table::with_decimal_point(f[1]);
  };
  for (const std::string_view delimiter : {"\t", ";", ","})
    if (divides_most(sample, delimiter) &&
        (delimiter != "," || 2 * lines_where(sample, spaces, commas_are_inside) < sample.size()))
      return delimiter;
  const bool spaces_fit = gives_edges(sample, spaces);
  for (const std::string_view marks : marks_in(sample.back().text))
    if ((!spaces_fit || marks.ends_with(' ')) && gives_edges(sample, marks)) return marks;
  return !spaces_fit && divides_most(sample, "|") ? "|" : spaces;
}

void append_attributes(std::string_view dictionary, const Line& line,
                       std::vector<Attribute>& attributes) {
  for (std::string_view rest = trimmed(dictionary.substr(1, dictionary.size() - 2));
       !rest.empty();) {
    const std::string_view name = take_expression(rest, ':');
    if (rest.empty()) line.fail("the attribute " + in_quotes(name) + " has no value");
    attributes.push_back({name, take_expression(rest, ',')});
  }
}

}  // namespace fewest::graph
