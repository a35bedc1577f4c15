// This is C++17, since Clang cannot compile the headers of Debian 12's qpdf as C++20.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "render/print/given_page.hpp"

namespace fewest {

using SheetForPages = std::function<std::string(const std::vector<print::GivenPage>&)>;

/// Measures the pages of a PDF, asks for their empty sheet, and puts them into it. Throws
/// InputError for a file that is encrypted or damaged.
std::string sheet_with_pages(const std::string& bytes, const SheetForPages& sheet_for);

}  // namespace fewest
