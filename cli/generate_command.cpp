
#include <fewest/fewest.hpp>

#include "answer_files.hpp"
#include "commands.hpp"
#include "core/json_text.hpp"
#include "output.hpp"
#include "run_monitor.hpp"

namespace fewest::cli {
namespace {

/// Sends each puzzle wherever the options ask.
class Delivery {
 public:
  Delivery(const Arguments& arguments, const std::vector<SetRequest>& sets, RunMonitor& monitor)
      : worksheet(start_worksheet(arguments)), arguments_(arguments), monitor_(monitor) {
    if (worksheet) require_printable(sets);
    // There are never more edge cases, and the numbers must be wide enough for the last.
    constexpr std::size_t most_edge_cases = 9;
    if (arguments.has("judge"))
      tests_.emplace(arguments, sets.size() * sets[0].request.number +
                                    (arguments.has("edge_cases") ? most_edge_cases : 0));
  }

  void add(const ContestTest& test) {
    const auto& [puzzle, par] = test.made;
    // The time limit is for finding puzzles: one that was found is delivered whole.
    const Options effort{.should_stop = RunMonitor::interrupted};
    std::string line = std::visit(
        [&](const auto& own) {
          if (worksheet) worksheet->add(own, effort);
          return to_json(own, {.id = std::to_string(++made)});
        },
        puzzle);
    line.pop_back();
    line += R"(,"expected":)" + (par ? std::to_string(*par) : "-1");
    if (!test.edge_case.empty()) line += R"(,"edge_case":)" + json_string(test.edge_case);
    if (arguments_.has("solutions")) line += R"(,"solution":)" + solution_json(puzzle, effort);
    if (tests_)
      tests_->add(test_input(puzzle),
                  test_answer(test.made, contest_rules_for(arguments_), effort));
    monitor_.clear_status();
    print(line + "}\n");
    monitor_.set_status(fmt::format("{} made", made));
  }

  std::optional<Worksheet> worksheet;
  std::size_t made = 0;

 private:
  const Arguments& arguments_;
  RunMonitor& monitor_;
  std::optional<TestFolder> tests_;
};

}  // namespace

ExitCode run_generate(const Arguments& arguments) {
  RunMonitor monitor(arguments);
  const std::string folder = arguments.path("package");
  if (arguments.has("package")) require_new_folder(folder);
  const std::vector<SetRequest> sets = set_requests_for(call_for(arguments, true));
  Delivery delivery(arguments, sets, monitor);
  const SetOutcome outcome = generate_set(
      sets, arguments, [&](const ContestTest& test) { delivery.add(test); }, monitor.start_work());
  monitor.finish();
  write_worksheet(
      delivery.worksheet, arguments,
      !outcome.shortfalls.empty() && delivery.made < sets.size() * sets[0].request.number);
  for (const std::string& note : outcome.notes) complain(note);
  if (outcome.package) {
    write_folder(folder, outcome.package->files);
    for (const std::string& note : outcome.package->notes) complain(folder + ": " + note);
  } else if (arguments.has("package")) {
    complain(folder + ": not written, since tests are missing");
  }
  for (const Shortfall& shortfall : outcome.shortfalls) complain(shortfall.reason);
  if (outcome.shortfalls.empty()) return exit_solved;
  return all_of(outcome.shortfalls, &Shortfall::proven) ? exit_impossible : exit_stopped;
}

}  // namespace fewest::cli
