#include "api/answering.hpp"

namespace fewest {

std::vector<std::string> allowance_notes(const SheetData& sheet) {
  std::vector<std::string> notes;
  for (const Axis axis : both_axes) {
    std::map<Length, Length, std::greater<>> changes;
    for (std::size_t band = 0; band < sheet.given_sizes[axis].size(); ++band)
      if (sheet.given_sizes[axis][band] != sheet.size(axis, band))
        changes.emplace(sheet.given_sizes[axis][band], sheet.size(axis, band));
    constexpr std::size_t most_listed = 12;
    std::vector<std::string> parts;
    for (auto change = changes.begin(); change != changes.end() && parts.size() < most_listed;
         ++change)
      parts.push_back(
          fmt::format("{} as {}", sheet.size_text(change->first), sheet.size_text(change->second)));
    if (changes.size() > most_listed)
      parts.push_back(fmt::format("and {} more", changes.size() - most_listed));
    if (!parts.empty())
      notes.push_back(fmt::format("The allowance of {} merged these {}: {}.",
                                  sheet.size_text(sheet.allowance),
                                  axis == vertical ? "widths" : "heights", joined(parts, ", ")));
  }
  return notes;
}

}  // namespace fewest
