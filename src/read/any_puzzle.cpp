#include <fewest/read.hpp>

#include "read/bytes/stream.hpp"
#include "read/json_puzzle.hpp"

namespace fewest {

Loaded<Puzzle> read_json_puzzle(const Input& input) {
  return with_file_name(input, [&]() -> Loaded<Puzzle> {
    const Node root = parse_json(as_text(Source(input).bytes()));
    return {puzzle_from_node(root), "JSON puzzle", id_of(root), misspelt_fields(root)};
  });
}

}  // namespace fewest
