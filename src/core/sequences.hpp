#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <string_view>
#include <vector>

namespace fewest {

using std::ranges::all_of, std::ranges::any_of, std::ranges::none_of;
using std::ranges::count_if, std::ranges::find_if, std::ranges::find_if_not;

/// The index of the first such item, or else the size.
template <class Value, class Items>
std::size_t index_in(const Items& items, const Value& value) {
  return static_cast<std::size_t>(std::find(items.begin(), items.end(), value) - items.begin());
}

template <class Value, class Items>
bool is_in(const Items& items, const Value& value) {
  return index_in(items, value) < items.size();
}

/// The first `count` items, or all that there are.
template <class Items>
auto at_most(std::size_t count, Items& items) {
  return std::span(items).first(std::min(count, items.size()));
}

template <class Items, class Convert>
auto mapped(const Items& items, Convert convert) {
  std::vector<std::decay_t<decltype(convert(*items.begin()))>> results;
  results.reserve(items.size());
  for (const auto& item : items) results.push_back(convert(item));
  return results;
}

template <class Item>
bool are_distinct(std::vector<Item> items) {
  std::sort(items.begin(), items.end());
  return std::adjacent_find(items.begin(), items.end()) == items.end();
}

template <class Number = std::size_t>
std::vector<Number> numbers_below(std::size_t count) {
  std::vector<Number> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// A view of some plain values, to look them up by.
template <class Values>
std::string_view bytes_of(const Values& values) {
  const auto bytes = std::as_bytes(std::span(values));
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace fewest
