// What `--check` prints.
#pragma once

#include <cstddef>
#include <fewest/answer.hpp>
#include <optional>
#include <string>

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

}  // namespace fewest::cli
