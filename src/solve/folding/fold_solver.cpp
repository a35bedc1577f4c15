

#include "solve/folding/packet_search.hpp"

namespace fewest {
namespace {

/// `sheet` has every letter that follows from the rest.
Finding<Fold> search(const FoldTask& task, const Control& control) {
  if (task.layers == Layers::some) return solve_some_layers(task, control);
  if (!task.sheet.has_open_creases() && task.wanted.empty() && task.made.empty())
    return solve_all_layers(task.sheet, task.sheet.whole(), control);
  return PacketSearch(task, control).shortest();
}

struct Attempt {
  Finding<Fold> finding;
  /// Whether the reason says only that every order was tried.
  bool searched = false;
};

Attempt infer_and_search(const FoldTask& task, const Control& control) {
  Letters letters(task.sheet);
  if (auto why = infer_letters(task.sheet, task.wanted, letters)) {
    const bool names_leaves = why->marks[0].kind == Mark::Kind::cell;
    return {Finding<Fold>::none(std::move(*why)), !names_leaves};
  }
  const Sheet sheet = letters.on(task.sheet);
  return {search({SheetData::of(sheet), task.layers, task.wanted, task.made}, control), true};
}

/// Frees as many wanted leaves as it can while a short search still shows that there is no plan.
void name_clashing_leaves(FoldTask task, const Control& control, Impossible& why) {
  const std::size_t asks_for_a_try = 20'000 / (1 + task.wanted.size() / 16);
  const auto reason_with = [&](const WantedStack& wanted) {
    const Control brief = control.briefly(asks_for_a_try, true);
    return infer_and_search({task.sheet, task.layers, wanted, task.made}, brief).finding.impossible;
  };
  if (auto anyway = reason_with({})) {
    why = std::move(*anyway);
    return;
  }
  std::vector<std::size_t> kept;
  for (std::size_t panel = 0; panel < task.wanted.size(); ++panel)
    if (task.wanted[panel].leaf != 0) kept.push_back(panel);
  std::size_t tries_left = 100;
  for (std::size_t step = std::bit_floor(kept.size()); step > 0; step /= 2)
    for (std::size_t end = kept.size(); end >= step && tries_left > 0 && kept.size() > step;
         end -= step, --tries_left) {
      WantedStack fewer = task.wanted;
      for (std::size_t i = end - step; i < end; ++i) fewer[kept[i]] = {};
      if (!reason_with(fewer)) continue;
      task.wanted = std::move(fewer);
      std::erase_if(kept, [&](std::size_t panel) { return task.wanted[panel].leaf == 0; });
    }
  constexpr std::size_t most_listed = 12;
  const std::size_t columns = task.sheet.bands(vertical);
  std::vector<std::string> names;
  why.marks.clear();
  for (const std::size_t panel : kept) {
    why.marks.push_back({Mark::Kind::cell, panel / columns, panel % columns});
    if (names.size() < most_listed)
      names.push_back(task.wanted[panel].name() + " on panel " +
                      task.sheet.panel_name(panel / columns, panel % columns));
  }
  if (kept.size() > most_listed)
    names.push_back(fmt::format("and {} more", kept.size() - most_listed));
  why.reason =
      fmt::format("No order of folds through {} layers gives {}: {}.",
                  task.layers == Layers::all ? "all" : "some",
                  kept.size() == 1 ? "this leaf its place" : "these leaves their places together",
                  joined(names, ", "));
}

bool folds_by_some_layers(const FoldTask& task, const Control& control) {
  if (!task.sheet.has_open_creases() && task.wanted.empty())
    return surely_folds_by_some_layers(task.sheet, control);
  constexpr std::size_t most_panels = 64;
  const Control brief = control.briefly(5000, true);
  return task.sheet.panels() <= most_panels &&
         infer_and_search({task.sheet, Layers::some, task.wanted}, brief).finding.moves;
}

Finding<Fold> solve_in_its_model(const FoldTask& task, std::array<Span, 2> flat,
                                 const Control& control) {
  if (!task.sheet.has_open_creases() && task.wanted.empty())
    return task.layers == Layers::all ? solve_all_layers(task.sheet, flat, control)
                                      : solve_some_layers(task, control);
  auto [finding, searched] = infer_and_search(task, control);
  if (finding.impossible && searched && !task.wanted.empty())
    name_clashing_leaves(task, control, *finding.impossible);
  else if (finding.impossible && searched)
    finding.impossible->reason += " No direction for the open creases helps.";
  return std::move(finding);
}

}  // namespace

Finding<Fold> solve_folds(const FoldTask& task, std::array<Span, 2> flat, const Control& control) {
  Finding<Fold> finding = solve_in_its_model(task, flat, control);
  if (finding.impossible && task.layers == Layers::all && task.made.empty() &&
      folds_by_some_layers(task, control))
    finding.impossible->reason += " It can be folded some layers at a time: use `layers=some`.";
  return finding;
}

bool offer_plans(const FoldTask& task, std::size_t folds, const Control& control,
                 const AcceptPlan& accept) {
  constexpr std::size_t most_states = 2000;
  if (task.layers == Layers::some)
    return offer_layer_plans(task, folds, most_states, control, accept);
  PacketSearch search(task, control);
  search.find(folds, most_states, accept);
  return !search.gave_up();
}

}  // namespace fewest
