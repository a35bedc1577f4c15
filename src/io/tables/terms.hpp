#pragma once

#include <fewest/read.hpp>
#include <fewest/rules.hpp>

#include "io/tables/spelling.hpp"

namespace fewest {

/// What the user has said of the question, beyond how to read each file.
struct Terms {
  SwapRules rules = {};
  /// These two rules follow from the files unless they are given.
  std::optional<bool> symmetric = {};
  std::optional<bool> match_labels = {};
  std::optional<std::size_t> digits = {};
  std::optional<Spelling> spelling = {};
  /// The source's.
  ReadOptions options = {};
};

}  // namespace fewest
