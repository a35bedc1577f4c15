#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>

#include "core/ticker.hpp"

namespace fewest {

/// Takes numbered pieces of text from many threads and writes them in order. Writes are gathered
/// for speed, but nothing that is ready waits more than a few milliseconds.
class OrderedOutput {
 public:
  explicit OrderedOutput(const std::function<void(std::string_view)>& write);

  /// Blocks while too much is waiting behind one slow piece, which keeps memory bounded.
  void put(std::size_t number, std::string text);
  /// After this nothing blocks and nothing more is written.
  void abandon();
  [[nodiscard]] bool is_abandoned() const { return abandoned_; }
  /// Writes the rest, and rethrows what `write` threw.
  void finish();

 private:
  void flush();

  const std::function<void(std::string_view)>& write_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t next_ = 0;
  std::deque<std::optional<std::string>> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::string ready_;
  std::exception_ptr failure_;
  /// Solvers ask for this all the time, so it keeps off the cache lines that `put` writes.
  alignas(64) std::atomic<bool> abandoned_ = false;
  Ticker flusher_;
};

}  // namespace fewest
