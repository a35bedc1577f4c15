// Where a designer's own pages go. A PDF library measures them for this, and then puts them in:
// qpdf in tools/leaflet/impose.cpp, and pdf-lib in the ES module.
#pragma once

#include <array>
#include <fewest/leaflet.hpp>
#include <optional>

namespace fewest::print {

/// What a page of a PDF says of itself.
struct GivenPage {
  /// The MediaBox, CropBox, BleedBox and TrimBox: two corners each, in points.
  static constexpr std::array box_names{"MediaBox", "CropBox", "BleedBox", "TrimBox"};
  std::array<std::optional<std::array<double, 4>>, 4> boxes = {};
  double rotate = 0;
  double user_unit = 1;
  /// Comments or form fields that would print.
  bool has_annotations = false;
};

/// The sheet, whose sides draw the form XObjects /Page1, /Page2 and so on, but do not have them
/// yet. Throws InputError if the pages do not fit.
Imposed empty_sheet(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                    const std::vector<GivenPage>& pages, const PrintOptions& options,
                    const std::string& file_name);

}  // namespace fewest::print
