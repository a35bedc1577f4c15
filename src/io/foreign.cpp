#include "io/foreign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fewest/error.hpp>

#include "core/text.hpp"

namespace fewest {
namespace {

using namespace std::string_view_literals;

struct Foreign {
  std::string_view mark;
  std::string_view name;
  std::string_view advice;
  std::size_t offset = 0;
};

constexpr auto save_sheet = "save the sheet as .xlsx or CSV"sv;
constexpr auto copy_table = "copy the table into a text file, or save it as CSV"sv;
constexpr auto from_page = "save a table as CSV, or a crease pattern as SVG"sv;
constexpr auto from_image = "type the grid as text, or save a crease pattern as SVG or FOLD"sv;
constexpr auto export_csv = "export the table as CSV"sv;
constexpr auto unpack_first = "unpack it first; only gzip is read as it is"sv;

/// These may be text from end to end.
constexpr auto foreign_texts = std::to_array<Foreign>({
    {"%PDF-", "a PDF", from_page},
    {"%!PS", "PostScript", from_page},
    {"{\\rtf", "an RTF document", copy_table},
    {"version https://git-lfs", "a Git LFS pointer", "fetch the file with git lfs pull"},
});

constexpr auto foreign_binaries = std::to_array<Foreign>({
    {"\x89PNG", "a PNG image", from_image},
    {"\xff\xd8\xff", "a JPEG image", from_image},
    {"GIF8", "a GIF image", from_image},
    {"WEBP", "a WebP image", from_image, 8},
    {"II*\0"sv, "a TIFF image", from_image},
    {"MM\0*"sv, "a TIFF image", from_image},
    {"BM", "a BMP image", from_image},
    {"ftyphei", "a HEIC image", from_image, 4},
    {"ftypavif", "an AVIF image", from_image, 4},
    {"\xd0\xcf\x11\xe0", "an old Office file (.xls, .doc), or a workbook with a password",
     "save the sheet as .xlsx with no password, or as CSV"},
    {"PAR1", "a Parquet file", export_csv},
    {"ARROW1", "an Arrow or Feather file", export_csv},
    {"SQLite format 3", "an SQLite database", export_csv},
    {"MATLAB ", "a MATLAB .mat file", "write the matrix as CSV, with writematrix"},
    {"\x89HDF", "an HDF5 file", "save the array as .npy or CSV"},
    {"RDX", "an R data file", "write the table with write.csv"},
    {"X\n\0\0\0"sv, "an R data file", "write the table with write.csv"},
    {"$FL2", "an SPSS file", export_csv},
    {"<stata_dta>", "a Stata file", export_csv},
    {"\x80\x04\x95", "a Python pickle", "save the array as .npy or CSV"},
    {"\x80\x05\x95", "a Python pickle", "save the array as .npy or CSV"},
    {"BZh", "a bzip2 archive", unpack_first},
    {"\xfd\x37zXZ", "an xz archive", unpack_first},
    {"\x28\xb5\x2f\xfd", "a Zstandard archive", unpack_first},
    {"7z\xbc\xaf", "a 7-Zip archive", unpack_first},
    {"Rar!", "a RAR archive", unpack_first},
    {"ustar", "a tar archive", unpack_first, 257},
    {"PK\x05\x06", "an empty zip archive", "give the file itself"},
});

/// The names of an archive's parts, and an OpenDocument's type, stand in it unpacked.
constexpr auto foreign_zips = std::to_array<Foreign>({
    {"opendocument.spreadsheet", "an OpenDocument spreadsheet (.ods)", save_sheet},
    {"opendocument.", "an OpenDocument file (.odt, .odg)", from_page},
    {"word/document", "a Word document (.docx)", copy_table},
    {"ppt/presentation", "a PowerPoint file (.pptx)", copy_table},
    {"xl/workbook.bin", "a binary workbook (.xlsb)", save_sheet},
    {"xl/workbook.xml", "an .xlsx workbook, read only as a grid for swaps",
     "save the sheet as CSV"},
    {".iwa", "an Apple Numbers or Pages file", "export it as .xlsx or CSV"},
    {".npy", "a NumPy .npz archive", "save one array with numpy.save, or scipy.io.mmwrite"},
});

[[noreturn]] void refuse(const Foreign& format) {
  throw InputError(
      fmt::format("this is {}, which cannot be read here: {}", format.name, format.advice));
}

}  // namespace

void refuse_if_foreign(std::string_view bytes) {
  constexpr std::size_t head_bytes = 1024;
  const std::string_view head = bytes.substr(0, head_bytes);
  const auto refuse_any = [&](const auto& formats) {
    for (const Foreign& format : formats)
      if (head.substr(std::min(format.offset, head.size())).starts_with(format.mark))
        refuse(format);
  };
  refuse_any(foreign_texts);
  if (std::ranges::none_of(head, [](unsigned char c) { return c < ' ' && !is_space(c); })) return;
  if (head.starts_with("PK\x03\x04")) refuse_zip(bytes);
  refuse_any(foreign_binaries);
}

void refuse_if_markup(std::string_view text) {
  constexpr std::size_t head_bytes = 1024;
  if (!trimmed(text).starts_with('<')) return;
  const std::string head = lower_case(trimmed(text).substr(0, head_bytes));
  const auto has = [&](std::string_view mark) { return head.find(mark) != std::string::npos; };
  if (has("<!doctype html") || has("<html") || (has("<table") && has("<tr")))
    refuse({{}, "an HTML page", copy_table});
  if (has("<svg")) refuse({{}, "an SVG drawing", "a crease pattern goes to folds"});
  if (head.starts_with("<?xml")) refuse({{}, "an XML document", save_sheet});
}

void refuse_zip(std::string_view bytes) {
  for (const Foreign& format : foreign_zips)
    if (bytes.find(format.mark) != std::string_view::npos) refuse(format);
  refuse({{}, "a zip archive", unpack_first});
}

}  // namespace fewest
