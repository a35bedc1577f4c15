#include "core/units.hpp"
#include "tools/leaflet/schemes.hpp"

namespace fewest {
namespace {

/// All upright.
std::map<std::string, Paper> named_papers() {
  const auto metric = [](Nanometres width, Nanometres height) {
    return Paper{{width * millimetre, height * millimetre}, Unit::mm};
  };
  const auto in_quarter_inches = [](Nanometres width, Nanometres height) {
    return Paper{{width * inch / 4, height * inch / 4}, Unit::in};
  };
  std::map<std::string, Paper> papers{{"dl", metric(99, 210)},
                                      {"letter", in_quarter_inches(34, 44)},
                                      {"legal", in_quarter_inches(34, 56)},
                                      {"tabloid", in_quarter_inches(44, 68)},
                                      {"ledger", in_quarter_inches(44, 68)},
                                      {"halfletter", in_quarter_inches(22, 34)},
                                      {"executive", in_quarter_inches(29, 42)}};
  using Series = std::tuple<std::string_view, Nanometres, Nanometres, int>;
  for (auto [series, width, height, last] : {Series{"a", 841, 1189, 10},
                                             {"b", 1000, 1414, 10},
                                             {"c", 917, 1297, 10},
                                             {"ra", 860, 1220, 4},
                                             {"sra", 900, 1280, 4}})
    for (int number = 0; number <= last; ++number) {
      papers.emplace(fmt::format("{}{}", series, number), metric(width, height));
      std::tie(width, height) = std::pair(height / 2, width);
    }
  return papers;
}

bool take_out(std::string& text, std::string_view word) {
  const std::size_t at = text.find(word);
  if (at != nowhere) text.erase(at, word.size());
  return at != nowhere;
}

Paper measured_paper(std::string_view across, std::string_view down) {
  const Measure width = parse_measure(across);
  const Measure height = parse_measure(down);
  if (!width.unit && !height.unit)
    refuse("the size needs a unit: mm, cm, in or pt, as in 297x210mm");
  const Unit unit = width.unit.value_or(height.unit.value_or(Unit::mm));
  const Paper paper{
      {in_nanometres(width.length, unit), in_nanometres(height.length, height.unit.value_or(unit))},
      unit};
  if (paper.size[0] <= 0 || paper.size[1] <= 0)
    refuse("the width and the height must be more than 0");
  return paper;
}

}  // namespace

Nanometres in_nanometres(Length length, Unit unit) {
  const double size = converted(length, unit, Unit::mm).approximate();
  if (std::abs(size) > 100'000) refuse("a size must be at most 100 metres");
  return std::llround(size * millimetre);
}

Paper parse_paper(std::string_view text, bool landscape) {
  const std::string typed = lower_case(trimmed(text));
  if (!typed.empty() && !is_letter(typed[0]))
    for (const std::string_view times : {"x", "×", "*"})
      if (const std::size_t at = typed.find(times); at != nowhere)
        return measured_paper(typed.substr(0, at), typed.substr(at + times.size()));
  std::string key = typed;
  std::erase_if(key, [](char c) { return is_space(c) || c == '-' || c == '_' || c == ','; });
  if (take_out(key, "landscape"))
    landscape = true;
  else if (take_out(key, "portrait"))
    landscape = false;
  for (const std::string_view prefix : {"din", "iso", "us"})
    if (key.starts_with(prefix)) key.erase(0, prefix.size());
  const std::map<std::string, Paper> papers = named_papers();
  if (const auto found = papers.find(key); found != papers.end()) {
    Paper paper = found->second;
    if (landscape) std::swap(paper.size[0], paper.size[1]);
    return paper;
  }
  std::vector<std::string> names;
  names.reserve(papers.size());
  for (const auto& entry : papers) names.push_back(entry.first);
  const std::vector<std::string> near = near_names(key, names);
  refuse("{} is neither a paper name, such as A4 or letter, nor a size, such as 297x210mm{}",
         in_quotes(text), near.empty() ? "" : ". Is " + in_quotes(near[0]) + " meant?");
}

}  // namespace fewest
