// A whole number as a product and quotient of many, which cancel before any is multiplied out.
#pragma once

#include <vector>

#include "tools/count/natural.hpp"

namespace fewest::count {

class Product {
 public:
  /// Multiplies by (n!)^power. A negative power divides.
  void factorial(std::size_t n, std::int64_t power = 1);
  /// Multiplies by n^power, for n from 1 up.
  void power(std::size_t n, std::int64_t power);
  void times(const Natural& factor) { factors_.push_back(factor); }

  /// The divisors must divide the factorials and powers alone. Gives up past
  /// `most_digits`.
  [[nodiscard]] Natural value(const Effort& effort) const;

 private:
  std::vector<std::pair<std::size_t, std::int64_t>> factorials_;
  std::vector<Natural> factors_;
};

}  // namespace fewest::count
