#pragma once

#include <span>
#include <string>
#include <string_view>

namespace fewest::cli {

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
