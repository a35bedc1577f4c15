#include "api/ordered_output.hpp"

#include <chrono>

namespace fewest {

OrderedOutput::OrderedOutput(const std::function<void(std::string_view)>& write)
    : write_(write), flusher_(std::chrono::milliseconds(5), [this] {
        const std::scoped_lock lock(mutex_);
        flush();
      }) {}

void OrderedOutput::put(std::size_t number, std::string text) {
  constexpr std::size_t most_waiting_bytes = std::size_t{8} << 20;
  constexpr std::size_t bytes_worth_a_write = std::size_t{1} << 16;
  std::unique_lock lock(mutex_);
  changed_.wait(
      lock, [&] { return number == next_ || waiting_bytes_ < most_waiting_bytes || abandoned_; });
  const bool was_full = waiting_bytes_ >= most_waiting_bytes;
  if (waiting_.size() <= number - next_) waiting_.resize(number - next_ + 1);
  waiting_bytes_ += text.size();
  waiting_[number - next_] = std::move(text);
  for (; !waiting_.empty(); waiting_.pop_front(), ++next_) {
    const std::optional<std::string>& first = waiting_.front();
    if (!first) break;
    ready_ += *first;
    waiting_bytes_ -= first->size();
  }
  if (was_full) changed_.notify_all();
  if (ready_.size() >= bytes_worth_a_write) flush();
}

void OrderedOutput::flush() {
  try {
    if (!ready_.empty() && !abandoned_) write_(ready_);
  } catch (...) {
    failure_ = std::current_exception();
    abandoned_ = true;
    changed_.notify_all();
  }
  ready_.clear();
}

void OrderedOutput::abandon() {
  const std::scoped_lock lock(mutex_);
  flush();
  abandoned_ = true;
  changed_.notify_all();
}

void OrderedOutput::finish() {
  const std::scoped_lock lock(mutex_);
  flush();
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace fewest
