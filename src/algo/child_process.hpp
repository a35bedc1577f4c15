// Work that cannot be interrupted, done in a forked copy of this process. Ending that copy stops
// the work at once, returns all its memory, and touches nothing else that is running.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "algo/stop.hpp"

namespace fewest::math {

class ChildProcess {
 public:
  /// Null where the system has no processes, or refuses one. The child has no other threads and no
  /// open files, so `work` may compute and allocate, but must take no other lock.
  static std::unique_ptr<ChildProcess> start(const std::function<std::string()>& work);

  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  /// Ends the child, and waits until it is gone.
  ~ChildProcess();

  /// What `work` returned, or nothing if stopped. Throws std::bad_alloc if it ran out of memory or
  /// called `exit`, and std::runtime_error if it ended in any other way.
  std::optional<std::string> wait(const Stop& stop);

 private:
  ChildProcess() = default;
  bool receive(char* bytes, std::size_t size, const Stop& stop);

  /// Both are -1 while there is none.
  int id_ = -1;
  int pipe_ = -1;
};

}  // namespace fewest::math
