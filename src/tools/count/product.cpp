#include <numbers>

#include "tools/count/tally.hpp"

namespace fewest::count {
namespace {

/// From the exponent of each number's factorial, that of each prime. The rest become 0.
void break_into_primes(std::vector<std::int64_t>& exponents) {
  const std::size_t end = exponents.size();
  for (std::size_t n = end - 1; n > 2; --n) exponents[n - 1] += exponents[n];
  std::vector<std::uint32_t> divisor(end);
  for (std::size_t d = 2; d * d < end; ++d)
    for (std::size_t n = d * d; divisor[d] == 0 && n < end; n += d)
      divisor[n] = static_cast<std::uint32_t>(d);
  for (std::size_t n = end - 1; n > 2; --n)
    if (divisor[n] != 0) {
      exponents[divisor[n]] += exponents[n];
      exponents[n / divisor[n]] += exponents[n];
      exponents[n] = 0;
    }
}

/// By halves, so that the long multiplications are few and even.
Natural product_of(std::span<const Natural> factors, const Effort& effort) {
  if (factors.size() < 2) return factors.empty() ? 1 : factors[0];
  if (factors.size() > 1000) effort.go_on();
  const std::size_t half = factors.size() / 2;
  return product_of(factors.first(half), effort) * product_of(factors.subspan(half), effort);
}

}  // namespace

void Product::factorial(std::size_t n, std::int64_t power) {
  if (n > 1 && power != 0) factorials_.emplace_back(n, power);
}

void Product::power(std::size_t n, std::int64_t power) {
  factorial(n, power);
  factorial(n - 1, -power);
}

Natural Product::value(const Effort& effort) const {
  std::vector<std::int64_t> exponents(2);
  for (const auto& [n, power] : factorials_) {
    effort.require(n <= most_moves);
    exponents.resize(std::max(exponents.size(), n + 1));
    exponents[n] += power;
  }
  break_into_primes(exponents);

  std::vector<Natural> factors = factors_;
  double bits = 0;
  for (const Natural& factor : factors) bits += static_cast<double>(factor.bits()) - 1;
  for (std::size_t prime = 2; prime < exponents.size(); ++prime) {
    if (exponents[prime] < 0) throw std::logic_error("a count is no whole number");
    if (exponents[prime] > 0)
      bits += static_cast<double>(exponents[prime]) * std::log2(static_cast<double>(prime));
  }
  if (bits * std::numbers::ln2 / std::numbers::ln10 > most_digits)
    throw GaveUp(GaveUp::Why::too_many_digits);
  for (std::size_t prime = 2; prime < exponents.size(); ++prime)
    factors.insert(factors.end(), static_cast<std::size_t>(exponents[prime]), prime);
  return product_of(factors, effort);
}

}  // namespace fewest::count
