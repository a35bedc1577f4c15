#include "io/workbook/dates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>

#include "core/text.hpp"

namespace fewest::workbook {
namespace {

Shown shown_by_code(std::string_view code) {
  const std::string lower = lower_case(code);
  for (std::size_t i = 0; i < lower.size(); ++i) {
    const char c = lower[i];
    if (c == '"' || c == '[') {
      const std::size_t end = std::min(lower.find(c == '"' ? '"' : ']', i + 1), lower.size());
      if (c == '[' && end > i + 1 && lower.find_first_not_of("hms", i + 1) == end)
        return Shown::duration;
      i = end;
    } else if (c == '\\' || c == '_' || c == '*') {
      ++i;
    } else if (std::string_view("ymdhs").find(c) != std::string_view::npos) {
      return Shown::date;
    }
  }
  return Shown::number;
}

/// The formats that have a number and no code, the East Asian and Thai ones included.
Shown shown_by_built_in(unsigned id) {
  if (id == 46 || id == 79) return Shown::duration;
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || id == 45 || id == 47 ||
                 (id >= 50 && id <= 58) || (id >= 71 && id <= 81)
             ? Shown::date
             : Shown::number;
}

}  // namespace

std::vector<Shown> styles_in(const pugi::xml_node& style_sheet) {
  std::map<unsigned, Shown> own;
  for (const auto& format : children_named(child_named(style_sheet, "numFmts"), "numFmt"))
    own[format.attribute("numFmtId").as_uint()] =
        shown_by_code(format.attribute("formatCode").value());
  std::vector<Shown> styles;
  for (const auto& style : children_named(child_named(style_sheet, "cellXfs"), "xf")) {
    const unsigned id = style.attribute("numFmtId").as_uint();
    styles.push_back(own.contains(id) ? own[id] : shown_by_built_in(id));
  }
  return styles;
}

std::string number_text(double days, Shown shown, bool from_1904) {
  constexpr double year_10000 = 2'958'466;
  constexpr std::int64_t day = 86'400'000;
  if (shown == Shown::number || !(days >= 0 && days < year_10000)) return fmt::format("{}", days);
  const std::int64_t milliseconds = std::llround(days * day);
  const std::int64_t whole = shown == Shown::duration ? 0 : milliseconds / day;
  const std::int64_t rest = milliseconds - whole * day;
  std::string time =
      fmt::format("{:02}:{:02}:{:02}", rest / 3'600'000, rest / 60'000 % 60, rest / 1000 % 60);
  if (rest % 1000 != 0) time += fmt::format(".{:03}", rest % 1000);
  if (whole == 0) return time;
  // Day 60 of the usual system is 29 February 1900, which never was.
  const std::int64_t since_1970 = whole - (from_1904 ? 24'107 : whole < 60 ? 25'568 : 25'569);
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(since_1970))};
  return fmt::format("{:04}-{:02}-{:02}{}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     rest == 0 ? "" : " " + time);
}

std::string date_text(std::string date) {
  for (const std::string_view idle : {"Z", ".000", "T00:00:00"})
    if (date.ends_with(idle)) date.resize(date.size() - idle.size());
  std::ranges::replace_if(date, [](char c) { return c == 'T' || is_space(c); }, ' ');
  return date;
}

}  // namespace fewest::workbook
