#pragma once

#include <chrono>
#include <fewest/options.hpp>
#include <mutex>
#include <optional>
#include <string>

#include "arguments.hpp"
#include "base/ticker.hpp"

namespace fewest::cli {

/// Keeps the clock, listens for Ctrl-C, and shows progress on a terminal once a second has passed.
class RunMonitor {
 public:
  explicit RunMonitor(const Arguments& arguments);
  RunMonitor(const RunMonitor&) = delete;
  RunMonitor& operator=(const RunMonitor&) = delete;
  ~RunMonitor() { finish(); }

  /// Readers cannot be asked to stop, so until `start_work` a stop prints `farewell` and exits.
  void start_reading(std::string farewell);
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
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::optional<std::string> farewell_;
  std::string status_;
  bool shown_ = false;
  std::optional<Ticker> ticker_;
};

}  // namespace fewest::cli
