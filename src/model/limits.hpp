// Sizes past which input is refused, before memory is taken for it. docs/formats.md lists them.
#pragma once

#include <cstddef>
#include <string_view>

namespace fewest::limits {

inline constexpr std::size_t lines = 20'000'000;
inline constexpr std::size_t two_symbol_cells = std::size_t{1} << 32;
inline constexpr std::size_t dense_cells = std::size_t{1} << 29;
inline constexpr std::size_t sparse_entries = 200'000'000;
inline constexpr std::size_t text_bytes = std::size_t{1} << 31;
inline constexpr std::size_t distinct_value_bytes = 4'000'000'000;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t document_values = 50'000'000;
/// So that the sum of a sheet's sizes is still a Length.
inline constexpr std::size_t panel_size = 1'000'000'000'000;
inline constexpr std::size_t generated_cells = std::size_t{1} << 24;
inline constexpr std::size_t stacked_panels = 200'000'000;
inline constexpr std::size_t written_face_pairs = 50'000'000;

/// Throws InputError when `count` of `things` is more than `limit`.
void require_at_most(std::size_t count, std::size_t limit, std::string_view things);

/// Throws InputError unless the grid has 1 to `lines` rows and columns.
void require_lines(std::size_t rows, std::size_t columns);

/// The same, and at most `cells` cells.
void require_shape(std::size_t rows, std::size_t columns, std::size_t cells);

}  // namespace fewest::limits
