#include <fmt/core.h>
#include <hpdf.h>

#include <fewest/leaflet.hpp>
#include <memory>
#include <stdexcept>

#include "render/template_layout.hpp"

namespace fewest {
namespace {

HPDF_REAL in_points(double millimetres) {
  return static_cast<HPDF_REAL>(millimetres * print::points_per_millimetre);
}

void draw_stroke(HPDF_Page page, double height, const print::Stroke& stroke) {
  const auto channel = [&](unsigned shift) {
    return static_cast<HPDF_REAL>((stroke.pen.colour >> shift) & 0xffU) / 255;
  };
  HPDF_Page_SetRGBStroke(page, channel(16), channel(8), channel(0));
  // Whole numbers up to libharu 2.3, and reals since.
  std::array<std::remove_extent_t<decltype(HPDF_DashMode::ptn)>, 4> dashes{};
  std::ranges::copy(stroke.pen.dashes, dashes.begin());
  HPDF_Page_SetDash(page, dashes.data(), dashes[0] > 0 ? 4 : 0, 0);
  for (const print::Point& point : stroke.points)
    (&point == stroke.points.data() ? HPDF_Page_MoveTo : HPDF_Page_LineTo)(
        page, in_points(point.x), in_points(height - point.y));
  (stroke.closed ? HPDF_Page_ClosePathStroke : HPDF_Page_Stroke)(page);
}

void draw_label(HPDF_Page page, double height, HPDF_Font font, const print::Label& label) {
  constexpr std::array<HPDF_REAL, 4> cosines{1, 0, -1, 0};
  const HPDF_REAL cosine = cosines[label.turn / 90];
  const HPDF_REAL sine = cosines[(label.turn / 90 + 3) % 4];
  HPDF_Page_GSave(page);
  HPDF_Page_Concat(page, cosine, -sine, sine, cosine, in_points(label.centre.x),
                   in_points(height - label.centre.y));
  HPDF_Page_BeginText(page);
  HPDF_Page_SetFontAndSize(page, font, std::max(in_points(label.size), 0.1F));
  HPDF_Page_TextOut(page, -HPDF_Page_TextWidth(page, label.text.c_str()) / 2,
                    -in_points(label.drop), label.text.c_str());
  HPDF_Page_EndText(page);
  HPDF_Page_GRestore(page);
}

/// Imposition programs place a page by these boxes.
void add_box(HPDF_Page page, const char* name, print::Point size, double inset) {
  const HPDF_Box box{in_points(inset), in_points(inset), in_points(size.x - inset),
                     in_points(size.y - inset)};
  HPDF_Dict_Add(page, name, HPDF_Box_Array_New(page->mmgr, box));
}

}  // namespace

std::string to_template_pdf(const FoldPuzzle& puzzle, const std::vector<Fold>& plan) {
  const print::Template layout = print::lay_out(puzzle, plan);
  const std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, decltype(&HPDF_Free)> owner(
      HPDF_New(nullptr, nullptr), HPDF_Free);
  HPDF_Doc pdf = owner.get();
  if (!pdf) throw std::bad_alloc();
  const auto require_success = [&] {
    if (HPDF_GetError(pdf) != HPDF_OK)
      throw std::runtime_error(fmt::format("libharu failed with code {:#x}", HPDF_GetError(pdf)));
  };
  HPDF_SetInfoAttr(pdf, HPDF_INFO_TITLE, "Print template");
  HPDF_Font font = HPDF_GetFont(pdf, "Helvetica", "WinAnsiEncoding");
  for (const auto& face : layout.faces) {
    HPDF_Page page = HPDF_AddPage(pdf);
    require_success();
    HPDF_Page_SetWidth(page, in_points(layout.page.x));
    HPDF_Page_SetHeight(page, in_points(layout.page.y));
    add_box(page, "TrimBox", layout.page, layout.margin);
    add_box(page, "BleedBox", layout.page, layout.margin - layout.bleed);
    HPDF_Page_SetLineWidth(page, in_points(print::pen_width));
    for (const print::Layer& layer : face) {
      for (const print::Stroke& stroke : layer.strokes) draw_stroke(page, layout.page.y, stroke);
      for (const print::Label& label : layer.labels) draw_label(page, layout.page.y, font, label);
    }
  }
  require_success();
  HPDF_SaveToStream(pdf);
  require_success();
  HPDF_UINT32 size = HPDF_GetStreamSize(pdf);
  std::string bytes(size, '\0');
  HPDF_ReadFromStream(pdf, reinterpret_cast<HPDF_BYTE*>(bytes.data()), &size);
  bytes.resize(size);
  return bytes;
}

}  // namespace fewest
