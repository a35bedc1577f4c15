// Two grids of one size fill an even number of lines, so an odd one out must be the size line.
#include "io/halves.hpp"

#include <fmt/core.h>

#include "io/formats.hpp"
#include "io/literal.hpp"
#include "io/tables/cut.hpp"

namespace fewest {
namespace {

std::string size_in_words(const Grid& grid) {
  return fmt::format("{} x {}", grid.rows(), grid.columns());
}

/// As a file of its own, whose lines keep their numbers.
GridFile half_as_file(std::span<const Line> lines, const std::string& name,
                      const ReadOptions& options) {
  std::string text(lines[0].number - 1, '\n');
  text += text_of(lines);
  return open_grid(Input::text(std::move(text), name), options).file;
}

/// An even number of lines may also be a size line and two grids, with a line lost or gained.
bool may_start_with_a_size(std::span<const Line> lines) {
  const std::vector<std::size_t> sizes = sizes_in(lines[0].text);
  if (sizes.empty() || (lines.size() > 2 && sizes == sizes_in(lines[lines.size() / 2].text)))
    return false;
  const std::size_t words = table::split(lines[1].text, table::spaces).size();
  const std::size_t width = words > 1 ? words : trimmed(lines[1].text).size();
  return sizes.back() != 1 && sizes.back() == width &&
         (sizes.size() != words || lines.size() / 2 - sizes[0] <= 1);
}

void require_one_gap_in_the_middle(std::span<const Line> rows) {
  std::vector<std::size_t> gaps;
  for (std::size_t i = 1; i < rows.size(); ++i)
    if (rows[i].number > rows[i - 1].number + 1) gaps.push_back(i);
  if (gaps.size() == 1 && 2 * gaps[0] != rows.size())
    rows[gaps[0]].fail(fmt::format("the grid above has {}, but the one from here on has {}",
                                   counted(gaps[0], "line"), rows.size() - gaps[0]));
}

Agreement judge_halves(std::string_view text, const std::string& name, const Terms& terms) {
  std::vector<Line> lines = content_lines(text);
  // That is how a spreadsheet writes a blank line.
  std::erase_if(lines, [](const Line& line) {
    return line.text.find_first_not_of(",; \t") == std::string_view::npos;
  });
  if (lines.size() < 2)
    throw InputError("a pair needs two grids, one below the other", line_place(1));
  const bool is_sized = lines.size() % 2 == 1;
  const std::vector<std::size_t> sizes = sizes_in(is_sized ? lines[0].text : "");
  if (is_sized && sizes.empty())
    lines[0].fail(fmt::format(
        "{} lines cannot be two grids of one size, and this is no size line; if it is a title, "
        "give `skip={}`",
        lines.size(), lines[0].number));
  ReadOptions options = terms.options;
  if (options.format == "sized") {
    if (!is_sized) lines[0].fail("this is not a size line above two grids of that size");
    options.format.clear();
  }
  if (!is_sized) require_one_gap_in_the_middle(lines);
  const auto rows = std::span(lines).subspan(is_sized ? 1 : 0);
  options.encoding = {};
  if (options.skip) options.skip = 0;
  // Below a size line there are no titles or labels to guess at.
  if (is_sized && options.format.empty() && options.header != true && options.labels != true) {
    options.format = sizes.back() == 1 ? "spaces" : table::format_of(rows);
    options.header = options.labels = false;
    options.skip = 0;
  }
  const auto fail_as_size = [&] {
    lines[0].fail(
        fmt::format("this looks like a size, but the {} below it cannot be two such grids",
                    counted(lines.size() - 1, "line")));
  };
  const bool is_in_doubt = !is_sized && may_start_with_a_size(lines);
  if (is_in_doubt && table::split(lines[0].text, table::spaces).size() == 1) fail_as_size();
  options.wild = {};
  const GridFile source = half_as_file(rows.first(rows.size() / 2), name, options);
  options.keep_text = false;
  options.wild = terms.rules.wild;
  Agreement pair =
      judge_pair(source, half_as_file(rows.last(rows.size() / 2), name, options), terms);
  if (is_in_doubt && !pair.fits) fail_as_size();

  const Grid& target = *pair.target.grid();
  if (size_in_words(pair.source) != size_in_words(target))
    rows[rows.size() / 2].fail(
        fmt::format("the target from here on is {}, but the source is {}; if titles stand above "
                    "them, give `skip=N`",
                    size_in_words(target), size_in_words(pair.source)));
  // One number is the rows of a grid, or the length of a single row.
  if (is_sized && sizes != std::vector{target.rows(), target.columns()} &&
      sizes != std::vector{target.rows() == 1 ? target.columns() : target.rows()})
    lines[0].fail(
        fmt::format("this is not the size of the two {} grids below it", size_in_words(target)));
  pair.descriptions[0] += is_sized ? " and its target, below a size line" : ", and then its target";
  return pair;
}

}  // namespace

std::variant<Agreement, OpenedGrid> read_halves(const Input& input, const Terms& terms) {
  return with_file_name(input, [&]() -> std::variant<Agreement, OpenedGrid> {
    std::string text = text_to_read(Source(input).bytes(), terms.options);
    if (looks_like_json_object(text))
      return open_grid(Input::text(std::move(text), input.name), {});
    return judge_halves(with_plain_spaces(std::move(text)), input.name, terms);
  });
}

}  // namespace fewest
