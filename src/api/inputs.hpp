#pragma once

#include <fewest/call.hpp>
#include <fewest/read.hpp>

#include "core/common.hpp"

namespace fewest {

/// Null if the call has no such part.
inline const Input* file_in(const Call& request, std::string_view part) {
  const auto found = request.inputs.find(part);
  if (found == request.inputs.end()) return nullptr;
  if (const auto* input = std::get_if<Input>(&found->second)) return input;
  refuse_at(std::string(part), "expected a file or text");
}

inline const Input& required_file(const Call& request, std::string_view part) {
  if (const Input* input = file_in(request, part)) return *input;
  refuse_at(std::string(part), "this is missing");
}

inline Loaded<Puzzle> puzzle_from(const CallInput& input) {
  if (const auto* loaded = std::get_if<Loaded<Puzzle>>(&input)) return *loaded;
  if (const auto* json = std::get_if<Input>(&input)) return read_json_puzzle(*json);
  refuse_at("puzzle", "expected a whole puzzle");
}

/// A word list, or any file with one grid a line; or grids of one height, with empty lines between
/// them. Each piece is named by its file and line. Throws InputError.
std::vector<Input> listed_targets(const Input& list);

/// `grid` may be an edited copy of `typed`. Each value that is there gets its text from there.
Grid typed_like(const Grid& grid, const Grid& typed);

}  // namespace fewest
