#include "render/print/layout.hpp"

namespace fewest::print {
namespace {

std::string in_points(Point size) {
  return fmt::format("{:.4f} {:.4f}", size.x * points_per_millimetre,
                     size.y * points_per_millimetre);
}
std::string place_in_pdf(const Layout& layout, Point place) {
  return in_points({place.x, layout.page.y - place.y});
}
std::string box_in_pdf(const Layout& layout, Area area) {
  return fmt::format("[{} {}]", place_in_pdf(layout, {area.low.x, area.high.y}),
                     place_in_pdf(layout, {area.high.x, area.low.y}));
}

class PdfObjects {
 public:
  /// Returns a reference to it.
  std::string add(std::string_view object) {
    table_ += fmt::format("{:010} 00000 n \n", body_.size());
    body_ += fmt::format("{} 0 obj\n{}\nendobj\n", ++count_, object);
    return reference(0);
  }
  std::string add_stream(std::string_view data) {
    return add(fmt::format("<< /Length {} >>\nstream\n{}\nendstream", data.size(), data));
  }
  /// To the object that comes so many after the last.
  [[nodiscard]] std::string reference(std::size_t ahead) const {
    return fmt::format("{} 0 R", count_ + ahead);
  }
  /// The last object must be the catalogue.
  [[nodiscard]] std::string file() const {
    return fmt::format(
        "{0}xref\n0 {1}\n0000000000 65535 f \n{2}trailer\n<< /Size {1} /Root {3} >>\n"
        "startxref\n{4}\n%%EOF\n",
        body_, count_ + 1, table_, reference(0), body_.size());
  }

 private:
  std::string body_ = "%PDF-1.7\n";
  std::string table_;
  std::size_t count_ = 0;
};

std::string add_font(PdfObjects& objects, std::string_view letters) {
  std::string drawings;
  std::string codes;
  std::string widths;
  for (char letter = ' '; letter <= 'z'; ++letter) {
    widths += fmt::format(" {}", letter_width);
    if (letters.find(letter) == nowhere) continue;
    const std::string name = fmt::format(" /uni{:04X} ", int{letter});
    codes += fmt::format("{}{}", int{letter}, name);
    drawings += name + objects.add_stream(fmt::format("{0} 0 0 0 {0} 750 d1 {1}", letter_width,
                                                      letter_strokes(letter)));
  }
  return objects.add(
      fmt::format("<< /Type /Font /Subtype /Type3 /Name /Lettering /FontBBox [0 0 {} 750]\n"
                  "/FontMatrix [0.001 0 0 0.001 0 0] /FirstChar 32 /LastChar 122 /Widths [{}]\n"
                  "/Encoding << /Differences [{}] >>\n/CharProcs <<{} >> >>",
                  letter_width, widths, codes, drawings));
}

}  // namespace

std::string rectangle_in_pdf(const Layout& layout, Area area) {
  return place_in_pdf(layout, {area.low.x, area.high.y}) + " " + in_points(area.size());
}

std::string turn_in_pdf(const Layout& layout, Point centre, int turn) {
  constexpr std::array turns{"1 0 0 1", "0 -1 1 0", "-1 0 0 -1", "0 1 -1 0"};
  return fmt::format("{} {} cm", turns.at(static_cast<std::size_t>(turn / 90 % 4)),
                     place_in_pdf(layout, centre));
}

std::string drawn_in_pdf(const Layout& layout, const Layer& layer) {
  std::string out = fmt::format("{:.3f} w\n", pen_width * points_per_millimetre);
  for (const auto& [pen, points, closed] : layer.strokes) {
    const auto channel = [colour = pen.colour](unsigned shift) {
      return ((colour >> shift) & 0xffU) / 255.0;
    };
    // On a press, black that is given as RGB would print on all four plates.
    out += pen.colour == 0
               ? "0 G ["
               : fmt::format("{:.3f} {:.3f} {:.3f} RG [", channel(16), channel(8), channel(0));
    for (const unsigned short dash : pen.dashes)
      if (dash > 0) out += fmt::format("{} ", dash);
    out += "] 0 d ";
    for (const Point& point : points)
      out += place_in_pdf(layout, point) + (&point == points.data() ? " m " : " l ");
    out += closed ? "s\n" : "S\n";
  }
  for (const Label& label : layer.labels) {
    const double width = label.size * static_cast<double>(label.text.size()) * letter_width / 1000;
    std::string codes;
    for (const char letter : label.text) codes += fmt::format("{:02X}", int{letter});
    out += fmt::format("q 0 G {} BT /Lettering {:.4f} Tf {} Td <{}> Tj ET Q\n",
                       turn_in_pdf(layout, label.centre, label.turn),
                       label.size * points_per_millimetre, in_points({-width / 2, -label.drop}),
                       codes);
  }
  return out;
}

std::string pdf_file(const Layout& layout, const std::array<std::string, 2>& contents,
                     std::string_view letters) {
  PdfObjects objects;
  const std::string fonts =
      letters.empty() ? "" : "/Font << /Lettering " + add_font(objects, letters) + " >> ";
  const std::string tree = objects.reference(2 * contents.size() + 1);
  std::string pages;
  for (const std::string& content : contents) {
    const std::string stream = objects.add_stream(content);
    pages += " " + objects.add(fmt::format(
                       "<< /Type /Page /Parent {} /Contents {} /Resources << {}/XObject << >> >>\n"
                       "/MediaBox {} /BleedBox {} /TrimBox {} >>",
                       tree, stream, fonts, box_in_pdf(layout, {{}, layout.page}),
                       box_in_pdf(layout, layout.trim.grown(layout.bleed)),
                       box_in_pdf(layout, layout.trim)));
  }
  objects.add(fmt::format("<< /Type /Pages /Count 2 /Kids [{} ] >>", pages));
  objects.add(
      fmt::format("<< /Type /Catalog /Pages {} /ViewerPreferences\n"
                  "<< /PrintScaling /None /Duplex /DuplexFlip{}Edge /PickTrayByPDFSize true >> >>",
                  tree, layout.flips_on_short_edge() ? "Short" : "Long"));
  return objects.file();
}

}  // namespace fewest::print

std::string fewest::to_template_pdf(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                                    const PrintOptions& options) {
  const print::Layout layout = print::lay_out(puzzle, plan, options);
  std::array<std::string, 2> contents;
  std::string letters;
  for (std::size_t side = 0; side < contents.size(); ++side)
    for (const print::Layer& layer : print::template_layers(layout, side)) {
      contents[side] += print::drawn_in_pdf(layout, layer);
      for (const print::Label& label : layer.labels) letters += label.text;
    }
  return print::pdf_file(layout, contents, letters);
}
