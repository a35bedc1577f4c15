// The two sides as a PDF of lines and letters, all in ASCII. Reading a PDF takes a library, which
// differs from front end to front end, so that part is left to them.
#pragma once

#include "render/print/layout.hpp"

namespace fewest::print {

/// PDF operators for a page of this layout.
std::string drawn_in_pdf(const Layout& layout, const Layer& layer);
/// As "x y width height", in points from the bottom left corner.
std::string rectangle_in_pdf(const Layout& layout, Area area);
/// Moves the origin to `centre`, and turns what follows by a multiple of 90 degrees, clockwise.
std::string turn_in_pdf(const Layout& layout, Point centre, int turn);

/// `contents` has the operators of the outside and the inside, and `letters` all that they write.
std::string pdf_file(const Layout& layout, const std::array<std::string, 2>& contents,
                     std::string_view letters = {});

}  // namespace fewest::print
