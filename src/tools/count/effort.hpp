// What one count may spend. A count is whole or nothing, so running out ends it by an exception.
#pragma once

#include <exception>

#include "solve/control.hpp"

namespace fewest::count {

struct GaveUp : std::exception {
  enum class Why : std::uint8_t { stopped, out_of_reach, too_many_digits };
  explicit GaveUp(Why cause) : why(cause) {}
  Why why;
};

/// The most decimal digits of a count, since writing them takes quadratic time.
inline constexpr std::size_t most_digits = 200'000;
/// The longest plans that are counted.
inline constexpr std::size_t most_moves = std::size_t{1} << 22;

class Effort {
 public:
  explicit Effort(Control control) : control_(std::move(control)) {}

  [[nodiscard]] const Control& control() const { return control_; }
  void go_on() const {
    if (control_.stopped()) throw GaveUp(GaveUp::Why::stopped);
  }
  /// For what a stop also makes false, such as a search's having come to its end.
  void require(bool is_in_reach) const {
    if (is_in_reach) return;
    go_on();
    throw GaveUp(GaveUp::Why::out_of_reach);
  }
  /// Before an entry of that size is kept.
  void remember(std::uint64_t bytes) {
    go_on();
    require((remembered_ += bytes + bytes_per_entry) <= most_bytes);
  }

  /// One level of a recursion, which must not use up the machine's stack.
  class Level {
   public:
    explicit Level(Effort& effort) : depth_(effort.depth_) {
      effort.require(depth_ < most_depth);
      ++depth_;
    }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    Level(Level&&) = delete;
    Level& operator=(Level&&) = delete;
    ~Level() { --depth_; }

   private:
    std::size_t& depth_;
  };

 private:
  /// Little enough to be freed well within a second of a stop.
  static constexpr std::uint64_t most_bytes = std::uint64_t{1} << 28;
  static constexpr std::uint64_t bytes_per_entry = 160;
  static constexpr std::size_t most_depth = 1000;

  Control control_;
  std::uint64_t remembered_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace fewest::count
