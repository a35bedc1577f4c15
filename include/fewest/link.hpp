// Links that open a puzzle in the studio. docs/studio.md has the format.
#pragma once

#include <string>
#include <string_view>

namespace fewest {

/// `address`, less any fragment, then the JSON puzzle in short form. Throws InputError if the
/// puzzle is too large for a link.
std::string to_link(std::string_view puzzle_json, std::string_view address);

/// The JSON puzzle in a link of any version. Throws InputError for a broken or oversized one.
std::string json_in_link(std::string_view link);

}  // namespace fewest
