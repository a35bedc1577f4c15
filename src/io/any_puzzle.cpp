#include <algorithm>
#include <fewest/error.hpp>
#include <fewest/read.hpp>

#include "core/text.hpp"
#include "io/json_puzzle.hpp"
#include "io/json_sheet.hpp"
#include "io/lines.hpp"
#include "io/stream.hpp"

namespace fewest {
namespace {

/// A table loses its empty rows and edge columns, which here may be meant as free panels.
void require_nothing_dropped(std::string_view text, const Grid& grid) {
  const std::size_t first = text.find_first_of(",;\t");
  if (first == std::string_view::npos) return;
  const std::vector<Line> lines = content_lines(text, "#");
  const auto separators = static_cast<std::size_t>(std::ranges::count(text, text[first]));
  if (lines.size() > grid.rows() || separators >= grid.rows() * grid.columns())
    throw InputError("a whole row or column is empty: write ? for a free panel, or take it out");
}

}  // namespace

PanelNumbers read_panel_numbers(const Input& input) {
  return with_file_name(input, [&] {
    // A row of numbers is never a header, a label or the grid's size here.
    const Input text = Input::text(Source(input).bytes(), input.name);
    std::string_view start = trimmed(*text.bytes);
    if (start.starts_with("\xEF\xBB\xBF")) start.remove_prefix(3);
    const bool is_plain = start.find_first_not_of("0123456789?,; \t\r\n") == std::string_view::npos;
    const bool is_one_column = start.find_first_of(",; \t") == std::string_view::npos;
    const char* format = !is_plain ? "" : (is_one_column ? "csv" : "table");
    const Grid grid =
        read_swaps(text, {.format = format, .header = false, .labels = false}).puzzle.source;
    if (is_plain) require_nothing_dropped(*text.bytes, grid);
    return panel_numbers_in(grid, "");
  });
}

Loaded<Puzzle> read_json_puzzle(const Input& input) {
  return with_file_name(input, [&]() -> Loaded<Puzzle> {
    const Node root = parse_json(as_text(Source(input).bytes()));
    return {puzzle_from_node(root), "JSON puzzle", id_of(root), asks_for_ways(root)};
  });
}

}  // namespace fewest
