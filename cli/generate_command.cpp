#include <fmt/core.h>

#include <fewest/fewest.hpp>
#include <filesystem>

#include "base/text.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "load.hpp"
#include "output.hpp"
#include "run_monitor.hpp"

namespace fewest::cli {
namespace {

Request request_of(const Arguments& arguments) {
  Request request = arguments.request;
  const std::string size = lower_case(arguments.size);
  const auto number = [&](std::string_view text) {
    const std::size_t value = parse_count(text).value_or(0);
    if (value == 0)
      throw InputError(in_quotes(size) + " is not N or RxC, with numbers from 1 up", "--size");
    return value;
  };
  if (size.empty()) return request;
  request.rows = number(size.substr(0, size.find('x')));
  request.columns = number(size.substr(size.find('x') + 1));
  return request;
}

std::string judge_input(const SwapPuzzle& puzzle) {
  return to_table(puzzle.source, order_after(puzzle.source, {}));
}

/// A sheet of one column has empty strings, which only braces can show.
std::string judge_input(const FoldPuzzle& puzzle) {
  const std::vector<std::string> creases = puzzle.sheet.creases();
  return puzzle.sheet.columns() == 1 ? "{\"" + joined(creases, "\",\"") + "\"}\n"
                                     : joined(creases, "\n") + "\n";
}

void write_judge_files(const Arguments& arguments, std::size_t number, const std::string& input,
                       const std::string& expected) {
  if (std::error_code error; !std::filesystem::create_directories(arguments.judge, error) && error)
    fail_to_write(arguments.judge, error.value());
  const std::string stem = fmt::format("{}/{:0{}}", arguments.judge, number,
                                       std::to_string(arguments.request.number).size());
  for (const auto& [extension, content] :
       {std::pair(".in", input), std::pair(".ans", expected + "\n")}) {
    require_not_an_input(stem + extension, arguments);
    write_file(stem + extension, content);
  }
}

}  // namespace

ExitCode run_generate(const Arguments& arguments) {
  RunMonitor monitor(arguments);
  const Request request = request_of(arguments);
  const std::string expected =
      request.impossible ? "-1" : std::to_string(request.moves.value_or(0));
  std::size_t made = 0;
  const auto take = [&](const auto& puzzle) {
    std::string line = to_json(puzzle, {.id = std::to_string(++made)});
    line.insert(line.size() - 1, R"(,"expected":)" + expected);
    if (!arguments.judge.empty()) write_judge_files(arguments, made, judge_input(puzzle), expected);
    monitor.clear_status();
    print(line + "\n");
    monitor.set_status(fmt::format("{} of {} made", made, request.number));
  };
  std::string description;
  const auto shortfall =
      arguments.command == Command::generate_folds
          ? generate_folds(request, take, monitor.start_work())
          : generate_swaps_under(with_rules_given({}, arguments),
                                 load_target(arguments.targets.at(0), request.rows, request.columns,
                                             arguments, description),
                                 request, take, monitor.start_work());
  monitor.finish();
  if (!shortfall) return exit_solved;
  complain(shortfall->reason);
  return shortfall->proven ? exit_impossible : exit_stopped;
}

}  // namespace fewest::cli
