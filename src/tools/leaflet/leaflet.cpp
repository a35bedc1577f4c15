

#include "core/sheet_builders.hpp"
#include "core/units.hpp"
#include "core/wanted_stack.hpp"
#include "tools/leaflet/schemes.hpp"

namespace fewest {
namespace {

constexpr std::size_t most_panels_across = 16;
using Sizes = std::vector<Nanometres>;

/// "Tri-Fold", "trifold" and "tri fold" are one name.
std::string name_key(std::string_view name) {
  std::string key = lower_case(name);
  std::erase_if(key, [](char c) { return is_space(c) || c == '-' || c == '_'; });
  if (key.ends_with("fold")) key.resize(key.size() - 4);
  return key;
}

LeafletFold fold_called(std::string_view typed) {
  if (name_key(typed) == "zine" || name_key(typed) == "minizine")
    refuse(
        "a zine needs a cut in the middle of the sheet, and fewest only folds. For 8 pages that "
        "are cut open at the edge instead, try quarto");
  std::vector<std::string> names;
  for (const LeafletFold& fold : leaflet_folds()) {
    const std::size_t first = names.size();
    names.push_back(fold.name);
    names.insert(names.end(), fold.other_names.begin(), fold.other_names.end());
    for (std::size_t i = first; i < names.size(); ++i)
      if (name_key(names[i]) == name_key(typed)) return fold;
  }
  std::vector<std::string> near = near_names(typed, names);
  if (near.empty()) near = near_names(name_key(typed), names);
  near.resize(std::min<std::size_t>(near.size(), 4));
  refuse("no fold is called {}. {}", in_quotes(typed),
         near.empty() ? "Try half, roll, z, gate, or a code such as F16-7"
                      : "Is " + joined(near, " or ") + " meant?");
}

template <class Work>
auto in_field(const char* field, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(error.cause(), field);
  }
}

/// Under a top binding, the leaflet is worked out with rows and columns exchanged.
Paper paper_of(const LeafletRequest& request, bool landscape, bool exchanged) {
  if (request.sheet.has_value() == request.finished.has_value())
    refuse("give one size: the flat `sheet=SIZE`, or `finished=SIZE`");
  Paper paper = in_field(request.sheet ? "sheet" : "finished", [&] {
    return parse_paper(request.sheet.value_or(request.finished.value_or("")),
                       landscape != exchanged && request.sheet);
  });
  if (exchanged) std::swap(paper.size[0], paper.size[1]);
  return paper;
}

/// A fold at its size. The pairs are indexed by axis.
struct Design {
  std::string name;
  PanelNumbers pages;
  std::array<Sizes, 2> panels;
  std::array<Nanometres, 2> finished;
  Unit unit;
  Nanometres allowance = 0;
  Layers layers = Layers::all;
  std::vector<std::string> notes = {};
};

/// Schemes are bound on the left. The other bindings are their mirror images.
Design rebound(Design design, Binding binding) {
  if (binding == Binding::right) {
    for (std::vector<std::size_t>& row : design.pages) std::ranges::reverse(row);
    std::ranges::reverse(design.panels[vertical]);
    design.name += " bound on the right";
  } else if (binding == Binding::top) {
    PanelNumbers columns(design.pages[0].size());
    for (const std::vector<std::size_t>& row : design.pages)
      for (std::size_t column = 0; column < row.size(); ++column)
        columns[column].push_back(row[column]);
    design.pages = std::move(columns);
    std::swap(design.panels[0], design.panels[1]);
    std::swap(design.finished[0], design.finished[1]);
    design.name += " bound at the top";
  }
  return design;
}

/// The outer panels are rounded up to `step`, and the innermost ones give up what that takes.
Sizes nested_widths(const std::vector<SchemeColumn>& columns, Nanometres width, bool is_flat,
                    Nanometres allowance, Nanometres step) {
  SchemeColumn sum{0, 0};
  SchemeColumn most{0, 0};
  for (const SchemeColumn& column : columns) {
    sum = {sum.shares + column.shares, sum.tucks + column.tucks};
    most = {std::max(most.shares, column.shares), std::max(most.tucks, column.tucks)};
  }
  const bool nests = is_flat && sum.tucks * allowance > 0;
  Nanometres share = width / (is_flat ? sum.shares : most.shares);
  if (nests) share = ((width + sum.tucks * allowance - 1) / (sum.shares * step) + 1) * step;
  const Nanometres excess = nests
                                ? (share * sum.shares - sum.tucks * allowance - width) /
                                      std::ranges::count(columns, most.tucks, &SchemeColumn::tucks)
                                : 0;
  Sizes widths;
  for (const SchemeColumn& column : columns)
    widths.push_back(column.shares * share - column.tucks * allowance -
                     (column.tucks == most.tucks ? excess : 0));
  return widths;
}

/// A crease is a valley if the earlier of its two leaves has its front toward the later.
FoldPuzzle puzzle_of(const Design& design, Binding binding) {
  const PanelNumbers& pages = design.pages;
  const auto letter = [&](Crease crease) {
    const Mark at = mark_of(crease);
    const std::size_t before =
        crease.axis == vertical ? pages[at.row][at.column - 1] : pages[at.row - 1][at.column];
    return std::min(before, pages[at.row][at.column]) % 2 == 0 ? 'u' : 'd';
  };
  const auto lengths = [](const Sizes& sizes) {
    std::vector<Length> result(sizes.size());
    std::ranges::transform(sizes, result.begin(), in_millimetres);
    return result;
  };
  return {Sheet::from_creases(crease_strings(pages.size(), pages[0].size(), letter))
              .with_widths(lengths(design.panels[vertical]))
              .with_heights(lengths(design.panels[horizontal]))
              .with_allowance(in_millimetres(design.allowance))
              .with_unit(Unit::mm, design.unit),
          design.layers,
          pages,
          {},
          binding};
}

/// The numbers go round the open sheet from the cover, in the direction of reading, and `order`
/// then keeps the stack as it was.
void number_as_spread(FoldPuzzle& puzzle) {
  if (puzzle.sheet.rows() > 1 && puzzle.sheet.columns() > 1)
    refuse_at("numbering", "only a single strip of panels can be numbered as a spread");
  puzzle.order = puzzle.pages;
  std::vector<std::size_t*> pages;
  for (std::size_t row = 0; row < puzzle.sheet.rows(); ++row)
    for (std::size_t column = 0; column < puzzle.sheet.columns(); ++column) {
      puzzle.order[row][column] = (puzzle.order[row][column] + 1) / 2;
      pages.push_back(&puzzle.pages[row][column]);
    }
  if (puzzle.binding == Binding::right) std::ranges::reverse(pages);
  const std::size_t count = pages.size();
  std::size_t cover = 0;
  while (*pages[cover] > 2) ++cover;
  const std::size_t first = *pages[cover] == 1 ? 2 * count - cover : cover + 1;
  for (std::size_t panel = 0; panel < count; ++panel)
    *pages[panel] = (first + panel) % (2 * count) + 1;
}

Leaflet described(const Design& design, const LeafletRequest& request) {
  FoldPuzzle puzzle = puzzle_of(design, request.binding);
  if (request.as_spread) number_as_spread(puzzle);
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  const auto listed = [&](Axis axis) {
    std::vector<std::string> texts;
    for (const Length size : sheet.given_sizes[axis]) texts.push_back(sheet.size_text(size));
    return joined(texts, ", ");
  };
  const auto whole = [&](Axis axis) {
    const std::vector<Length>& sizes = sheet.given_sizes[axis];
    return sheet.size_text(std::accumulate(sizes.begin(), sizes.end(), Length()));
  };
  std::string description = fmt::format("{}, {} pages, {} x {} flat, {} x {} finished", design.name,
                                        2 * sheet.panels(), whole(vertical), whole(horizontal),
                                        sheet.size_text(in_millimetres(design.finished[0])),
                                        sheet.size_text(in_millimetres(design.finished[1])));
  const bool shows_the_cover =
      any_of(puzzle.pages, [](const auto& row) { return std::ranges::count(row, 1U) > 0; });
  std::string start = fmt::format(
      "Start with the {} toward you, and page {} at the top left. Panel widths, from the left: {}.",
      shows_the_cover ? "outside" : "inside", puzzle.pages[0][0], listed(vertical));
  if (sheet.bands(horizontal) > 1)
    start += fmt::format(" Heights, from the top: {}.", listed(horizontal));
  Leaflet leaflet{std::move(puzzle), std::move(description), design.notes};
  leaflet.notes.insert(leaflet.notes.begin(), std::move(start));
  return leaflet;
}

/// Form A: the title block ends on top, and a margin stands out on the left for the punch.
Design drawing_design(const LeafletRequest& request) {
  if (request.finished || request.allowance)
    refuse("DIN 824 fixes the panels and ends at A4, so give only `sheet=SIZE`");
  const Paper paper = paper_of(request, true, false);
  using Tenths = std::pair<Sizes, Sizes>;
  for (auto [widths, heights] :
       {Tenths{{1250, 1050, 1900}, {2970}}, Tenths{{2100, 1920, 1920}, {1230, 2970}},
        Tenths{{2100, 1900, 1255, 1255, 1900}, {2970, 2970}},
        Tenths{{2100, 1900, 1900, 1900, 1095, 1095, 1900}, {2470, 2970, 2970}}}) {
    for (Sizes* sizes : {&widths, &heights})
      for (Nanometres& size : *sizes) size *= millimetre / 10;
    if (paper.size != std::array{std::reduce(widths.begin(), widths.end()),
                                 std::reduce(heights.begin(), heights.end())})
      continue;
    Design design{"DIN 824",         drawing_pages(heights.size(), widths.size()),
                  {widths, heights}, {210 * millimetre, 297 * millimetre},
                  paper.unit,        0,
                  Layers::some};
    if (heights.size() > 1 && request.binding == Binding::left)
      design.notes.emplace_back(
          "One more step, which is not counted: first fold the top left corner back, along the "
          "diagonal from the left edge, 297 mm above the bottom, to the top edge, 105 mm from the "
          "left. The punch then misses the upper part.");
    return design;
  }
  refuse_at("sheet", "DIN 824 is for A3, A2, A1 and A0, lying landscape");
}

Design sized_design(const std::string& name, Scheme scheme, const LeafletRequest& request) {
  const std::size_t rows = scheme.pages.size();
  const std::size_t columns = scheme.pages[0].size();
  scheme.columns.resize(columns);
  Paper paper = paper_of(request, columns > rows, request.binding == Binding::top);
  const bool lies_sideways = axis_of(spine_of(scheme.pages, vertical, true)) == horizontal;
  if (request.finished && lies_sideways) std::swap(paper.size[0], paper.size[1]);

  const bool metric = paper.unit == Unit::mm || paper.unit == Unit::cm;
  Nanometres allowance = metric ? 2 * millimetre : inch / 16;
  Nanometres step = metric ? millimetre / 2 : inch / 64;
  if (request.allowance) {
    allowance = in_field("allowance", [&] {
      const Measure measure = parse_measure(*request.allowance);
      if (measure.length < Length()) refuse("it must not be negative");
      return in_nanometres(measure.length, measure.unit.value_or(paper.unit));
    });
    step = 1;
  }
  const Sizes widths =
      nested_widths(scheme.columns, paper.size[0], request.sheet.has_value(), allowance, step);
  const Sizes heights(rows, paper.size[1] / static_cast<Nanometres>(request.sheet ? rows : 1));
  const auto [narrowest, widest] = std::ranges::minmax(widths);
  if (narrowest <= 0)
    refuse("a panel has no width left: take larger paper, fewer panels, or an allowance below {}",
           measure_text(in_millimetres(allowance), Unit::mm, paper.unit));

  return {name,
          scheme.pages,
          {widths, heights},
          lies_sideways ? std::array{heights[0], widest} : std::array{widest, heights[0]},
          paper.unit,
          scheme.folds_nested_creases ? widest - narrowest : 0};
}

}  // namespace

std::vector<LeafletFold> leaflet_folds() {
  std::vector<LeafletFold> folds;
  for (const NamedFold& fold : named_folds()) folds.push_back(fold.about);
  for (const CatalogueEntry& entry : catalogue()) {
    const PanelNumbers pages = entry.pages();
    folds.push_back({std::string(entry.code),
                     fmt::format("{} pages on {} x {} panels, with {} on the front",
                                 2 * pages.size() * pages[0].size(), pages.size(), pages[0].size(),
                                 entry.numbers),
                     {},
                     {},
                     true});
  }
  return folds;
}

Leaflet make_leaflet(const LeafletRequest& request) {
  const LeafletFold fold = fold_called(request.fold);
  const std::size_t panels = request.panels.value_or(fold.panels.value_or(0));
  if (fold.panels && (panels < 2 || panels > most_panels_across))
    refuse_at("panels", "expected from 2 to {}", most_panels_across);
  const Design design = [&] {
    for (const NamedFold& named : named_folds())
      if (named.about.name == fold.name)
        return named.scheme ? sized_design(fold.name + " fold", named.scheme(panels), request)
                            : drawing_design(request);
    const auto entry = std::ranges::find(catalogue(), fold.name, &CatalogueEntry::code);
    return sized_design(fold.name, {entry->pages()}, request);
  }();
  if (request.panels && panels != design.pages[0].size())
    refuse_at("panels", "{} has {} across; only roll, z and map leave a choice", fold.name,
              counted(design.pages[0].size(), "panel"));
  return described(rebound(design, request.binding), request);
}

}  // namespace fewest
