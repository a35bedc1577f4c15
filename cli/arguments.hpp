#pragma once

#include <fewest/call.hpp>

#include "core/common.hpp"

namespace fewest::cli {

enum ExitCode : std::uint8_t {
  exit_solved = 0,
  exit_impossible = 1,
  exit_bad_input = 2,
  exit_stopped = 3,
  /// Of `judge`, whose other codes are the library's rulings.
  exit_faulty_test = 3,
  exit_internal_error = 70
};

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

struct Command {
  /// One of the bits in `fewest::verb`.
  unsigned verb;
  std::string_view name;
  std::string_view summary;
  /// As usage shows them; those in brackets may be left out.
  std::string_view operands;
  /// What they are, and examples.
  std::string_view guide;
};

std::span<const Command> commands();

std::string help_for(const Command& command);
/// For the program or, with "generate", for the commands that start so.
std::string overview(std::string_view group);

}  // namespace fewest::cli
