#include <fewest/leaflet.hpp>

#include "io/source.hpp"
#include "render/print/imposition.hpp"
#include "tools/leaflet/qpdf_pages.hpp"

namespace fewest {

Imposed impose(const FoldPuzzle& puzzle, const std::vector<Fold>& plan, const Input& pages,
               const PrintOptions& options) {
  // A fault in the sheet or the options is not the file's, so it must be found first.
  printing_advice(puzzle, plan, options);
  return with_file_name(pages, [&] {
    constexpr std::size_t header_reach = 1024;
    const std::string bytes = Source(pages).raw_start(limits::text_bytes);
    if (bytes.substr(0, header_reach).find("%PDF-") == nowhere) refuse("this is not a PDF");
    Imposed sheet;
    std::string pdf = sheet_with_pages(bytes, [&](const std::vector<print::GivenPage>& measures) {
      sheet = print::empty_sheet(puzzle, plan, measures, options, name_of(pages));
      return sheet.pdf;
    });
    return Imposed{std::move(pdf), std::move(sheet.warnings)};
  });
}

}  // namespace fewest
