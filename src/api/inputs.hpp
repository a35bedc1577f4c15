#pragma once

#include <fewest/call.hpp>
#include <fewest/error.hpp>

namespace fewest {

/// Null if the call has no such part.
inline const Input* file_in(const Call& request, std::string_view part) {
  const auto found = request.inputs.find(part);
  if (found == request.inputs.end()) return nullptr;
  if (const auto* input = std::get_if<Input>(&found->second)) return input;
  throw InputError("expected a file or text", std::string(part));
}

inline const Input& required_file(const Call& request, std::string_view part) {
  if (const Input* input = file_in(request, part)) return *input;
  throw InputError("this is missing", std::string(part));
}

inline Loaded<Puzzle> puzzle_from(const CallInput& input) {
  if (const auto* loaded = std::get_if<Loaded<Puzzle>>(&input)) return *loaded;
  if (const auto* json = std::get_if<Input>(&input)) return read_json_puzzle(*json);
  throw InputError("expected a whole puzzle", "puzzle");
}

}  // namespace fewest
