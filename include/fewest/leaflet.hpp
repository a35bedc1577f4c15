// From a fold's name and a paper size to a puzzle, and from its plan to a file for the printer.
#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <optional>
#include <string>
#include <vector>

namespace fewest {

struct LeafletRequest {
  /// A name from `leaflet_folds`, or one of its other names.
  std::string fold;
  /// The flat size or the finished one: "A4", "A4 portrait", "297x210mm", "11 x 8 1/2 in".
  std::optional<std::string> sheet = {};
  std::optional<std::string> finished = {};
  /// Across the sheet, where the fold leaves a choice.
  std::optional<std::size_t> panels = {};
  /// How much narrower a panel is than the one that it tucks into: 2 mm or 1/16 in by default.
  std::optional<std::string> allowance = {};
};

struct Leaflet {
  /// Its sizes are in millimetres, and its sentences in the unit of the request.
  FoldPuzzle puzzle;
  std::string description;
  /// The panels' sizes, and any step that a plan cannot hold.
  std::vector<std::string> notes;
};

/// Throws InputError for an unknown fold or size, or a panel with no width left.
Leaflet make_leaflet(const LeafletRequest& request);

struct LeafletFold {
  std::string name;
  std::string summary;
  std::vector<std::string> other_names = {};
  /// The usual number, if it can be chosen.
  std::optional<std::size_t> panels = {};
  bool in_catalogue = false;
};

/// The named folds, and then the codes of the CIP4 folding catalogue.
std::vector<LeafletFold> leaflet_folds();

enum class Faces : std::uint8_t { both, front, back };

/// A template at true size; the back is what shows when the sheet is turned over left to right.
/// Sizes with no unit are millimetres. Throws InputError without widths and heights, or if the plan
/// does not work.
std::string to_template_svg(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                            Faces faces = Faces::both);
/// The same on two pages.
std::string to_template_pdf(const FoldPuzzle& puzzle, const std::vector<Fold>& plan);

}  // namespace fewest
