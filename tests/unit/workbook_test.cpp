#include <zip.h>

#include "io/formats.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

std::string zipped(const std::vector<std::pair<const char*, std::string>>& parts) {
  zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(buffer);
  zip_t* zip = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, text] : parts)
    zip_file_add(zip, name, zip_source_buffer(zip, text.data(), text.size(), 0), 0);
  zip_close(zip);
  std::string bytes(100'000, '\0');
  zip_source_open(buffer);
  bytes.resize(static_cast<std::size_t>(zip_source_read(buffer, bytes.data(), bytes.size())));
  zip_source_free(buffer);
  return bytes;
}

/// The text of a sheet with these rows, or the error.
std::string sheet_with(const std::string& rows, const std::string& path = "one sheet.xml") {
  const std::string bytes = zipped(
      {{"_rels/.rels", "<r><Relationship Type='x/officeDocument' Target='./xl/book.xml'/></r>"},
       {"xl/book.xml", "<workbook><sheets><sheet name='caf_x00E9_' id='s'/></sheets></workbook>"},
       {"xl/_rels/book.xml.rels", "<r><Relationship Id='s' Target='" + path + "'/></r>"},
       {"xl/one sheet.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
  try {
    return sheet_as_text(bytes, "caf\u00e9").texts[0];
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Workbook, APartIsFoundUnderEverySpellingOfItsPath) {
  for (const char* path : {"./one sheet.xml", "../xl/one%20sheet.xml", "/XL/One sheet.xml"})
    EXPECT_EQ(sheet_with("<row><c><v>1</v></c></row>", path), "1\n") << path;
}

TEST(Workbook, EachTypeOfCellHasOneSpelling) {
  for (const auto& [cell, text] : std::vector<std::array<std::string, 2>>{
           {"<c><v>0.10000000000000001</v></c>", "0.1"},
           {"<c t='b'><v>0</v></c>", "FALSE"},
           {"<c t='str'><f>A2</f><v>007</v></c>", "\"007\""},
           {"<c t='inlineStr'><v>3</v><is><t>a\"b</t></is></c>", R"("a""b")"},
           {"<c t='inlineStr'><v>oak</v></c>", "\"oak\""},
           {"<c t='inlineStr'><is><r><t>o</t></r><r><t>ak</t></r><rPh><t>x</t></rPh></is></c>",
            "\"oak\""},
           {"<c t='str'><v>_x00E9__xD83D__xDE00__x005F_x0041_</v></c>",
            "\"\u00e9\U0001F600_x0041_\""},
           {"<c t='d'><v>2024-03-14T00:00:00Z</v></c>", "2024-03-14"},
           {"<c t='d'><v>2024-03-14T09:30:00.000</v></c>", "2024-03-14 09:30:00"}})
    EXPECT_EQ(sheet_with("<row>" + cell + "</row>"), text + "\n") << cell;
}

TEST(Workbook, LinesAreRowsOfOneWidth) {
  EXPECT_EQ(
      sheet_with("<row r='2'><c r='C2'><v>1</v></c></row><row r='4'><c r='B4'><v>2</v></c></row>"
                 "<row><c r='D5'><v>3</v></c></row>"),
      "\n\t1\t\n\n2\t\t\n\t\t3\n");
}

TEST(Workbook, FaultsHaveTheirCell) {
  for (const auto& [cell, words] : std::vector<std::array<std::string, 2>>{
           {"<c r='B1'><v>x</v></c>", "cell B1: 'x' is no value"},
           {"<c t='s'><v>0</v></c>", "cell A1: the workbook lacks"},
           {"<c t='str'><v>_xD83D_</v></c>", "cell A1: a string is not Unicode"},
           {"<c r='XFE1'><v>1</v></c>", "no sheet has such a cell"},
           {"<c><v>1</v></c><c r='A1'><v>2</v></c>", "cell A1: this cell is given twice"}})
    EXPECT_TRUE(says(sheet_with("<row>" + cell + "</row>"), words));
  std::string sparse;
  for (int row = 0; row < 4000; ++row) sparse += "<row><c><v>1</v></c></row>";
  EXPECT_TRUE(says(sheet_with(sparse + "<row><c r='XFD4001'><v>1</v></c></row>"), "too large"));
}

}  // namespace
}  // namespace support
