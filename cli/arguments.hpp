#pragma once

#include <fewest/call.hpp>
#include <string>
#include <variant>
#include <vector>

#include "exit_code.hpp"

namespace fewest::cli {

struct Arguments : Settings {
  /// One of the bits in `fewest::verb`.
  unsigned command = verb::swaps;
  std::vector<std::string> operands;

  /// Empty where it was not given.
  [[nodiscard]] std::string operand(std::size_t index) const {
    return index < operands.size() ? operands[index] : "";
  }
  [[nodiscard]] std::string path(std::string_view option) const {
    return text(option).value_or("");
  }
};

/// What messages call the puzzle's own file; empty where there is none.
std::string main_input(const Arguments& arguments);

/// The files that are named, by their part in a puzzle of swaps, or else of folds.
Call call_for(const Arguments& arguments, bool is_of_swaps);
Loaded<SwapPuzzle> load_swaps(const Arguments& arguments);
Loaded<FoldPuzzle> load_folds(const Arguments& arguments);

/// An exit code, where the help, the version or a usage error was all that there was to print.
std::variant<Arguments, ExitCode> parse_arguments(int argc, char** argv);

}  // namespace fewest::cli
