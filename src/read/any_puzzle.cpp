#include <fewest/read.hpp>

#include "base/text.hpp"
#include "read/bytes/stream.hpp"
#include "read/json_puzzle.hpp"

namespace fewest {

PanelNumbers read_panel_numbers(const Input& input) {
  return with_file_name(input, [&] {
    // A row of numbers is never a header, a label or the grid's size here.
    const Input text = Input::text(Source(input).bytes(), input.name);
    const std::string_view start = trimmed(*text.bytes);

    const bool is_plain = start.find_first_not_of("0123456789?,; \t\r\n") == std::string_view::npos;
    const bool is_one_column = start.find_first_of(",; \t") == std::string_view::npos;
    const char* format = !is_plain ? "" : (is_one_column ? "csv" : "table");
    return panel_numbers_in(
        read_swaps(text, {.format = format, .header = false, .labels = false}).puzzle.source, "");
  });
}

Loaded<Puzzle> read_json_puzzle(const Input& input) {
  return with_file_name(input, [&]() -> Loaded<Puzzle> {
    const Node root = parse_json(as_text(Source(input).bytes()));
    return {puzzle_from_node(root), "JSON puzzle", id_of(root), misspelt_fields(root)};
  });
}

}  // namespace fewest
