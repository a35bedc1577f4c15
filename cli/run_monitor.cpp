#include "run_monitor.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "output.hpp"

namespace fewest::cli {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";

/// When Ctrl-C first came, in seconds from 1 up; 0 before that.
std::atomic<std::time_t> first_interrupt = 0;

/// Wrappers often deliver one Ctrl-C twice, so only a later one means "now".
void on_interrupt(int /*signal*/) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  std::time_t first = 0;
  if (!first_interrupt.compare_exchange_strong(first, now.tv_sec + 1) && now.tv_sec > first)
    _exit(exit_stopped);
}

}  // namespace

RunMonitor::RunMonitor(const Arguments& arguments)
    : arguments_(arguments), time_limit_(arguments.seconds("time_limit")) {
  std::signal(SIGINT, on_interrupt);
  ticker_.emplace(std::chrono::milliseconds(50), [this] {
    const std::scoped_lock lock(mutex_);
    tick();
  });
}

bool RunMonitor::interrupted() { return first_interrupt != 0; }

double RunMonitor::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void RunMonitor::tick() {
  if (!stopped_at_ && interrupted()) stopped_at_ = seconds();
  if (!stopped_at_ && time_limit_ && seconds() >= *time_limit_) stopped_at_ = time_limit_;
  if (farewell_ && stopped_at_ && seconds() >= *stopped_at_ + farewell_->grace) {
    if (shown_) print_aside(clear_line);
    complain(farewell_->complaint);
    write_all(STDOUT_FILENO, farewell_->output(lower_bound_));
    _exit(exit_stopped);
  }
  if (seconds() < 1 || status_.empty() || isatty(STDERR_FILENO) != 1) return;
  constexpr double seconds_of_standing_still = 5;
  const bool stands_still =
      !time_limit_ && news_at_ && seconds() > *news_at_ + seconds_of_standing_still;
  print_aside(fmt::format("{}{:.0f} s: {}{}", clear_line, seconds(), status_,
                          stands_still ? "; Ctrl-C stops and keeps this plan" : ""));
  shown_ = true;
}

void RunMonitor::guard(Farewell farewell) {
  const std::scoped_lock lock(mutex_);
  farewell_ = std::move(farewell);
}

void RunMonitor::start_reading() {
  const std::scoped_lock lock(mutex_);
  // Progress would write over what a person is typing.
  if (arguments_.operand(0) != "-" || isatty(STDIN_FILENO) != 1) status_ = "reading";
}

Options RunMonitor::start_work() {
  const std::scoped_lock lock(mutex_);

  status_ = "working";
  Options options = options_for(arguments_);
  options.should_stop = interrupted;
  if (time_limit_) options.time_limit = std::max(0.0, *time_limit_ - seconds());
  // A bare count needs no moves, but a short plan is replayed all the same.
  constexpr std::size_t most_replayed_for_a_count = 10'000;
  if (arguments_.has("count") && !arguments_.has("draw") && !arguments_.has("checklist"))
    options.most_listed_moves = most_replayed_for_a_count;
  options.on_progress = [this](const Progress& progress) {
    const std::scoped_lock reporting(mutex_);
    lower_bound_ = std::max(lower_bound_, progress.lower_bound);
    std::string status =
        fmt::format("at least {}, {}", progress.lower_bound,
                    progress.best ? fmt::format("best plan {}", *progress.best) : "no plan yet");
    if (progress.best && status != status_) news_at_ = seconds();
    status_ = std::move(status);
  };
  return options;
}

void RunMonitor::set_status(std::string status) {
  const std::scoped_lock lock(mutex_);
  status_ = std::move(status);
}

void RunMonitor::clear_status() {
  const std::scoped_lock lock(mutex_);
  status_.clear();
  if (std::exchange(shown_, false)) print_aside(clear_line);
}

void RunMonitor::finish() {
  ticker_.reset();
  clear_status();
}

}  // namespace fewest::cli
