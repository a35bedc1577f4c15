#include "core/parallel.hpp"

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

#include "core/machine.hpp"

namespace fewest {

void run_workers(unsigned threads, const std::function<void(unsigned)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&](unsigned worker) {
    try {
      work(worker);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::thread> helpers;
  helpers.reserve(threads);
  for (unsigned worker = 1; worker < threads; ++worker) {
    try {
      helpers.emplace_back(guarded, worker);
    } catch (const std::exception&) {
      break;
    }
  }
  guarded(0);
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  run_workers(static_cast<unsigned>(std::min<std::size_t>(threads, count)), [&](unsigned) {
    for (std::size_t index = next++; index < count; index = next++) task(index);
  });
}

unsigned thread_count(unsigned requested) { return requested == 0 ? available_cores() : requested; }

}  // namespace fewest
