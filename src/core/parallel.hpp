#pragma once

#include "core/common.hpp"

namespace fewest {

/// Runs `work(worker)` on up to `threads` threads, this one among them, and rethrows the first
/// exception. The system may grant fewer threads, so workers must share the work out themselves.
void run_workers(unsigned threads, const std::function<void(unsigned)>& work);

/// Runs `task(0)` to `task(count - 1)`, started in that order, on up to `threads` threads.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& task);

/// `requested`, or every core when that is 0.
unsigned thread_count(unsigned requested);

}  // namespace fewest
