// An Excel workbook's sheet, as its export with tabs: ECMA-376, parts 1 and 2.
#include <zip.h>

#include <filesystem>

#include "core/written_form.hpp"
#include "io/formats.hpp"
#include "io/xml.hpp"

namespace fewest {
namespace {

constexpr std::uint64_t unpacked_bytes = std::uint64_t{1} << 28;

/// The parts of an Office file, and the links between them.
class Package {
 public:
  explicit Package(std::string_view bytes) : packed_(bytes.size()) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) zip_source_free(source);
    if (!zip_) refuse("the zip archive is damaged or cut off");
    for (zip_stat_t part; zip_stat_index(zip_.get(), parts_.size(), 0, &part) == 0;) {
      limits::require_at_most(parts_.size() + 1, 65'535, "parts or more in a zip archive");
      if (!parts_.emplace(part_name("/", part.name), part).second)
        refuse("the zip archive has two parts named {}", in_quotes(part.name));
    }
  }

  [[nodiscard]] bool has(const std::string& part) const { return parts_.contains(part); }

  XmlDocument xml(const std::string& part) {
    if (!has(part)) refuse("the workbook lacks its part {}", in_quotes(part));
    const zip_stat_t& entry = parts_.at(part);
    // Real sheets pack some ten times over, and a bomb a thousand.
    const auto most = std::clamp<std::uint64_t>(100 * packed_, 8'000'000, unpacked_bytes);
    limits::require_at_most(unpacked_ += std::min<std::uint64_t>(entry.size, UINT64_MAX / 2), most,
                            "bytes when unpacked, which may be the file's 100 times over");
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip_.get(), entry.index, 0), zip_fclose);
    if (!file) refuse("cannot unpack it: {}", zip_strerror(zip_.get()));
    // Only a read past the end tests the checksum.
    std::string bytes(static_cast<std::size_t>(entry.size), '\0');
    if (char more = 0; zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
                       zip_fread(file.get(), &more, 1) != 0)
      refuse("the zip archive is damaged or cut off");
    try {
      return XmlDocument(as_text(std::move(bytes)));
    } catch (const InputError& error) {
      throw error.at("part " + in_quotes(part));
    }
  }

  /// The parts that one refers to: by the reference's id, and by the end of its type, as "/styles".
  std::map<std::string, std::string> links_of(const std::string& part) {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const XmlDocument list = xml(folder + "_rels/" + part.substr(folder.size()) + ".rels");
    std::map<std::string, std::string> links;
    for (const Element& link : list.root().children("Relationship")) {
      const std::string type = "/" + std::string(attribute(link, "Type"));
      links[link.attribute("Id").value()] = links[type.substr(type.rfind('/'))] =
          part_name(folder, attribute(link, "Target"));
    }
    return links;
  }

 private:
  /// The one spelling of a name, which may be relative, in any case, and with %20 for a space.
  static std::string part_name(const std::string& folder, std::string_view given) {
    std::string name = replaced(given, "\\", "/");
    for (std::size_t i = 0; (i = name.find('%', i)) != nowhere; ++i)
      if (const auto byte = parse_whole_text<std::uint8_t>(name.substr(i + 1, 2), 16))
        name.replace(i, 3, 1, static_cast<char>(*byte));
    return lower_case((std::filesystem::path(folder) / name).lexically_normal().string());
  }

  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::map<std::string, zip_stat_t> parts_;
  std::uint64_t packed_;
  std::uint64_t unpacked_ = 0;
};

/// A workbook holds a date as a count of days, which only the cell's style tells from a number.
enum class Shown : std::uint8_t { number, date, duration };

Shown shown_by(unsigned id, const Element& own_format) {
  const std::string code = lower_case(attribute(own_format, "formatCode"));
  for (std::string_view rest = code; !rest.empty();)
    if (take_prefix(rest, "\"")) {
      take_up_to(rest, '"');
    } else if (take_prefix(rest, "[")) {
      if (const auto inside = take_up_to(rest, ']'); !inside.empty() && made_of(inside, "hms"))
        return Shown::duration;
    } else {
      if (contains("ymdhs", rest[0])) return Shown::date;
      rest.remove_prefix(contains("\\_*", rest[0]) && rest.size() > 1 ? 2 : 1);
    }
  // The formats that have a number and no code, the East Asian and Thai ones included.
  if (!own_format && (id == 46 || id == 79)) return Shown::duration;
  for (const auto& [first, last] : {std::pair(14U, 22U), {27, 36}, {45, 47}, {50, 58}, {71, 81}})
    if (!own_format && id >= first && id <= last) return Shown::date;
  return Shown::number;
}

std::string number_text(double days, Shown shown, bool from_1904) {
  constexpr double year_10000 = 2'958'466;
  constexpr std::int64_t day = 86'400;
  if (shown == Shown::number || !(days >= 0 && days < year_10000)) return fmt::format("{}", days);
  const auto [seconds, milliseconds] = std::lldiv(std::llround(days * day * 1000), 1000);
  const std::string fraction = milliseconds == 0 ? "" : fmt::format(".{:03}", milliseconds);
  if (shown == Shown::duration || seconds < day)
    return fmt::format("{:02}:{:02}:{:02}{}", seconds / 3600, seconds / 60 % 60, seconds % 60,
                       fraction);
  // Day 60 of the usual system is 29 February 1900, which never was.
  const std::string date = timestamp(seconds - day * (from_1904            ? 24'107
                                                      : seconds < 60 * day ? 25'568
                                                                           : 25'569));
  return date + (seconds % day == 0 && milliseconds != 0 ? " 00:00:00" : "") + fraction;
}

/// Any unit of UTF-16 may be spelled as in `_x00E9_`.
std::string without_escapes(std::string_view text) {
  const auto take_unit = [&](unsigned least, unsigned most) -> std::optional<unsigned> {
    const bool is_escape = text.size() >= 7 && text.starts_with("_x") && text[6] == '_';
    const auto unit = parse_whole_text<unsigned>(is_escape ? text.substr(2, 4) : "", 16);
    if (unit < least || unit > most) return std::nullopt;
    text.remove_prefix(7);
    return *unit - least;
  };
  std::string plain;
  while (!text.empty())
    if (const auto high = take_unit(0xd800, 0xdbff))
      append_code_point(0x10000 + (*high << 10) + take_unit(0xdc00, 0xdfff).value_or(0x110000),
                        plain);
    else if (const auto unit = take_unit(0, 0xffff))
      append_code_point(*unit, plain);
    else
      plain += std::exchange(text, text.substr(1))[0];
  return plain;
}

/// The text of a shared or inline string, without its styles and its reading aids.
std::string string_in(const Element& item) {
  std::string text = without_escapes(text_of(item.child("t")));
  for (const Element& run : item.children("r")) text += without_escapes(text_of(run.child("t")));
  return text;
}

/// What the sheets of a workbook have in common.
struct Book {
  bool from_1904;
  /// The program that wrote it asks for its formulas to be worked out anew.
  bool is_stale;
  std::vector<std::string> strings = {};
  std::vector<Shown> styles = {};

  [[nodiscard]] std::string field_of(const Element& cell) const {
    const auto quoted = [](const std::string& text) {
      return text.empty() ? text : in_double_quotes(text);
    };
    const std::string_view type = cell.attribute("t").as_string("n");
    const std::string value = text_of(cell.child("v"));
    if (cell.child("is") && (type == "inlineStr" || value.empty()))
      return quoted(string_in(cell.child("is")));
    // Programs that cannot work out a formula leave it empty, or write 0.
    if (cell.child("f") &&
        (value.empty() ? type != "str" || !cell.child("v") : is_stale && value == "0"))
      refuse("this formula has no saved value: open the workbook and save it again");
    if (value.empty() || is_one_of(type, "str inlinestr e")) return quoted(without_escapes(value));
    std::string word(trimmed(value));
    if (type == "b") return word == "0" || word == "false" ? "FALSE" : "TRUE";
    for (const std::string_view idle : {"Z", ".000", "T00:00:00"})
      if (type == "d" && word.ends_with(idle)) word.resize(word.size() - idle.size());
    if (type == "d")
      return joined(mapped(parts_of(word, "T \t\n"), [](auto part) { return std::string(part); }),
                    " ");
    if (type == "s" && parse_count(word).value_or(SIZE_MAX) >= strings.size())
      refuse("the workbook lacks this cell's text");
    if (type == "s") return quoted(strings[*parse_count(word)]);
    if (type != "n" || !parse_real(word))
      refuse("{} is no value of the type {}", in_quotes(word), in_quotes(type));
    const std::size_t style = cell.attribute("s").as_uint();
    return number_text(*parse_real(word), style < styles.size() ? styles[style] : Shown::number,
                       from_1904);
  }
};

/// A row and a column, both from 1.
using Address = std::pair<std::size_t, std::size_t>;
using SheetFields = std::map<Address, std::string>;

Address address_in(std::string_view name) {
  std::size_t column = 0;
  for (; !name.empty() && is_letter(name[0]) && column < 100'000; name.remove_prefix(1))
    column = column * 26 + (name[0] & 31);
  return {parse_count(name).value_or(0), column};
}

SheetFields fields_in(const Element& sheet, const Book& book, const std::string& place) {
  SheetFields fields;
  std::uint64_t bytes = 0;
  Address at;
  for (const Element& row : sheet.child("sheetData").children("row")) {
    at = {row.attribute("r").as_uint(static_cast<unsigned>(at.first + 1)), 0};
    for (const Element& cell : row.children("c")) try {
        at = cell.attribute("r") ? address_in(attribute(cell, "r"))
                                 : Address{at.first, at.second + 1};
        if (at.first - 1 >= 1'048'576 || at.second - 1 >= 16'384)
          refuse("no sheet has such a cell");
        const std::string field = book.field_of(cell);
        // A long shared string can be used many times.
        limits::require_at_most(bytes += field.size(), unpacked_bytes / 4, "bytes in cells");
        if (!field.empty() && !fields.emplace(at, field).second) refuse("this cell is given twice");
      } catch (const InputError& error) {
        std::string letters;
        for (std::size_t rest = at.second; rest > 0; rest = (rest - 1) / 26)
          letters.insert(0, 1, char('A' + (rest - 1) % 26));
        throw error.at(fmt::format("{}, cell {}{}", place, letters, at.first));
      }
  }
  if (fields.empty()) refuse_at(place, "the sheet is empty");
  return fields;
}

/// False if no cell is merged with those below it.
bool fill_merged_rows(const Element& sheet, SheetFields& fields) {
  const std::size_t before = fields.size();
  std::uint64_t bytes = 0;
  for (const Element& range : sheet.child("mergeCells").children("mergeCell")) {
    std::string_view corners = attribute(range, "ref");
    const auto first = fields.find(address_in(take_up_to(corners, ':')));
    if (first == fields.end()) continue;
    const std::size_t last = std::min(fields.rbegin()->first.first, address_in(corners).first);
    for (Address at = first->first; ++at.first <= last; fields.emplace(at, first->second))
      limits::require_at_most(bytes += first->second.size() + 64, unpacked_bytes, "bytes in cells");
  }
  return fields.size() > before;
}

std::string tab_separated(const SheetFields& fields) {
  const auto [left, right] =
      std::ranges::minmax(mapped(fields, [](auto& cell) { return cell.first.second; }));
  std::string text;
  for (auto [cell, rows, line] = std::tuple(fields.begin(), 0U, std::size_t{1});
       cell != fields.end();) {
    limits::require_shape(++rows, right - left + 1, limits::document_values);
    text.append(cell->first.first - line, '\n');
    std::size_t column = left;
    for (line = cell->first.first; cell != fields.end() && cell->first.first == line;
         column = (cell++)->first.second)
      text.append(cell->first.second - column, '\t').append(cell->second);
    text.append(right - column, '\t');
  }
  return text + '\n';
}

struct Tab {
  std::string name;
  std::string part;
  bool is_shown;
};

Tab chosen_tab(Package& package, const std::vector<Tab>& tabs,
               const std::optional<std::string>& name) {
  const auto is_value = [](const Element& e) {
    return tag_of(e) == "f" || (is_one_of(e.name(), "v t") && e.first_child());
  };
  std::vector<Tab> fitting;
  for (const Tab& tab : tabs) {
    if (tab.name == name) return tab;
    if (name ? is_spelling_of(*name, trimmed(tab.name)) : tab.is_shown) fitting.push_back(tab);
  }
  if (!name && fitting.size() > 1)
    std::erase_if(fitting, [&](auto& tab) {
      return !package.xml(tab.part).root().child("sheetData").find_node(is_value);
    });
  if (fitting.size() == 1) return fitting[0];
  ask(!fitting.empty() ? "the workbook has several sheets"
      : name           ? "there is no sheet " + in_quotes(*name)
                       : "no sheet that is shown has cells",
      mapped(fitting.empty() ? tabs : fitting, [](auto& tab) {
        return Choice{"sheet " + in_quotes(tab.name), {"tab=" + tab.name}};
      }));
}

}  // namespace

SheetText sheet_as_text(std::string_view bytes, const std::optional<std::string>& tab) {
  if (!bytes.starts_with("PK\x03\x04")) {
    refuse_if_foreign(bytes);
    refuse("{}", bytes.empty() ? "the file is empty" : "this is not an .xlsx workbook");
  }
  Package package(bytes);
  const std::string main_part =
      package.has("/_rels/.rels") ? package.links_of("/")["/officeDocument"] : "";
  if (!main_part.ends_with(".xml")) refuse_zip(bytes);
  const XmlDocument contents = package.xml(main_part);
  const Element root = contents.root();
  if (tag_of(root) != "workbook") refuse_zip(bytes);
  auto links = package.links_of(main_part);
  std::vector<Tab> tabs;
  for (const Element& sheet : root.child("sheets").children("sheet"))
    tabs.push_back({without_escapes(attribute(sheet, "name")),
                    links[std::string(prefixed_attribute(sheet, "id"))],
                    is_one_of(sheet.attribute("state").as_string("visible"), "visible")});
  const Tab chosen = chosen_tab(package, tabs, tab);

  Book book{root.child("workbookPr").attribute("date1904").as_bool(),
            root.child("calcPr").attribute("fullCalcOnLoad").as_bool()};
  if (package.has(links["/sharedStrings"]))
    for (const XmlDocument list = package.xml(links["/sharedStrings"]);
         const Element& item : list.root().children("si"))
      book.strings.push_back(string_in(item));
  if (links.contains("/styles")) {
    const XmlDocument list = package.xml(links["/styles"]);
    std::map<unsigned, Element> own;
    for (const Element& format : list.root().child("numFmts"))
      own[format.attribute("numFmtId").as_uint()] = format;
    for (const Element& style : list.root().child("cellXfs").children("xf"))
      book.styles.push_back(shown_by(style.attribute("numFmtId").as_uint(),
                                     own[style.attribute("numFmtId").as_uint()]));
  }
  const XmlDocument sheet = package.xml(chosen.part);
  SheetFields fields = fields_in(sheet.root(), book, "sheet " + in_quotes(chosen.name));
  SheetText result{{tab_separated(fields)}, chosen.name};
  if (fill_merged_rows(sheet.root(), fields)) result.texts.push_back(tab_separated(fields));
  return result;
}

}  // namespace fewest
