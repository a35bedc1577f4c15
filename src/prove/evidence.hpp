// Turns what a solver found into a proof for the verifier, and words it. Nothing here is trusted.
#pragma once

#include <fewest/answer.hpp>
#include <optional>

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

}  // namespace fewest::proof
