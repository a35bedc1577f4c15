#include "read/workbook/worksheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "model/grid/value.hpp"
#include "model/limits.hpp"
#include "read/bytes/lines.hpp"
#include "read/workbook/zip.hpp"

namespace fewest::workbook {
namespace {

constexpr std::size_t last_row = 1'048'576;
constexpr std::size_t last_column = 16'384;

/// Both count from 1.
struct Address {
  std::size_t row = 0;
  std::size_t column = 0;

  auto operator<=>(const Address&) const = default;

  [[nodiscard]] std::string place() const {
    std::string letters;
    for (std::size_t rest = column; rest > 0; rest = (rest - 1) / 26)
      letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    return fmt::format("cell {}{}", letters, row);
  }
};

Address address_in(std::string_view name) {
  Address address;
  std::string_view rest = name;
  for (; !rest.empty() && is_letter(rest[0]) && address.column <= last_column;
       rest.remove_prefix(1))
    address.column = address.column * 26 + (rest[0] & 31);
  address.row = parse_count(rest).value_or(0);
  if (address.row == 0 || address.column == 0)
    throw InputError(in_quotes(name) + " is not the name of a cell");
  return address;
}

/// XML cannot hold control characters, so they are spelled as in `_x000D_`.
std::string without_escapes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    unsigned code = 0;
    const bool is_escape =
        text.size() >= 7 && text.starts_with("_x00") && text[6] == '_' &&
        std::from_chars(text.data() + 2, text.data() + 6, code, 16).ptr == text.data() + 6 &&
        code < 0x80;
    plain += is_escape ? static_cast<char>(code) : text[0];
    text.remove_prefix(is_escape ? 7 : 1);
  }
  return plain;
}

std::string text_field(std::string text) {
  text = std::string(trimmed(with_plain_spaces(std::move(text))));
  if (!text.starts_with('#') && text.find_first_of("\t\n\r\"") == std::string::npos) return text;
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

class SheetReader {
 public:
  explicit SheetReader(const Shared& shared) : shared_(shared) {}

  Worksheet read(const pugi::xml_node& sheet) {
    std::size_t number = 0;
    for (const pugi::xml_node& row : child_named(sheet, "sheetData").children())
      if (local_name(row) == "row") read_row(row, number = row.attribute("r").as_uint(number + 1));
    if (cells_.empty()) return {};
    std::ranges::stable_sort(cells_, {}, &Cell::address);
    if (const auto twice = std::ranges::adjacent_find(cells_, {}, &Cell::address);
        twice != cells_.end())
      throw InputError("this cell is given twice", twice->address.place());
    note_hidden_columns(child_named(sheet, "cols"));
    Worksheet result{lines(), {}, {}};
    for (const auto& range : children_named(child_named(sheet, "mergeCells"), "mergeCell")) {
      const std::string name = range.attribute("ref").value();
      result.merged.emplace_back(address_in(name.substr(0, name.find(':'))).row, name);
    }
    for (const auto& [cause, address] : warnings_)
      result.warnings.push_back(fmt::format("{}: {}", address.place(), cause));
    return result;
  }

 private:
  struct Cell {
    Address address;
    std::string field;
  };

  void read_row(const pugi::xml_node& row, std::size_t number) {
    Address at{number, 0};
    const bool hidden = row.attribute("hidden").as_bool();
    for (const pugi::xml_node& cell : row.children()) {
      if (local_name(cell) != "c") continue;
      const auto name = cell.attribute("r");
      at = name ? address_in(name.value()) : Address{number, at.column + 1};
      if (at.row == 0 || at.row > last_row || at.column > last_column)
        throw InputError("this is outside the largest sheet", at.place());
      std::string field = field_of(cell, at);
      if (field.empty()) continue;
      // A long shared string can be used many times.
      limits::require_at_most(bytes_ += field.size(), unpacked_bytes / 4, "bytes in cells");
      if (hidden) warnings_.emplace("this row is hidden, and hidden rows are read too", at);
      first_in_column_.try_emplace(at.column, at);
      cells_.push_back({at, std::move(field)});
    }
  }

  std::string field_of(const pugi::xml_node& cell, const Address& at) {
    const std::string_view type = cell.attribute("t").value();
    if (type == "inlineStr") return text_field(string_in(child_named(cell, "is")));
    const std::string value = text_of(child_named(cell, "v"));
    if (child_named(cell, "f")) {
      if (value.empty() && (type != "str" || !child_named(cell, "v")))
        throw InputError("this formula has no saved value: open the workbook and save it again",
                         at.place());
      if (shared_.is_stale && value == "0")
        warnings_.emplace(
            "this formula may never have been worked out, and is read as 0: open the workbook and "
            "save it again",
            at);
    }
    if (value.empty()) return {};
    if (type == "s") {
      const std::size_t index = parse_count(trimmed(value)).value_or(shared_.strings.size());
      if (index >= shared_.strings.size())
        throw InputError("the workbook lacks this cell's text", at.place());
      return text_field(shared_.strings[index]);
    }
    if (type == "b") return value == "0" || value == "false" ? "0" : "1";
    if (type == "e" && !is_missing(value))
      warnings_.emplace("this is a formula's error, and errors are compared as text", at);
    if (type == "e" || type == "str") return text_field(without_escapes(value));
    if (type == "d") return text_field(plain_date(value));
    if (!type.empty() && type != "n")
      throw InputError(in_quotes(type) + " is not a type of cell", at.place());
    return number_field(trimmed(value), cell.attribute("s").as_uint(), at);
  }

  static std::string plain_date(std::string date) {
    if (date.ends_with('Z')) date.pop_back();
    if (date.ends_with(".000")) date.resize(date.size() - 4);
    if (date.ends_with("T00:00:00")) date.resize(date.size() - 9);
    std::ranges::replace(date, 'T', ' ');
    return date;
  }

  [[nodiscard]] std::string number_field(std::string_view text, std::size_t style,
                                         const Address& at) const {
    const auto number = parse_real(text);
    if (!number || !std::isfinite(*number)) {
      if (is_number(text) || is_missing(text)) return text_field(std::string(text));
      throw InputError(in_quotes(text) + " is not a number", at.place());
    }
    if (style < shared_.styles.size())
      if (auto date = date_text(*number, shared_.styles[style], shared_.from_1904))
        return std::move(*date);
    if (text.find_first_of(".eE") == std::string_view::npos) return std::string(text);
    // Excel writes 0.1 with seventeen digits.
    std::string shortest = fmt::format("{}", *number);
    // Where text has decimal commas, this point must not be taken to mark thousands.
    if (shared_.decimal_comma) std::ranges::replace(shortest, '.', ',');
    return shortest;
  }

  void note_hidden_columns(const pugi::xml_node& columns) {
    for (const auto& range : children_named(columns, "col"))
      if (const auto used = first_in_column_.lower_bound(range.attribute("min").as_uint());
          range.attribute("hidden").as_bool() && used != first_in_column_.end() &&
          used->first <= range.attribute("max").as_uint())
        warnings_.emplace("this column is hidden, and hidden columns are read too", used->second);
  }

  [[nodiscard]] std::vector<std::pair<std::size_t, std::string>> lines() const {
    const std::size_t left = first_in_column_.begin()->first;
    const std::size_t right = first_in_column_.rbegin()->first;
    std::size_t count = 0;
    for (std::size_t i = 0; i < cells_.size(); ++i)
      count += i == 0 || cells_[i].address.row != cells_[i - 1].address.row ? 1 : 0;
    limits::require_shape(count, right - left + 1, limits::document_values);
    std::vector<std::pair<std::size_t, std::string>> rows;
    for (auto cell = cells_.begin(); cell != cells_.end();) {
      auto& [number, line] = rows.emplace_back(cell->address.row, "");
      std::size_t column = left;
      for (; cell != cells_.end() && cell->address.row == number; ++cell) {
        line.append(cell->address.column - column, '\t').append(cell->field);
        column = cell->address.column;
      }
      line.append(right - column, '\t');
    }
    return rows;
  }

  const Shared& shared_;
  std::vector<Cell> cells_;
  std::map<std::size_t, Address> first_in_column_;
  /// The first place of each.
  std::map<std::string_view, Address> warnings_;
  std::uint64_t bytes_ = 0;
};

}  // namespace

std::string string_in(const pugi::xml_node& item) {
  std::string text;
  for (const pugi::xml_node& child : item.children())
    if (local_name(child) == "t")
      text += text_of(child);
    else if (local_name(child) == "r")
      text += text_of(child_named(child, "t"));
  return without_escapes(text);
}

Worksheet read_worksheet(const pugi::xml_node& sheet, const Shared& shared) {
  return SheetReader(shared).read(sheet);
}

}  // namespace fewest::workbook
