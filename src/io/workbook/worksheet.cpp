#include "io/workbook/worksheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fewest/error.hpp>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/binary_text.hpp"
#include "io/workbook/package.hpp"

namespace fewest::workbook {
namespace {

constexpr std::size_t last_row = 1'048'576;
constexpr std::size_t last_column = 16'384;

/// A row and a column, both from 1.
using Address = std::pair<std::size_t, std::size_t>;

std::string place_of(const Address& address) {
  std::string letters;
  for (std::size_t rest = address.second; rest > 0; rest = (rest - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
  return fmt::format("cell {}{}", letters, address.first);
}

Address address_in(std::string_view name) {
  std::size_t column = 0;
  for (; !name.empty() && is_letter(name[0]) && column <= last_column; name.remove_prefix(1))
    column = column * 26 + (name[0] & 31);
  return {parse_count(name).value_or(0), column};
}

std::string text_field(std::string_view text) {
  std::string field;
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return text.empty() ? field : '"' + field + '"';
}

std::string field_of(const pugi::xml_node& cell, const Shared& shared) {
  const std::string_view type = cell.attribute("t").as_string("n");
  const std::string value = text_of(child_named(cell, "v"));
  if (const auto text = child_named(cell, "is"); text && (type == "inlineStr" || value.empty()))
    return text_field(string_in(text));
  // Programs that cannot work out a formula leave it empty, or write 0.
  if (child_named(cell, "f") &&
      (value.empty() ? type != "str" || !child_named(cell, "v") : shared.is_stale && value == "0"))
    throw InputError("this formula has no saved value: open the workbook and save it again");
  if (value.empty() || type == "str" || type == "inlineStr" || type == "e")
    return text_field(without_escapes(value));
  const std::string_view word = trimmed(value);
  if (type == "b") return word == "0" || word == "false" ? "FALSE" : "TRUE";
  if (type == "d") return date_text(std::string(word));
  if (type == "s") {
    const std::size_t index = parse_count(word).value_or(shared.strings.size());
    if (index >= shared.strings.size()) throw InputError("the workbook lacks this cell's text");
    return text_field(shared.strings[index]);
  }
  const auto number = type == "n" ? parse_real(word) : std::nullopt;
  if (!number) throw InputError(in_quotes(word) + " is no value of the type " + in_quotes(type));
  const std::size_t style = cell.attribute("s").as_uint();
  return number_text(*number, style < shared.styles.size() ? shared.styles[style] : Shown::number,
                     shared.from_1904);
}

std::map<Address, std::string> fields_in(const pugi::xml_node& sheet, const Shared& shared) {
  std::map<Address, std::string> fields;
  std::uint64_t bytes = 0;
  Address at;
  for (const pugi::xml_node& row : children_named(child_named(sheet, "sheetData"), "row")) {
    at = {row.attribute("r").as_uint(static_cast<unsigned>(at.first + 1)), 0};
    for (const pugi::xml_node& cell : children_named(row, "c")) try {
        at = cell.attribute("r") ? address_in(cell.attribute("r").value())
                                 : Address{at.first, at.second + 1};
        if (at.first - 1 >= last_row || at.second - 1 >= last_column)
          throw InputError("no sheet has such a cell");
        std::string field = field_of(cell, shared);
        // A long shared string can be used many times.
        limits::require_at_most(bytes += field.size(), unpacked_bytes / 4, "bytes in cells");
        if (!field.empty() && !fields.emplace(at, std::move(field)).second)
          throw InputError("this cell is given twice");
      } catch (const InputError& error) {
        throw error.at(place_of(at));
      }
  }
  return fields;
}

/// False if no cell is merged with those below it.
bool fill_merged_rows(const pugi::xml_node& sheet, std::map<Address, std::string>& fields) {
  const std::size_t before = fields.size();
  const std::size_t bottom = fields.rbegin()->first.first;
  std::uint64_t bytes = 0;
  for (const pugi::xml_node& range :
       children_named(child_named(sheet, "mergeCells"), "mergeCell")) {
    const std::string_view corners = range.attribute("ref").value();
    const auto first = fields.find(address_in(corners.substr(0, corners.find(':'))));
    if (first == fields.end()) continue;
    const std::size_t last =
        std::min(bottom, address_in(corners.substr(corners.find(':') + 1)).first);
    for (std::size_t row = first->first.first + 1; row <= last; ++row) {
      // With what it takes to hold a cell.
      limits::require_at_most(bytes += first->second.size() + 64, unpacked_bytes, "bytes in cells");
      fields.emplace(Address{row, first->first.second}, first->second);
    }
  }
  return fields.size() > before;
}

std::string tab_separated(const std::map<Address, std::string>& fields) {
  std::size_t left = last_column;
  std::size_t right = 0;
  for (const auto& [at, field] : fields) {
    left = std::min(left, at.second);
    right = std::max(right, at.second);
  }
  std::string text;
  std::size_t rows = 0;
  std::size_t line = 1;
  for (auto cell = fields.begin(); cell != fields.end();) {
    limits::require_shape(++rows, right - left + 1, limits::document_values);
    text.append(cell->first.first - line, '\n');
    line = cell->first.first;
    std::size_t column = left;
    for (; cell != fields.end() && cell->first.first == line; column = (cell++)->first.second)
      text.append(cell->first.second - column, '\t').append(cell->second);
    text.append(right - column, '\t');
  }
  return text + '\n';
}

}  // namespace

std::string without_escapes(std::string_view text) {
  const auto take_unit = [&](unsigned least, unsigned most) -> std::optional<unsigned> {
    unsigned unit = 0;
    if (text.size() < 7 || !text.starts_with("_x") || text[6] != '_' ||
        std::from_chars(&text[2], &text[6], unit, 16).ptr != &text[6] || unit < least ||
        unit > most)
      return std::nullopt;
    text.remove_prefix(7);
    return unit - least;
  };
  std::string plain;
  while (!text.empty())
    if (const auto high = take_unit(0xd800, 0xdbff)) {
      append_code_point(0x10000 + (*high << 10) + take_unit(0xdc00, 0xdfff).value_or(0x110000),
                        plain);
    } else if (const auto unit = take_unit(0, 0xffff)) {
      append_code_point(*unit, plain);
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  return plain;
}

std::string string_in(const pugi::xml_node& item) {
  std::string text = without_escapes(text_of(child_named(item, "t")));
  for (const pugi::xml_node& run : children_named(item, "r"))
    text += without_escapes(text_of(child_named(run, "t")));
  return text;
}

std::vector<std::string> texts_of(const pugi::xml_node& sheet, const Shared& shared) {
  std::map<Address, std::string> fields = fields_in(sheet, shared);
  if (fields.empty()) throw InputError("the sheet is empty");
  std::vector<std::string> texts;
  texts.push_back(tab_separated(fields));
  if (fill_merged_rows(sheet, fields)) texts.push_back(tab_separated(fields));
  return texts;
}

}  // namespace fewest::workbook
