#pragma once

#include <fewest/error.hpp>

#include "io/tables/labels.hpp"
#include "io/tables/pair_judge.hpp"

namespace fewest {

/// A reading of each file, and what their names mean. A file alone is its own target.
struct Candidate {
  std::array<const Reading*, 2> readings;
  std::array<Account, 2> accounts = {};
  Standing standing = Standing::plain;
  /// Whether it would be a guess to take it, even if nothing else fits.
  bool needs_consent = false;
};

/// Each candidate, told by what sets it apart from the others. `files` is one file or two.
/// `twins` pose a puzzle that an earlier candidate does, and the last choice must rule them out
/// too.
std::vector<Choice> choices_among(const std::vector<Candidate>& candidates,
                                  const std::vector<Candidate>& twins,
                                  const std::vector<const GridFile*>& files);

/// The same error, in which the options for one file are those for a target.
InputError for_a_target(const InputError& error);

}  // namespace fewest
