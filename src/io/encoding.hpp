// Bytes to text. An encoding is declared or named, never guessed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fewest {

bool is_marked_utf16(std::string_view bytes);
/// Marked UTF-16 becomes marked UTF-8, and all else stays as it is.
std::string without_utf16(std::string bytes);

/// Valid UTF-8 with no byte order mark, in which every line ends with LF. Throws InputError for
/// binary data, and for text that is neither UTF-8 nor marked UTF-16.
std::string as_text(std::string bytes);
/// The same where the user can name an encoding, which errors then offer. A mark overrules it.
std::string as_text(std::string bytes, const std::optional<std::string>& encoding);

}  // namespace fewest
