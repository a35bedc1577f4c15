// Methods take turns by counted work, never by the clock, so that a run repeats exactly. The clock
// and the caller can only end the work, through a Stop.
#pragma once

#include "core/common.hpp"

namespace fewest::math {

/// Long work asks this often, and ends early once it says true. It must then say true for good,
/// since a search tells a stop from its own end by asking again.
using Stop = std::function<bool()>;

/// Where unlike methods share a budget, each weighs its steps so that a unit takes about a
/// nanosecond.
using Work = std::uint64_t;
inline constexpr Work endless_work = std::numeric_limits<Work>::max() / 2;

/// What one turn may spend. Only one thread may charge it, or the count would depend on timing.
class Budget {
 public:
  Budget(Work allowed, Stop stop) : allowed_(allowed), stop_(std::move(stop)) {}

  void charge(Work work) { spent_ += work; }
  [[nodiscard]] Work spent() const { return spent_; }
  [[nodiscard]] Work left() const { return allowed_ - std::min(allowed_, spent_); }
  [[nodiscard]] bool is_over() const { return left() == 0 || stop_(); }

  /// For a method that knows nothing of budgets, but asks whether to stop at a steady rate. It must
  /// not outlive this.
  [[nodiscard]] Stop charging(Work for_an_ask) {
    return [this, for_an_ask] {
      charge(for_an_ask);
      return is_over();
    };
  }

 private:
  Work allowed_;
  Stop stop_;
  Work spent_ = 0;
};

}  // namespace fewest::math
