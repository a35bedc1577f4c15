// What the processor and the system offer.
#pragma once

#include "core/common.hpp"

#if defined(__x86_64__)
#define FEWEST_HAS_AVX2_PATH
#endif

namespace fewest {

/// Which build of a hot loop runs. Tests ask for each by name.
enum class Instructions : std::uint8_t { portable, avx2 };

Instructions best_instructions();

/// The cores that this process may run on.
unsigned available_cores();

/// Advice only: it makes first touches and scattered reads of a large block cheaper.
void prefer_huge_pages(void* block, std::size_t bytes);

/// A vector that may be large and read out of order.
template <class T>
std::vector<T> large_vector(std::size_t size, const T& value = T{}) {
  std::vector<T> items;
  items.reserve(size);
  prefer_huge_pages(items.data(), size * sizeof(T));
  items.assign(size, value);
  return items;
}

}  // namespace fewest
