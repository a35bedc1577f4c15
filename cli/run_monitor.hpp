#pragma once

#include <chrono>
#include <mutex>

#include "arguments.hpp"
#include "core/ticker.hpp"

namespace fewest::cli {

/// Keeps the clock, listens for Ctrl-C, and shows progress on a terminal once a second has passed.
class RunMonitor {
 public:
  explicit RunMonitor(const Arguments& arguments);
  RunMonitor(const RunMonitor&) = delete;
  RunMonitor& operator=(const RunMonitor&) = delete;
  ~RunMonitor() { finish(); }

  /// What to say if the program must end at once, because a stage has not obeyed a stop.
  struct Farewell {
    std::string complaint;
    /// For standard output, given the best lower bound so far.
    std::function<std::string(std::size_t)> output;
    /// How long after the stop the stage may still finish.
    double grace = 0;
  };

  /// Readers and writers cannot be asked to stop, and a solver may be slow to hand its plan over.
  /// From now on, a stop that outlasts the grace says `farewell` and exits.
  void guard(Farewell farewell);
  void start_reading();
  /// The options for the library, with the time that is left.
  Options start_work();
  void set_status(std::string status);
  /// Makes way for a line of output; progress comes back with the next status.
  void clear_status();
  /// Takes the progress line away, so that results can be printed.
  void finish();

  static bool interrupted();

 private:
  [[nodiscard]] double seconds() const;
  void tick();

  const Arguments& arguments_;
  std::optional<double> time_limit_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::optional<Farewell> farewell_;
  std::optional<double> stopped_at_;
  std::size_t lower_bound_ = 0;
  /// When the solver last had news; empty before it has a plan.
  std::optional<double> news_at_;
  std::string status_;
  bool shown_ = false;
  std::optional<Ticker> ticker_;
};

}  // namespace fewest::cli
