#include "tools/leaflet/schemes.hpp"

namespace fewest {
namespace {

/// The two covers are full width, and each further panel tucks into the one before.
Scheme roll_scheme(std::size_t panels) {
  Scheme scheme{PanelNumbers(1)};
  for (std::size_t i = 0; i < panels; ++i) {
    scheme.pages[0].push_back(i % 2 == 0 ? i + 2 : 2 * panels - i);
    scheme.columns.push_back({1, i < 2 ? 0 : static_cast<std::int64_t>(i - 1)});
  }
  return scheme;
}

Scheme accordion_scheme(std::size_t panels) {
  Scheme scheme{PanelNumbers(1)};
  for (std::size_t i = 0; i < panels; ++i) scheme.pages[0].push_back(2 * i + 2 - i % 2);
  return scheme;
}

Scheme map_scheme(std::size_t panels) {
  Scheme scheme{PanelNumbers(2)};
  for (std::size_t i = 0; i < panels; ++i) {
    scheme.pages[0].push_back(4 * i + 3 - i % 2);
    scheme.pages[1].push_back(4 * i + 2 + i % 2);
  }
  return scheme;
}

Scheme one_row(const std::vector<std::size_t>& pages, std::vector<SchemeColumn> columns,
               bool folds_nested_creases = false) {
  return {PanelNumbers(1, pages), std::move(columns), folds_nested_creases};
}

}  // namespace

const std::vector<NamedFold>& named_folds() {
  static const std::vector<NamedFold> folds{
      {{"half",
        "One fold down the middle: 4 pages",
        {"bi-fold", "single", "book", "booklet", "folio"}},
       [](std::size_t) { return accordion_scheme(2); }},
      {{"roll",
        "Each panel tucks inside the one before",
        {"tri-fold", "letter", "c", "barrel", "wrap", "spiral"},
        3},
       roll_scheme},
      {{"z",
        "Equal panels in a zigzag",
        {"accordion", "concertina", "zigzag", "leporello", "fan"},
        3},
       accordion_scheme},
      {{"gate", "Two flaps meet over a wide middle panel", {"window", "open-gate"}},
       [](std::size_t) { return one_row({2, 5, 4}, {{1, 1}, {2, 0}, {1, 1}}); }},
      {{"closed-gate", "A gate, then folded down the middle", {"double-gate"}},
       [](std::size_t) { return one_row({3, 2, 7, 6}, {{1, 1}, {1, 0}, {1, 0}, {1, 1}}); }},
      {{"double-parallel", "In half, and in half again the same way", {"parallel", "double"}},
       [](std::size_t) { return one_row({2, 7, 6, 3}, {{1, 0}, {1, 0}, {1, 1}, {1, 1}}, true); }},
      {{"french",
        "In half, and in half again across: 8 pages",
        {"cross", "quarter", "right-angle", "quarto"}},
       [](std::size_t) { return Scheme{PanelNumbers{{5, 4}, {8, 1}}}; }},
      {{"octavo", "In half three times, each across the last: 16 pages", {"signature"}},
       [](std::size_t) { return Scheme{PanelNumbers{{5, 12, 9, 8}, {4, 13, 16, 1}}}; }},
      {{"engineering",
        "One half stays flat, and the other folds onto it as a Z",
        {"half-z", "engineering-z", "fold-out"}},
       [](std::size_t) { return one_row({5, 4, 1}, {{2, 0}, {1, 0}, {1, 0}}); }},
      {{"map", "In half across, then in a zigzag", {"road-map"}, 4}, map_scheme},
      {{"din824",
        "A drawing on A3 to A0, down to A4 with a margin for filing",
        {"drawing", "plan"}}}};
  return folds;
}

PanelNumbers drawing_pages(std::size_t rows, std::size_t columns) {
  PanelNumbers pages(rows, std::vector<std::size_t>(columns));
  for (std::size_t up = 0; up < rows; ++up)
    for (std::size_t back = 0; back < columns; ++back) {
      const std::size_t leaves_before = up * columns + (up % 2 == 0 ? back : columns - 1 - back);
      pages[rows - 1 - up][columns - 1 - back] = 2 * leaves_before + 1 + (up + back) % 2;
    }
  return pages;
}

}  // namespace fewest
