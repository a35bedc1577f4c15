#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <fewest/batch.hpp>

#include "commands.hpp"
#include "output.hpp"
#include "run_monitor.hpp"

namespace fewest::cli {

ExitCode run_batch(const Arguments& arguments) {
  RunMonitor monitor(arguments);
  Options options = monitor.start_work();
  options.time_limit = arguments.time_limit;
  // Answers that scroll by on the terminal are progress enough, and a status line would cut into
  // them.
  const bool show_count = isatty(STDERR_FILENO) == 1 && isatty(STDOUT_FILENO) != 1;
  monitor.set_status(show_count ? "0 answered" : "");
  std::size_t answered = 0;
  const BatchSummary summary = solve_batch(
      Input::file(arguments.input),
      [&](std::string_view answers) {
        print(answers);
        if (show_count)
          monitor.set_status(
              fmt::format("{} answered", answered += std::ranges::count(answers, '\n')));
      },
      options);
  monitor.finish();
  if (summary.warned > 0)
    complain(fmt::format("{}: warning: {} of {} answers have a warning in their notes",
                         display_name(arguments.input), summary.warned, summary.answers));
  if (summary.errors > 0) {
    complain(fmt::format(
        "{}: {} of {} lines could not be read; their answers give the place and the cause",
        display_name(arguments.input), summary.errors, summary.answers));
    return exit_bad_input;
  }
  return summary.stopped > 0 || RunMonitor::interrupted() ? exit_stopped : exit_solved;
}

}  // namespace fewest::cli
