// Turns what a solver found into a proof for the verifier, and words it. Nothing here is trusted.
#pragma once

#include "verify/endings.hpp"
#include "verify/proof.hpp"

namespace fewest::proof {

/// A proof that the verifier has accepted.
struct Evidence {
  Proof proof;
  /// Two or three sentences, where the bound is a plan's length.
  std::string words = {};
  std::vector<Mark> marks = {};
};

/// What is to be shown.
struct Thesis {
  /// `never`, or a number of moves that no plan is below.
  Count bound = 0;
  /// Where the plan leaves the grid, if there is one that meets the bound.
  const Arrangement* end = nullptr;
  /// What the solver's reason for "impossible" points at.
  std::span<const Mark> marks = {};
};

/// Empty where no kind of proof serves. Throws TooCostly where the work runs out, and Rejected
/// where the thesis turns out to be false.
std::optional<Evidence> evidence_for(const Goal& goal, const Thesis& thesis, Work& work);
std::optional<Evidence> evidence_for(const FoldPuzzle& puzzle, const Thesis& thesis, Work& work);

std::optional<Evidence> evidence_by_endings(const Goal& goal, const Thesis& thesis, Work& work);
std::optional<Evidence> evidence_by_distances(const Goal& goal, const Thesis& thesis, Work& work);

/// Hands the proof to the verifier.
template <class Subject>
Evidence confirmed(const Subject& subject, Evidence evidence, Count bound, Work& work) {
  require(bound_shown(subject, evidence.proof, work) >= bound, "the solver's bound is too high");
  return evidence;
}

/// Prices under which the misplaced points need `wanted` swaps, if there are such. The best of all
/// come from a linear program, which is solved only if `in_full`.
std::optional<Prices> prices_for(const Refiner& refiner, const Colouring& colouring, Count wanted,
                                 bool in_full, Work& work);

// The phrases of a proof about swaps.

/// Rows, columns or cells, by their numbers from 0.
struct Places {
  Mark::Kind kind;
  std::vector<std::size_t> numbers;
};

/// "rows 2 and 3 and columns 0, 1 and 5", or past a few "31 rows and 12 columns".
std::string named(const Goal& goal, const std::vector<Places>& places);
std::vector<Mark> marked(const Goal& goal, const std::vector<Places>& places);

/// The cycles in which a plan moves things.
struct Cycles {
  std::vector<Places> moved;
  std::size_t count = 0;
  /// ": (0 3) and (1 2 4)" or ", such as (0 3)"; empty if they are long.
  std::string examples;
};
Cycles cycles_of(const Goal& goal, const Arrangement& end);

/// "2 swaps are needed."
std::string needed(Count moves, std::string_view noun = "swap");
std::string capitalised(std::string text);

}  // namespace fewest::proof
