// Whole numbers of any size. Only natural.cpp sees Boost.Multiprecision, which is slow to compile.
#pragma once

#include "tools/count/effort.hpp"

namespace fewest::count {

/// It never changes, and copies share their digits.
class Natural {
 public:
  Natural(std::uint64_t value = 0) : small_(value) {}  // NOLINT(google-explicit-constructor)

  friend Natural operator+(const Natural& a, const Natural& b);
  friend Natural operator*(const Natural& a, const Natural& b);

  /// `divisor` must divide it.
  friend Natural operator/(const Natural& a, const Natural& divisor);
  /// Of the matrix with `tops[i]` choose `bottoms[j]` in cell (i, j). Both must rise, and no
  /// bottom may pass its top; every leading minor is then positive.
  static Natural binomial_determinant(std::span<const std::uint32_t> tops,
                                      std::span<const std::uint32_t> bottoms, const Effort& effort);

  [[nodiscard]] std::size_t bits() const;
  /// Quadratic in the digits.
  [[nodiscard]] std::string decimal(const Effort& effort) const;

 private:
  struct Large;
  explicit Natural(Large value);
  [[nodiscard]] Large as_large() const;

  /// The value, unless there is a large one.
  std::uint64_t small_ = 0;
  std::shared_ptr<const Large> large_;
};

}  // namespace fewest::count
