#include "io/graphs/edge_fields.hpp"

#include <algorithm>

namespace fewest::graph {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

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

/// Joins the fields of each tuple again.
void join_tuples(table::Fields& fields) {
  std::size_t kept = 0;
  for (std::size_t first = 0, last = 0; first < fields.size(); first = ++last) {
    const auto opened = [&] {
      return std::ranges::count(fields[last], '(') - std::ranges::count(fields[last], ')');
    };
    std::ptrdiff_t depth = fields[first].starts_with('(') ? opened() : 0;
    for (; depth > 0 && ++last < std::min(fields.size(), first + 64);) depth += opened();
    if (depth > 0) last = first;
    fields[kept++] = {fields[first].data(), fields[last].data() + fields[last].size()};
  }
  fields.resize(kept);
}

template <class Test>
std::size_t lines_where(std::span<const Line> sample, std::string_view delimiter, Test test) {
  Fields fields(delimiter);
  return static_cast<std::size_t>(std::ranges::count_if(
      sample, [&](const Line& line) { return fields.split(line.text) && test(fields); }));
}

/// The first run of marks in a line that could divide names, as in a|b, a::b and a -> b.
std::string_view marks_in(std::string_view line) {
  constexpr std::string_view marks = " |:->=<~/&@!$^*+\\\x1f";
  std::string_view hyphen;
  for (std::size_t end = 1, start = 0; (start = line.find_first_of(marks, end)) != nowhere;) {
    end = std::min(line.find_first_not_of(marks, start), line.size());
    const std::string_view run = line.substr(start, end - start);
    // A hyphen is more often part of a name.
    if (run == "-") hyphen = run;
    if (run != "-" && !trimmed(run).empty()) return run;
  }
  return hyphen;
}

}  // namespace

bool Fields::drop_quotes() {
  unquoted_.clear();
  for (std::string_view& field : fields_)
    if (table::is_quoted(field))
      field = unquoted_.emplace_back(table::unquoted(field));
    else if ((field.starts_with('"') || field.find(" \"") != nowhere) &&
             std::ranges::count(field, '"') % 2 == 1)
      return false;
  return true;
}

bool Fields::split(std::string_view line) {
  std::size_t start = nowhere;
  if (const std::string_view content = trimmed(line); content.ends_with('}'))
    start = std::min({line.find("{'", 1), line.find("{\"", 1),
                      content.ends_with("{}") ? line.rfind('{') : nowhere});
  dictionary_ = start == nowhere ? "" : trimmed(line.substr(start));
  line = line.substr(0, start);
  if (delimiter_.size() > 1) {
    tabbed_.clear();
    for (std::size_t end = 0; (end = line.find(delimiter_)) != nowhere;
         line.remove_prefix(end + delimiter_.size()))
      tabbed_.append(line.substr(0, end)) += '\t';
    line = tabbed_.append(line);
  }
  bool is_sound = table::split(line, delimiter_.size() > 1 ? '\t' : delimiter_[0], fields_);
  if (line.find('(') != nowhere) join_tuples(fields_);
  if (line.find('"') != nowhere) is_sound &= drop_quotes();
  while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
  return is_sound;
}

bool Fields::is_edge() const {
  if (size() < 2 || fields_[0].empty() || fields_[1].empty()) return false;
  return size() == 2 || (size() == 3 && dictionary_.empty() && !number_in(fields_[2]).empty());
}

void Fields::add_dictionary(std::size_t edge, Attributes& attributes) const {
  for (std::string_view rest = trimmed(dictionary_.substr(1, dictionary_.size() - 2));
       !rest.empty();) {
    const std::string_view name = take_expression(rest, ':');
    if (rest.empty()) throw InputError("the attribute " + in_quotes(name) + " has no value");
    attributes.add(edge, name, take_expression(rest, ','));
  }
}

std::string_view delimiter_of(std::span<const Line> sample) {
  // The first line may be a header or a title.
  const auto body = sample.subspan(sample.size() > 1 ? 1 : 0);
  const auto divides_most = [&](std::string_view delimiter) {
    return 2 * lines_where(sample, delimiter, [](const Fields& f) { return f.size() > 1; }) >=
           sample.size();
  };
  const auto gives_edges = [&](std::string_view delimiter) {
    return divides_most(delimiter) && lines_where(body, delimiter, [](const Fields& f) {
                                        return f.is_edge() ||
                                               (f.size() == 1 && !f.has_dictionary());
                                      }) == body.size();
  };
  // As in "a b 0,5" and "0,0 0,1".
  const auto commas_are_inside = [](const Fields& f) {
    if (f.size() == 3 && table::with_decimal_point(f[2])) return !f[1].ends_with(',');
    return f.is_edge() && table::with_decimal_point(f[0]) && table::with_decimal_point(f[1]);
  };
  for (const std::string_view delimiter : {"\t", ";", ","})
    if (divides_most(delimiter) &&
        (delimiter != "," || 2 * lines_where(sample, " ", commas_are_inside) < sample.size()))
      return delimiter;
  const bool spaces_fit = gives_edges(" ");
  const std::string_view marks = marks_in(trimmed(sample.back().text));
  if (!marks.empty() && (!spaces_fit || marks.ends_with(' ')) && gives_edges(marks)) return marks;
  return !spaces_fit && divides_most("|") ? "|" : " ";
}

}  // namespace fewest::graph
