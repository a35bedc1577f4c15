// Sizes past which input is refused, before memory is taken for it. docs/formats.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace fewest::limits {

inline constexpr std::size_t lines = 20'000'000;
/// With a 32-bit size_t, memory ends first, and counts of cells and bytes must still fit.
inline constexpr bool is_32_bit = sizeof(std::size_t) < sizeof(std::uint64_t);
inline constexpr std::size_t two_symbol_cells = std::size_t{1} << (is_32_bit ? 30 : 32);
inline constexpr std::size_t dense_cells = std::size_t{1} << (is_32_bit ? 27 : 29);
inline constexpr std::size_t sparse_entries = is_32_bit ? 50'000'000 : 200'000'000;
inline constexpr std::size_t text_bytes = std::size_t{1} << (is_32_bit ? 29 : 31);
inline constexpr std::size_t distinct_value_bytes = is_32_bit ? 500'000'000 : 4'000'000'000;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t document_values = 50'000'000;
/// So that the sum of a sheet's sizes is still a Length.
inline constexpr std::int64_t panel_size = 1'000'000'000'000;
inline constexpr std::size_t link_bytes = 100'000;
inline constexpr std::size_t link_json_bytes = 2'000'000;
inline constexpr std::size_t generated_cells = std::size_t{1} << 24;
inline constexpr std::size_t generated_pars = 100'000;
/// Of a contestant's output: what is read beyond the needs of a shortest plan, and in all.
inline constexpr std::size_t judged_slack = std::size_t{1} << 22;
inline constexpr std::size_t judged_bytes = std::size_t{1} << 27;
/// Under `cells`, `flips` and `wild`, every cell is written out, even of a sparse grid.
inline constexpr std::size_t written_out_cells = std::size_t{1} << (is_32_bit ? 24 : 26);
/// With both flips and swaps, each cell becomes four in a graph.
inline constexpr std::size_t signed_cells = std::size_t{1} << (is_32_bit ? 20 : 22);
/// So that a count or a bound fits a size_t.
inline constexpr std::uint64_t moves = is_32_bit ? 4'000'000'000 : UINT64_MAX / 2;
/// So that a count of adjacent swaps does, on both axes together.
inline constexpr std::size_t adjacent_lines = is_32_bit ? 65'000 : lines;
/// Rows or columns for the general search to place; cells of one value to match with places.
inline constexpr std::size_t searched_lines = 4096;
/// Where neighbouring cells have more steps than this to go, only a bound is given.
inline constexpr std::size_t cell_steps = is_32_bit ? 1'000'000 : 5'000'000;
/// A step takes a few nanoseconds. The verifier allows twice what making a certificate may take.
inline constexpr std::uint64_t proof_steps = 1'000'000'000;
inline constexpr std::uint64_t proof_steps_unasked = 6'000'000;
/// Of a connected graph to swap along, whose distances fill a table.
inline constexpr std::size_t network_vertices = is_32_bit ? 8192 : 16384;
/// On a larger grid, neighbouring cells get a plan and a bound, but no search.
inline constexpr std::size_t searched_cells = std::size_t{1} << 24;
inline constexpr std::size_t ordered_panels = 4096;
inline constexpr std::size_t open_panels = 1'000'000;
inline constexpr std::size_t stacked_panels = 200'000'000;
inline constexpr std::size_t written_face_pairs = 50'000'000;

/// A product for a limit to judge: it stays at the greatest value rather than wrapping round.
constexpr std::uint64_t product(std::uint64_t a, std::uint64_t b) {
  return b != 0 && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

/// Throws InputError when `count` of `things` is more than `limit`.
void require_at_most(std::uint64_t count, std::uint64_t limit, std::string_view things);

/// Throws InputError unless the grid has 1 to `lines` rows and columns.
void require_lines(std::size_t rows, std::size_t columns);

/// The same, and at most `cells` cells.
void require_shape(std::size_t rows, std::size_t columns, std::size_t cells);

}  // namespace fewest::limits
