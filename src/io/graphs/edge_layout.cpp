#include "io/graphs/edge_layout.hpp"

namespace fewest {

namespace graph {
namespace {

using table::is_text, table::Lines;
using Rows = std::span<const EdgeFields>;

void join_tuples(table::Fields& fields) {
  std::size_t kept = 0;
  for (std::size_t first = 0, last = 0; first < fields.size(); first = ++last) {
    const auto opened = [&] {
      return std::ranges::count(fields[last], '(') - std::ranges::count(fields[last], ')');
    };
    std::ptrdiff_t depth = fields[first].starts_with('(') ? opened() : 0;
    while (depth > 0 && ++last < std::min(fields.size(), first + 64)) depth += opened();
    if (depth > 0) last = first;
    fields[kept++] = {fields[first].begin(), fields[last].end()};
  }
  fields.resize(kept);
}

/// The first hundred lines, split.
std::vector<EdgeFields> sample_of(Lines lines, std::string_view delimiter) {
  std::vector<EdgeFields> rows(at_most(100, lines).size(), {delimiter});
  for (std::size_t i = 0; i < rows.size(); ++i)
    if (!rows[i].split(lines[i])) rows[i].fields.clear();
  return rows;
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

bool is_an_end(std::string_view name, Rows rows) {
  return !name.empty() && any_of(rows, [&](auto& row) { return row[0] == name || row[1] == name; });
}

/// Whether a field of that row is also an end on another.
bool recurs(Rows rows, std::size_t i) {
  return any_of(rows[i].fields, [&](auto name) {
    return is_an_end(name, rows.first(i)) || is_an_end(name, rows.subspan(i + 1));
  });
}

/// The index of a header such as source,target, which a title may stand above.
std::optional<std::size_t> header_in(Rows rows) {
  for (std::size_t i = 0; i + 1 < rows.size() && i <= 5; ++i)
    if (rows[i].names_the_ends() && (i == 0 || !recurs(rows, i))) return i;
  return std::nullopt;
}

/// "Source Node_ID" to "source".
std::string stem(std::string_view name) {
  std::string word = lower_case(name);
  std::erase_if(word, [](char c) { return !is_letter(c) && !is_digit(c); });
  for (const std::string_view part : {"id", "name", "node", "vertex"})
    if (word.size() > part.size() + 1 && (word.ends_with(part) || word.starts_with(part)))
      word.erase(word.ends_with(part) ? word.size() - part.size() : 0, part.size());
  return word;
}

bool names_start(std::string_view name) {
  return is_one_of(stem(name), "source from src origin start parent sender tail");
}
bool names_end(std::string_view name) {
  return is_one_of(stem(name),
                   "target to dst dest destination tgt trg end child receiver recipient head");
}

bool is_header(const EdgeFields& top, Rows body) {
  if (top.size() < 2 || top[0].empty()) return top.size() > 2;
  const auto is_over_numbers = [&](std::size_t c) {
    return is_text(top[c]) && !top[c].starts_with('#') && !body.empty() &&
           all_of(body, [&](auto& row) { return c < row.size() && !is_text(row[c]); });
  };
  if (is_one_of(fmt::format("{}-{}", top[0], top[1]), "source-target from-to src-dst") ||
      (is_over_numbers(0) && is_over_numbers(1)))
    return true;
  if (is_an_end(top[0], body) || is_an_end(top[1], body)) return false;
  for (std::size_t c = 2; c < top.size(); ++c)
    if (is_over_numbers(c) || is_one_of(top[c], "weight")) return true;
  if (any_of(top.fields, names_start) && any_of(top.fields, names_end)) return true;
  // pandas numbers the columns that have no names.
  if (top[0] == "0" && top[1] == "1" && (top.size() == 2 || top[2] == "2"))
    return !body.empty() &&
           all_of(body, [](auto& row) { return is_text(row[0]) && is_text(row[1]); });
  // As node1 and node2, or Gene A and Gene B, where no vertex starts that way.
  const std::string_view common = top[0].substr(0, top[0].size() - 1);
  return top[1].size() == top[0].size() && top[1].starts_with(common) && !body.empty() &&
         is_one_of(std::string{top[0].back(), top[1].back()}, "12 ab uv") &&
         is_one_of(stem(common), "node vertex id v name person user gene protein actor item") &&
         none_of(body, [&](auto& row) {
           return row[0].starts_with(common) || row[1].starts_with(common);
         });
}

}  // namespace

bool EdgeFields::split(const Line& line) {
  std::string_view text = line.text;
  std::size_t start = text.size();
  if (const std::string_view content = trimmed(text); content.ends_with('}'))
    start = std::min({text.find("{'", 1), text.find("{\"", 1),
                      content.ends_with("{}") ? text.rfind('{') : start});
  dictionary = trimmed(text.substr(start));
  text = text.substr(0, start);
  store.clear();
  if (delimiter.size() > 1) text = store.emplace_back(replaced(text, delimiter, "\t"));
  bool is_sound = table::split(text, delimiter.size() > 1 ? '\t' : delimiter[0], fields);
  if (contains(text, '(')) join_tuples(fields);
  for (std::string_view& field : at_most(contains(text, '"') ? SIZE_MAX : 0, fields))
    if (table::is_quoted(field))
      field = store.emplace_back(table::unquoted(field));
    else if (field.starts_with('"') || contains(field, " \""))
      is_sound &= std::ranges::count(field, '"') % 2 == 0;
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return is_sound;
}

bool EdgeFields::is_edge() const {
  return size() >= 2 && !fields[0].empty() && !fields[1].empty() &&
         (size() == 2 || (size() == 3 && dictionary.empty() && !number_in(fields[2]).empty()));
}

bool EdgeFields::names_the_ends() const {
  const auto are_ends = [](auto a, auto b) {
    return is_one_of(stem(a) + "-" + stem(b),
                     "source-target from-to src-dst src-dest src-tgt source-destination");
  };
  return std::ranges::adjacent_find(fields, are_ends) != fields.end();
}

std::string_view take_delimiter(std::vector<Line>& lines) {
  if (const std::string_view top = lines[0].text;
      lines.size() > 1 && top.size() > 4 && is_one_of(top.substr(0, 4), "sep=")) {
    lines.erase(lines.begin());
    return top.substr(4, 1);
  }
  const Lines sample = at_most(100, lines);
  const auto mostly = [&](std::string_view delimiter, auto test) {
    return 2 * count_if(sample_of(sample, delimiter), test) >= std::ssize(sample);
  };
  const auto is_divided = [](const EdgeFields& f) { return f.size() > 1; };
  // The first line may be a header or a title.
  const auto gives_edges = [&](std::string_view delimiter) {
    return mostly(delimiter, is_divided) &&
           all_of(sample_of(sample.subspan(sample.size() > 1 ? 1 : 0), delimiter),
                  [](auto& f) { return f.is_edge() || (f.size() == 1 && f.dictionary.empty()); });
  };
  // As in "a b 0,5" and "0,0 0,1".
  const auto has_commas_inside = [](const EdgeFields& f) {
    if (f.size() == 3 && table::with_decimal_point(f[2])) return !f[1].ends_with(',');
    return f.is_edge() && table::with_decimal_point(f[0]) && table::with_decimal_point(f[1]);
  };
  for (const std::string_view mark : {"\t", ";", ","})
    if (mostly(mark, is_divided) && (mark != "," || !mostly(" ", has_commas_inside))) return mark;
  const bool spaces_fit = gives_edges(" ");
  const std::string_view marks = marks_in(trimmed(sample.back().text));
  if (!marks.empty() && (!spaces_fit || marks.ends_with(' ')) && gives_edges(marks)) return marks;
  return !spaces_fit && mostly("|", is_divided) ? "|" : " ";
}

std::size_t titles_in(Lines lines, std::string_view delimiter, std::optional<bool> header) {
  const std::vector<EdgeFields> rows = sample_of(lines, delimiter);
  if (const auto index = header_in(rows); index || header)
    return header == false ? 0 : index.value_or(0);
  const EdgeFields& top = rows[0];
  if (rows.size() < 2 || top.size() == 0 || top.is_edge() || !top.dictionary.empty() ||
      !has_word(lines[0].text) || contains(lines[0].text, " #") || recurs(rows, 0))
    return 0;
  // A title has a space where no name has one, or every name is a number.
  const bool is_spaced = top.size() > 1 || contains(top[0], ' ');
  bool stands_out = true;
  for (const EdgeFields& row : Rows(rows).subspan(1)) {
    if (row.size() < 2 || (top.size() > 1 && (delimiter != " " || top.size() <= row.size())))
      return 0;
    for (const auto name : {row[0], row[1]})
      stands_out &= is_spaced ? !contains(name, ' ') : !is_text(name);
  }
  if (stands_out || top.size() > 1) return stands_out ? 1 : 0;
  ask("this line could be a title or a vertex",
      {{"it is a title", {fmt::format("skip={}", lines[0].number)}},
       {"it is a vertex", {"skip=0"}}},
      line_place(lines[0].number));
}

EdgeColumns columns_of(Lines lines, std::string_view delimiter, std::optional<bool> header) {
  const std::vector<EdgeFields> rows = sample_of(lines, delimiter);
  const Rows body = Rows(rows).subspan(1);
  table::Fields names = rows[0].fields;
  if (names.size() > 1000) lines[0].fail("an edge list may have up to 1,000 columns");
  if (!header.value_or(rows[0].dictionary.empty() && is_header(rows[0], body))) return {};
  // A size line or a title, which names no column.
  if (names.size() < 2 || (names[0] != "0" && parse_real(names[0]))) return {true};
  // R writes no name over its row numbers, nor does pandas where spaces divide the columns.
  std::size_t next = body.empty() ? 2 : parse_count(body[0][0]).value_or(2);
  if (next < 2 &&
      all_of(
          body,
          [&](auto& row) {
            return row.size() == names.size() + 1 && parse_count(row[0]) == next++;
          }) &&
      (names.size() > 2 || lines[0].text[0] == '"' || lines[0].text.starts_with(delimiter) ||
       any_of(body, [](auto& row) { return is_text(row[2]); })))
    names.emplace(names.begin());
  const auto index_of = [&](auto test) {
    return std::size_t(find_if(names, test) - names.begin());
  };
  const std::size_t first =
      index_of([](auto name) { return !name.empty() && !name.starts_with("Unnamed: "); });
  EdgeColumns columns{true, index_of(names_start), index_of(names_end), names.size(), {}};
  if (std::max(columns.from, columns.to) == names.size())
    std::tie(columns.from, columns.to) = std::pair(first, first + 1);
  for (std::size_t c = first; c < names.size(); ++c) {
    if (c == columns.from || c == columns.to) continue;
    if (columns.type == SIZE_MAX &&
        any_of(body, [&](auto& row) { return is_one_of(row[c], "directed undirected"); }))
      columns.type = c;
    else
      columns.attributes.emplace_back(c, names[c]);
  }
  if (names.size() <= first + 2) columns.attributes = {{columns.count++, "weight"}};
  return columns;
}

}  // namespace graph

bool has_edge_header(std::string_view text) {
  std::vector<Line> lines = content_lines(text.substr(0, 4096), "#%");
  if (lines.empty()) return false;
  const std::string_view delimiter = graph::take_delimiter(lines);
  return graph::header_in(graph::sample_of(lines, delimiter)).has_value();
}

}  // namespace fewest
