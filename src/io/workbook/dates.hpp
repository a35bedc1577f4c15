// A workbook holds a date as a count of days, which only the cell's style tells from a number.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/xml.hpp"

namespace fewest::workbook {

enum class Shown : std::uint8_t { number, date, duration };

/// For each cell style of a style sheet.
std::vector<Shown> styles_in(const pugi::xml_node& style_sheet);

/// "2024-02-29", "2024-02-29 13:30:00" or "13:30:00"; else the shortest digits of the number.
std::string number_text(double days, Shown shown, bool from_1904);
/// The same spelling for a date in ISO 8601.
std::string date_text(std::string date);

}  // namespace fewest::workbook
