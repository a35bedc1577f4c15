// What `--check` prints.
#pragma once

#include <fewest/judge.hpp>

#include "core/common.hpp"

namespace fewest::cli {

struct CheckReport {
  Verdict verdict;
  std::size_t count = 0;
  /// What the solver found, for a plan that works.
  std::size_t lower_bound = 0;
  std::optional<std::size_t> best = {};

  /// Empty if the solver was stopped before it could tell.
  [[nodiscard]] std::optional<bool> is_shortest() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string json(const std::string& stack = {}) const;
};

/// For a claim that has no moves.
std::string count_report(const Judgement& judgement, std::optional<std::size_t> count,
                         bool as_json);

}  // namespace fewest::cli
