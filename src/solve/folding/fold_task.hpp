// A sheet to fold, and the methods that fold one.
#pragma once

#include "core/sheet_data.hpp"
#include "core/wanted_stack.hpp"
#include "solve/control.hpp"

namespace fewest {

// A fold of some layers, named by the paper that moves rather than by the table.

struct BandFold {
  Axis axis;
  /// Runs of bands, in order, no two touching.
  std::vector<Span> moving;
  /// What the first hinge becomes in the first band of the other axis, which settles the direction.
  bool valley = false;

  [[nodiscard]] std::size_t first_hinge() const {
    return moving[0].low == 0 ? moving[0].high : moving[0].low;
  }
};

BandFold band_fold_of(Axis axis, const std::vector<bool>& moves_band);

/// Works out where each fold's line lies, which side moves and which way. O(folds x bands).
std::vector<Fold> place_on_table(const SheetData& sheet, std::span<const BandFold> folds);

/// The bands that each fold of an all-layers plan moves, where the shorter side always does.
std::vector<BandFold> as_band_folds(const SheetData& sheet, std::span<const Fold> plan);

/// A fold puzzle, perhaps in the middle of a game.
struct FoldTask {
  const SheetData& sheet;
  Layers layers = Layers::all;
  WantedStack wanted = {};
  /// Legal folds, whose creases the sheet does not leave open.
  std::vector<BandFold> made = {};
};

/// A search goes on past a plan to which this says false.
using AcceptPlan = std::function<bool(const std::vector<Fold>&)>;

// Picks the method for a fold puzzle.

/// With all layers, `flat` is the rectangle that stands for the stack after the folds made, and
/// moves are named as if it had never moved.
Finding<Fold> solve_folds(const FoldTask& task, std::array<Span, 2> flat, const Control& control);

/// Offers `accept` the plans of `folds` folds from the start, until it takes one. False if there
/// were too many to offer them all.
bool offer_plans(const FoldTask& task, std::size_t folds, const Control& control,
                 const AcceptPlan& accept);

/// Close to linear in the creases. Each fold moves the shorter side.
Finding<Fold> solve_all_layers(const SheetData& sheet, std::array<Span, 2> part,
                               const Control& control);

/// Exponential, so it may be stopped. Whether a strip can be folded at all takes linear time.
Finding<Fold> solve_some_layers(const FoldTask& task, const Control& control);

/// As `offer_plans`.
bool offer_layer_plans(const FoldTask& task, std::size_t folds, std::size_t most_states,
                       const Control& control, const AcceptPlan& accept);

/// Whether some layers at a time can fold the sheet, where that is quick to tell.
bool surely_folds_by_some_layers(const SheetData& sheet, const Control& control);

// Arkin, Bender, Demaine, Demaine, Mitchell, Sethia and Skiena, "When can you fold a map?": a strip
// can be folded exactly when end folds and crimps finish it, taken in any order.

/// The strip is the bands of `axis` along band `along` of the other. Returns the bands that each
/// fold moves, one crease a fold. O(n).
std::variant<std::vector<Span>, Impossible> fold_by_crimps(const SheetData& sheet, Axis axis,
                                                           std::size_t along);

// Finds the creases that keep a line of a sheet from being folded through all layers.

/// What is left of the sheet: a span of bands on each axis.
using Remainder = std::array<Span, 2>;

struct Clash {
  Crease crease;
  /// The crease that disagrees with it; empty where it meets flat paper.
  std::optional<Crease> other;
};

/// The first place in `range` where a line's crease differs from the next one.
std::optional<std::size_t> first_change(std::span<const Word> line, Span range);

/// What goes wrong when the paper on the two sides of `line` is laid together.
std::optional<Clash> find_clash(const SheetData& sheet, const Remainder& remainder, Axis axis,
                                std::size_t line);

}  // namespace fewest
