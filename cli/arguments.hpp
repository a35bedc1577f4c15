#pragma once

#include <cstdint>
#include <fewest/generate.hpp>
#include <fewest/leaflet.hpp>
#include <fewest/read.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "exit_code.hpp"

namespace fewest::cli {

enum class Command : std::uint8_t {
  swaps,
  folds,
  leaflet,
  batch,
  generate_swaps,
  generate_folds,
  judge
};

struct Arguments {
  Command command = Command::swaps;
  std::string input;
  /// The rules, and how to read the files.
  Settings settings;
  std::optional<double> time_limit;
  unsigned threads = 0;

  bool count = false;
  bool json = false;
  bool plain = false;
  std::string plan;
  std::string output;
  std::string picture;
  bool puzzle_only = false;
  bool hint = false;
  std::optional<std::string> link;
  bool from_one = false;
  bool ways = false;
  std::size_t plans = 0;

  std::vector<std::string> targets;
  bool any = false;

  std::string layers;
  std::optional<std::string> widths;
  std::optional<std::string> heights;
  std::optional<std::string> allowance;
  std::string pages;
  std::string order;
  std::optional<std::string> cover;
  bool stack = false;
  std::string print_template;

  LeafletRequest leaflet;
  bool list = false;

  Request request;
  std::string size;
  std::optional<std::string> moves;
  std::optional<std::size_t> number;
  std::vector<std::string> pins;
  std::string judge;
  bool edge_cases = false;
  /// For `judge`, whose `plan` is the contestant's output.
  std::optional<std::string> expected;

  std::optional<std::string> worksheet;
  std::string title;
};

/// What messages call the puzzle's own file.
inline const std::string& main_input(const Arguments& arguments) {
  if (!arguments.input.empty()) return arguments.input;
  return arguments.pages.empty() ? arguments.order : arguments.pages;
}

/// An exit code, where the help, the version or a usage error was all that there was to print.
std::variant<Arguments, ExitCode> parse_arguments(int argc, char** argv);

}  // namespace fewest::cli
