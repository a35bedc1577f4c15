// The ways to throw InputError. They are calls, since a throw at each of a thousand places is slow
// to compile.
#pragma once

#include <fmt/core.h>

#include <fewest/error.hpp>

#include "core/sequences.hpp"
#include "core/text.hpp"

namespace fewest {

[[noreturn]] void throw_input_error(const std::string& place, fmt::string_view cause,
                                    fmt::format_args values);

template <class... Values>
[[noreturn]] void refuse_at(const std::string& place, fmt::format_string<Values...> cause,
                            Values&&... values) {
  throw_input_error(place, cause, fmt::make_format_args(values...));
}

template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> cause, Values&&... values) {
  throw_input_error({}, cause, fmt::make_format_args(values...));
}

[[noreturn]] void ask(const std::string& cause, const std::vector<Choice>& choices,
                      const std::string& place = {});

/// Runs `read`, and gives `place()` to an InputError that has none.
template <class Place, class Read>
auto at_place(Place place, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw error.at(error.place().empty() ? place() : error.place());
  }
}

}  // namespace fewest
