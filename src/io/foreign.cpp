// Formats that are not read, but can be named.
#include "io/source.hpp"

namespace fewest {
namespace {

using namespace std::string_view_literals;

struct Foreign {
  /// Bars divide them, and a dot in front stands for any four bytes.
  std::string_view marks;
  std::string_view name;
  std::string_view advice;
};

constexpr auto save_sheet = "save the sheet as .xlsx or CSV";
constexpr auto copy_table = "copy the table into a text file, or save it as CSV";
constexpr auto from_page = "save a table as CSV, or a crease pattern as SVG";
constexpr auto from_image = "type the grid as text, or save a crease pattern as SVG or FOLD";
constexpr auto unpack_first = "unpack it first; only gzip is read as it is";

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
    {"GIF8|..WEBP|.ftyphei|.ftypavif", "a GIF, WebP, HEIC or AVIF image", from_image},
    {"II*\0|MM\0*|BM"sv, "a TIFF or BMP image", from_image},
    {"\xd0\xcf\x11\xe0", "an old Office file (.xls, .doc), or a workbook with a password",
     "save the sheet as .xlsx with no password, or as CSV"},
    {"PAR1|ARROW1", "a Parquet, Arrow or Feather file", "export the table as CSV"},
    {"SQLite format 3|$FL2|<stata_dta>", "an SQLite, SPSS or Stata file", "export it as CSV"},
    {"MATLAB |\x89HDF", "a MATLAB .mat or an HDF5 file", "write the matrix as CSV"},
    {"RDX|X\n\0\0\0"sv, "an R data file", "write the table with write.csv"},
    {"\x80\x04\x95|\x80\x05\x95", "a Python pickle", "save the array as .npy or CSV"},
    {"BZh|\xfd\x37zXZ|\x28\xb5\x2f\xfd", "a bzip2, xz or Zstandard archive", unpack_first},
    {"7z\xbc\xaf|Rar!", "a 7-Zip or RAR archive", unpack_first},
    {"PK\x05\x06", "an empty zip archive", "give the file itself"},
});

/// The names of an archive's parts, and an OpenDocument's type, stand in it unpacked.
constexpr auto foreign_zips = std::to_array<Foreign>({
    {"opendocument.spreadsheet", "an OpenDocument spreadsheet (.ods)", save_sheet},
    {"opendocument.", "an OpenDocument file (.odt, .odg)", from_page},
    {"word/document", "a Word document (.docx)", copy_table},
    {"ppt/presentation", "a PowerPoint file (.pptx)", copy_table},
    {"xl/workbook.bin", "a binary workbook (.xlsb)", save_sheet},
    {"xl/workbook.xml", "an .xlsx workbook, read only as a grid for swaps", "save it as CSV"},
    {".iwa", "an Apple Numbers or Pages file", "export it as .xlsx or CSV"},
    {".npy", "a NumPy .npz archive", "save one array with numpy.save, or scipy.io.mmwrite"},
});

[[noreturn]] void refuse_as(std::string_view name, std::string_view advice) {
  refuse("this is {}, which cannot be read here: {}", name, advice);
}

void refuse_any(std::span<const Foreign> formats, std::string_view head) {
  for (auto [marks, name, advice] : formats)
    while (!marks.empty()) {
      std::string_view mark = take_up_to(marks, '|');
      std::size_t offset = 0;
      while (take_prefix(mark, ".")) offset += 4;
      if (head.substr(std::min(offset, head.size())).starts_with(mark)) refuse_as(name, advice);
    }
}

}  // namespace

void refuse_if_foreign(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 1024);
  refuse_any(foreign_texts, head);
  // Text may start like a binary format, as the header `PAR1,PAR2` does.
  if (none_of(head, [](unsigned char c) { return c < ' ' && !is_space(c); })) return;
  if (head.starts_with("PK\x03\x04")) refuse_zip(bytes);
  if (head.find("ustar", 257) == 257) refuse_as("a tar archive", unpack_first);
  refuse_any(foreign_binaries, head);
}

void refuse_if_markup(std::string_view text) {
  const std::string head = lower_case(trimmed(text).substr(0, 1024));
  const auto has = [&](std::string_view mark) { return head[0] == '<' && contains(head, mark); };
  if (has("<!doctype html") || has("<html") || (has("<table") && has("<tr")))
    refuse_as("an HTML page", copy_table);
  if (has("<svg")) refuse_as("an SVG drawing", "a crease pattern goes to folds");
  if (head.starts_with("<?xml")) refuse_as("an XML document", save_sheet);
}

void refuse_zip(std::string_view bytes) {
  for (const auto& [mark, name, advice] : foreign_zips)
    if (contains(bytes, mark)) refuse_as(name, advice);
  refuse_as("a zip archive", unpack_first);
}

}  // namespace fewest
