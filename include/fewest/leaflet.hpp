// From a fold's name and a paper size to a puzzle, and from its plan to a file for the printer.
#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <fewest/read.hpp>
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
  Binding binding = Binding::left;
  /// Number the pages round the open sheet, as designers do, and not leaf by leaf.
  bool as_spread = false;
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

/// Sizes are text such as "3mm". A bare number is in the sheet's unit.
struct PrintOptions {
  /// How far the page reaches beyond the sheet, for artwork that is then trimmed. None by default.
  std::optional<std::string> bleed = {};
  /// The margin of a panel that holds nothing important: 3 mm or 1/8 in by default.
  std::optional<std::string> safe = {};
  /// Crop and fold marks, on a larger page still.
  bool marks = false;
};

/// The outside has page 1. The inside is what shows when it is turned over from left to right.
enum class Faces : std::uint8_t { both, outside, inside };

/// A template at true size. Sizes with no unit are millimetres. This and the functions below throw
/// InputError without widths and heights, or if the plan does not work.
std::string to_template_svg(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                            Faces faces = Faces::both, const PrintOptions& options = {});
/// The same on two pages.
std::string to_template_pdf(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                            const PrintOptions& options = {});

struct Imposed {
  std::string pdf;
  /// What was done with pages that are not quite their panel's size, and what was left out.
  std::vector<std::string> warnings = {};
};

/// Places each page of a PDF on its panel, unscaled. Throws InputError for a file that is damaged
/// or encrypted, or whose pages are of the wrong number or size.
Imposed impose(const FoldPuzzle& puzzle, const std::vector<Fold>& plan, const Input& pages,
               const PrintOptions& options = {});

/// The size of those files' pages, and how to set a printer for them.
std::string printing_advice(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                            const PrintOptions& options = {});

}  // namespace fewest
