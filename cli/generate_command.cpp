#include <fmt/core.h>

#include <fewest/fewest.hpp>

#include "commands.hpp"
#include "core/json_text.hpp"
#include "core/text.hpp"
#include "output.hpp"
#include "run_monitor.hpp"
#include "test_folder.hpp"
#include "worksheet_file.hpp"

namespace fewest::cli {
namespace {

/// Sends each puzzle wherever the options ask.
class Delivery {
 public:
  Delivery(const Arguments& arguments, const Request& request, RunMonitor& monitor)
      : worksheet(start_worksheet(arguments)), monitor_(monitor) {
    // There are never more edge cases, and the numbers must be wide enough for the last.
    constexpr std::size_t most_edge_cases = 9;
    if (arguments.has("judge"))
      tests_.emplace(arguments,
                     request.number + (arguments.has("edge_cases") ? most_edge_cases : 0));
  }

  template <class Puzzle>
  void add(const Generated<Puzzle>& generated, const std::string& edge_case = {}) {
    if (worksheet) worksheet->add(generated.puzzle, {.should_stop = RunMonitor::interrupted});
    const std::string expected = generated.par ? std::to_string(*generated.par) : "-1";
    std::string line = to_json(generated.puzzle, {.id = std::to_string(++made_)});
    line.insert(line.size() - 1, R"(,"expected":)" + expected);
    if (!edge_case.empty())
      line.insert(line.size() - 1, R"(,"edge_case":)" + json_string(edge_case));
    if (tests_) tests_->add(test_input(generated.puzzle), expected);
    monitor_.clear_status();
    print(line + "\n");
    monitor_.set_status(fmt::format("{} made", made_));
  }

  template <class Puzzle>
  std::optional<Shortfall> add_all(const EdgeCases<Puzzle>& cases) {
    for (const auto& [kind, generated] : cases.found) add(generated, kind);
    if (cases.stopped) return Shortfall{false, "Stopped before all the edge cases were made."};
    monitor_.clear_status();
    if (!cases.missing.empty())
      complain("no edge case of these kinds turned up: " + joined(cases.missing, ", "));
    return std::nullopt;
  }

  std::optional<Worksheet> worksheet;

 private:
  RunMonitor& monitor_;
  std::optional<TestFolder> tests_;
  std::size_t made_ = 0;
};

}  // namespace

ExitCode run_generate(const Arguments& arguments) {
  RunMonitor monitor(arguments);
  const auto [request, rules, target] = set_request_for(call_for(arguments, true));
  Delivery delivery(arguments, request, monitor);
  if (delivery.worksheet) require_printable(request, target);

  const auto take = [&](const auto& generated) { delivery.add(generated); };
  std::optional<Shortfall> shortfall;
  if (request.moves || request.impossible || !arguments.has("edge_cases"))
    shortfall = target ? generate_swaps(rules, *target, request, take, monitor.start_work())
                       : generate_folds(request, take, monitor.start_work());
  if (arguments.has("edge_cases") && !shortfall)
    shortfall =
        target ? delivery.add_all(swap_edge_cases(rules, *target, request, monitor.start_work()))
               : delivery.add_all(fold_edge_cases(request, monitor.start_work()));
  monitor.finish();
  write_worksheet(delivery.worksheet, arguments, shortfall.has_value());
  if (!shortfall) return exit_solved;
  complain(shortfall->reason);
  return shortfall->proven ? exit_impossible : exit_stopped;
}

}  // namespace fewest::cli
