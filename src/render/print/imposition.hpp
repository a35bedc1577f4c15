// Where a designer's own pages go. A PDF library measures them for this, and then puts them in:
// qpdf in tools/leaflet/qpdf_pages.cpp, and pdf-lib in the ES module.
#pragma once

#include <fewest/leaflet.hpp>

#include "core/common.hpp"
#include "render/print/given_page.hpp"

namespace fewest::print {

/// The sheet, whose sides draw the form XObjects /Page1, /Page2 and so on, but do not have them
/// yet. Throws InputError if the pages do not fit.
Imposed empty_sheet(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                    const std::vector<GivenPage>& pages, const PrintOptions& options,
                    const std::string& file_name);

}  // namespace fewest::print
