#include "tools/count/natural.hpp"

#include <boost/multiprecision/cpp_int.hpp>

namespace fewest::count {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

constexpr std::size_t digits_in_a_word = 18;
constexpr std::uint64_t word_of_digits = 1'000'000'000'000'000'000;

/// Halves the digits by each of `powers` in turn, from the last. Boost's own conversion takes a
/// word at a time, which is slower, and it cannot be stopped.
void append_digits(const Integer& value, std::span<const Integer> powers, const Effort& effort,
                   std::string& out) {
  if (powers.empty()) {
    const std::string digits = std::to_string(value.convert_to<std::uint64_t>());
    out.append(digits_in_a_word - digits.size(), '0').append(digits);
    return;
  }
  effort.go_on();
  Integer high;
  Integer low;
  divide_qr(value, powers.back(), high, low);
  append_digits(high, powers.first(powers.size() - 1), effort, out);
  append_digits(low, powers.first(powers.size() - 1), effort, out);
}

}  // namespace

struct Natural::Large {
  Integer value;
};

Natural::Natural(Large value) : large_(std::make_shared<const Large>(std::move(value))) {}

Natural::Large Natural::as_large() const { return large_ ? *large_ : Large{small_}; }

Natural operator+(const Natural& a, const Natural& b) {
  if (!a.large_ && !b.large_ && a.small_ <= UINT64_MAX - b.small_) return a.small_ + b.small_;
  return Natural(Natural::Large{a.as_large().value + b.as_large().value});
}

Natural operator*(const Natural& a, const Natural& b) {
  if (!a.large_ && !b.large_ && a.bits() + b.bits() <= 64) return a.small_ * b.small_;
  return Natural(Natural::Large{a.as_large().value * b.as_large().value});
}

Natural operator/(const Natural& a, const Natural& divisor) {
  return Natural(Natural::Large{a.as_large().value / divisor.as_large().value});
}

/// By Bareiss's elimination, in which every division is exact.
Natural Natural::binomial_determinant(std::span<const std::uint32_t> tops,
                                      std::span<const std::uint32_t> bottoms,
                                      const Effort& effort) {
  std::vector<std::vector<Integer>> rows;
  for (const std::uint32_t top : tops) {
    Integer binomial = 1;
    std::uint32_t chosen = 0;
    rows.emplace_back();
    for (const std::uint32_t bottom : bottoms) {
      for (; chosen < bottom && chosen <= top; ++chosen)
        binomial = binomial * (top - chosen) / (chosen + 1);
      rows.back().push_back(binomial);
    }
  }
  Integer pivot = 1;
  for (std::size_t k = 0; k < rows.size(); pivot = rows[k][k], ++k)
    for (std::size_t i = k + 1; i < rows.size(); ++i) {
      effort.go_on();
      for (std::size_t j = k + 1; j < rows.size(); ++j)
        rows[i][j] = (rows[i][j] * rows[k][k] - rows[i][k] * rows[k][j]) / pivot;
    }
  return Natural(Large{pivot});
}

std::size_t Natural::bits() const {
  if (!large_) return std::bit_width(small_);
  return large_->value.is_zero() ? 0 : msb(large_->value) + 1;
}

std::string Natural::decimal(const Effort& effort) const {
  if (bits() <= 64) return std::to_string(as_large().value.convert_to<std::uint64_t>());
  std::vector<Integer> powers{word_of_digits};
  while (2 * std::size_t{msb(powers.back())} < bits())
    powers.push_back(powers.back() * powers.back());
  std::string digits;
  append_digits(large_->value, powers, effort, digits);
  return digits.substr(digits.find_first_not_of('0'));
}

}  // namespace fewest::count
