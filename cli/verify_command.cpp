#include <fewest/fewest.hpp>

#include "commands.hpp"
#include "output.hpp"

namespace fewest::cli {

ExitCode run_verify(const Arguments& arguments) {
  const Verification verification = std::visit(
      [&](const auto& puzzle) { return verify(puzzle, Input::file(arguments.operand(1))); },
      read_json_puzzle(Input::file(arguments.operand(0))).puzzle);
  constexpr std::array headings{"Verified. ", "Rejected. ", "", "Not verified. "};
  print_result(headings.at(static_cast<std::size_t>(verification.result)) +
               printable(verification.reason) + "\n");
  return static_cast<ExitCode>(verification.result);
}

}  // namespace fewest::cli
