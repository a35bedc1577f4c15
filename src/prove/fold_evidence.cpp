

#include "prove/evidence.hpp"
#include "verify/windows.hpp"

namespace fewest::proof {
namespace {

std::optional<Proof> bad_crossing(const SheetData& sheet, std::span<const Mark> marks, Work& work) {
  const auto attempt = [&](std::size_t row, std::size_t column) {
    const bool is_inside =
        row > 0 && column > 0 && row < sheet.bands(horizontal) && column < sheet.bands(vertical);
    return is_inside && is_bad_crossing(sheet, row, column)
               ? std::optional(Proof{"crossing", {{"row", {row}}, {"column", {column}}}})
               : std::nullopt;
  };
  for (const Mark& mark : marks)
    if (auto proof = attempt(mark.row, mark.column)) return proof;
  work.spend(4 * Count{sheet.panels()});
  for (std::size_t panel = 0; panel < sheet.panels(); ++panel)
    if (auto proof = attempt(panel / sheet.bands(vertical), panel % sheet.bands(vertical)))
      return proof;
  return std::nullopt;
}

/// No legal fold spoils a sheet, so any way of folding comes to a window that is stuck, if one
/// does.
std::optional<Proof> stuck_window(const SheetData& sheet, Work& work) {
  for (Window window = whole_window(sheet); halvings(window) > 0;) {
    const std::vector<Window> next = deepest_folds(sheet, window, work);
    if (next.empty()) return Proof{"stuck", {{"window", {window.begin(), window.end()}}}};
    window = std::ranges::min(next, {}, [](const Window& w) { return w[1] - w[0] + w[3] - w[2]; });
  }
  return std::nullopt;
}

/// Gives windows the numbers that a bound rests on, and no more.
class Potential {
 public:
  Potential(const SheetData& sheet, Work& work) : sheet_(sheet), work_(work) {}

  /// Whether the window needs that many folds.
  bool raise(const Window& window, Count folds) {
    if (folds <= of(window)) return true;
    if (halvings(window) == 0) return false;
    for (const Window& next : deepest_folds(sheet_, window, work_))
      if (!raise(next, folds - 1)) return false;
    listed[window] = folds;
    return true;
  }
  [[nodiscard]] Count of(const Window& window) const {
    const auto found = listed.find(window);
    return found == listed.end() ? halvings(window) : found->second;
  }

  std::map<Window, Count> listed;

 private:
  const SheetData& sheet_;
  Work& work_;
};

/// Names what keeps the paper from being halved, in the first window on the way where something
/// does.
void add_obstacle(const SheetData& sheet, Work& work, Evidence& evidence) {
  for (Window window = whole_window(sheet); halvings(window) > 0;) {
    const std::vector<Window> next = deepest_folds(sheet, window, work);
    if (next.empty()) return;
    const Window best = std::ranges::min(next, {}, [](const Window& w) { return halvings(w); });
    if (halvings(best) < halvings(window)) {
      window = best;
      continue;
    }
    const Axis axis = span_of(best, vertical) == span_of(window, vertical) ? horizontal : vertical;
    const Span span = span_of(window, axis);
    const auto obstacle = obstacle_to(sheet, window, axis, true, span.low + span.size() / 2, work);
    if (!obstacle) return;
    const auto [one, other] = *obstacle;
    const std::string cause =
        mark_of(one) == mark_of(other)
            ? "the panels on its two sides differ in size"
            : sheet.name(one) + " and " + sheet.name(other) + " cannot be folded together";
    evidence.words += fmt::format("But {} {} to {} cannot be folded in the middle, since {}. ",
                                  axis == vertical ? "columns" : "rows", sheet.shown(span.low),
                                  sheet.shown(span.high - 1), cause);
    evidence.marks = {mark_of(one), mark_of(other)};
    return;
  }
}

std::optional<Evidence> potential_evidence(const FoldPuzzle& puzzle, Count bound, bool is_exact,
                                           Work& work) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  const Window whole = whole_window(sheet);
  // Each fold is a step deeper in `raise`.
  constexpr Count most_folds = 5000;
  if (bound > most_folds) throw TooCostly();
  // A sheet that would surely use up the work is given up before any is done.
  if (bound > halvings(whole)) work.spend(std::min<Count>(bound, 64) * sheet.panels());
  Potential potential(sheet, work);
  if (!potential.raise(whole, bound)) {
    require(!is_exact, "there is a plan below the solver's bound");
    return std::nullopt;
  }
  Evidence evidence{{"potential", {{"windows", {}}}}};
  for (const auto& [window, folds] : potential.listed)
    evidence.proof.lists["windows"].insert(evidence.proof.lists["windows"].end(),
                                           {window[0], window[1], window[2], window[3], folds});
  const std::string size =
      counted(sheet.bands(vertical), "column") +
      (sheet.bands(horizontal) > 1 ? " and " + counted(sheet.bands(horizontal), "row") : "");
  if (potential.listed.empty()) {
    evidence.words =
        fmt::format("The sheet has {} of panels, and a fold at most halves {}. So {}", size,
                    sheet.bands(horizontal) > 1 ? "one of those" : "them", needed(bound, "fold"));
  } else {
    evidence.words =
        fmt::format("Halving {} of panels would take {}. ", size, counted(halvings(whole), "fold"));
    add_obstacle(sheet, work, evidence);
    evidence.words += "Whichever folds are made instead, " + needed(bound, "fold");
  }
  return confirmed(puzzle, std::move(evidence), bound, work);
}

}  // namespace

std::optional<Evidence> evidence_for(const FoldPuzzle& puzzle, const Thesis& thesis, Work& work) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  if (thesis.bound == 0) return Evidence{{"none"}, "A single panel needs no fold."};
  const bool has_windows = puzzle.layers == Layers::all;
  // Open creases and a wanted stack ask more than windows know of.
  const bool is_exact =
      has_windows && !sheet.has_open_creases() && puzzle.pages.empty() && puzzle.order.empty();
  if (thesis.bound != never && has_windows)
    return potential_evidence(puzzle, thesis.bound, is_exact, work);
  if (thesis.bound == 1)
    return confirmed(puzzle, {{"differs"}, "The sheet has a crease, so " + needed(1, "fold")}, 1,
                     work);
  if (thesis.bound != never) return std::nullopt;
  auto proof = bad_crossing(sheet, thesis.marks, work);
  if (!proof && has_windows) proof = stuck_window(sheet, work);
  require(proof || !is_exact, "the sheet can be folded");
  return proof ? std::optional(confirmed(puzzle, {*proof}, never, work)) : std::nullopt;
}

}  // namespace fewest::proof
