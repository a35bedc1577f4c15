// Formats that are not read, but can be named. Each refusal says what to do instead.
#pragma once

#include <string_view>

namespace fewest {

/// Throws InputError if the first bytes are those of a known format. Text that only happens to
/// start like one, such as a header `PAR1,PAR2`, passes.
void refuse_if_foreign(std::string_view bytes);

/// Throws InputError for a web page or other XML, which would otherwise pass as a table.
void refuse_if_markup(std::string_view text);

/// For a zip archive that is not to be read as a workbook.
[[noreturn]] void refuse_zip(std::string_view bytes);

}  // namespace fewest
