// Two grids of one size fill an even number of lines, so an odd one out must be the size line.
#include "io/pair/judge.hpp"
#include "io/tables/cut.hpp"

namespace fewest {
namespace {

/// An even number of lines may also be a size line and two grids, with a line lost or gained.
bool may_start_with_a_size(table::Lines lines) {
  const std::vector<std::size_t> sizes = sizes_in(lines[0].text);
  if (sizes.empty() || (lines.size() > 2 && sizes == sizes_in(lines[lines.size() / 2].text)))
    return false;
  const std::size_t words = parts_of(lines[1].text).size();
  return sizes.back() != 1 && sizes.back() == (words > 1 ? words : trimmed(lines[1].text).size()) &&
         (sizes.size() != words || lines.size() / 2 - sizes[0] <= 1);
}

void require_one_gap_in_the_middle(table::Lines rows) {
  std::vector<std::size_t> gaps;
  for (std::size_t i = 1; i < rows.size(); ++i)
    if (rows[i].number > rows[i - 1].number + 1) gaps.push_back(i);
  if (gaps.size() == 1 && 2 * gaps[0] != rows.size())
    rows[gaps[0]].fail("the grid above has {}, but the one from here on has {}",
                       counted(gaps[0], "line"), rows.size() - gaps[0]);
}

}  // namespace

Agreement judge_halves(std::string_view text, const std::string& name, const Terms& terms) {
  std::vector<Line> lines = content_lines(text);
  // That is how a spreadsheet writes a blank line.
  std::erase_if(lines, [](const Line& line) { return made_of(line.text, ",; \t"); });
  if (lines.size() < 2) refuse_at(line_place(1), "a pair needs two grids, one below the other");
  const Line& top = lines[0];
  const bool is_sized = lines.size() % 2 == 1;
  const std::vector<std::size_t> sizes = sizes_in(top.text);
  if (is_sized && sizes.empty())
    top.fail(
        "{} lines cannot be two grids of one size, and this is no size line; if it is a title, "
        "give `skip={}`",
        lines.size(), top.number);
  ReadOptions options = terms.options;
  if (options.format == "sized" && !is_sized)
    top.fail("this is not a size line above two grids of that size");
  if (options.format == "sized") options.format.clear();
  if (!is_sized) require_one_gap_in_the_middle(lines);
  const auto rows = std::span(lines).subspan(is_sized ? 1 : 0);
  if (options.skip) options.skip = 0;
  // Below a size line there are no titles or labels to guess at.
  if (is_sized && options.format.empty() && options.header != true && options.labels != true) {
    options.format = sizes.back() == 1 ? "spaces" : table::format_of(rows);
    options.header = options.labels = false;
    options.skip = 0;
  }
  const auto refuse_as_size = [&] {
    if (!is_sized && may_start_with_a_size(lines))
      top.fail("this looks like a size, but the {} below it cannot be two such grids",
               counted(lines.size() - 1, "line"));
  };
  if (sizes.size() == 1 || !has_any(trimmed(top.text), " \t")) refuse_as_size();

  // Each is a file of its own, whose lines keep their numbers.
  const auto as_file = [&](table::Lines half) {
    return open_grid(Input::text(std::string(half[0].number - 1, '\n').append(text_of(half)), name),
                     options);
  };
  options.encoding = options.wild = {};
  const GridFile source = as_file(rows.first(rows.size() / 2));
  options.keep_text = false;
  options.wild = terms.rules.wild;
  Agreement pair = judge_pair(source, as_file(rows.last(rows.size() / 2)), terms);
  if (!pair.fits) refuse_as_size();
  const Grid& target = *pair.target.grid();
  const std::string size = description_of({target});
  if (description_of({pair.source}) != size)
    rows[rows.size() / 2].fail(
        "the target from here on is {}, but the source is {}; if titles stand above "
        "them, give `skip=N`",
        size, description_of({pair.source}));
  // One number is the rows of a grid, or the length of a single row.
  if (is_sized && sizes != std::vector{target.rows(), target.columns()} &&
      sizes != std::vector{target.rows() == 1 ? target.columns() : target.rows()})
    top.fail("this is not the size of the two {} grids below it", size);
  pair.descriptions[0] += is_sized ? " and its target, below a size line" : ", and then its target";
  return pair;
}

}  // namespace fewest
