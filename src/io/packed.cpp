#include "io/packed.hpp"

#include <algorithm>
#include <atomic>

#include "core/grid_data.hpp"
#include "core/limits.hpp"
#include "core/parallel.hpp"
#include "core/sheet_builders.hpp"
#include "core/text.hpp"

namespace fewest {
namespace {

/// Small enough to stay in a core's own cache between the read and the packing.
constexpr std::size_t piece_bytes = std::size_t{1} << 17;
constexpr std::size_t smallest_file = std::size_t{1} << 20;

struct Shape {
  std::string head;
  std::size_t first_width = 0;
  std::string_view line_end;
  /// Without the white space at the end.
  std::size_t bytes = 0;
};

std::optional<Shape> shape_of(const File& file) {
  if (file.size().value_or(0) < smallest_file) return std::nullopt;
  Shape shape;
  shape.head.resize(smallest_file / 2);
  std::string tail(word_bits, ' ');
  if (!file.read_at(0, shape.head) || !file.read_at(*file.size() - tail.size(), tail))
    return std::nullopt;
  shape.first_width = shape.head.find_first_of("\r\n");
  if (shape.first_width == 0 || shape.first_width == std::string::npos) return std::nullopt;
  shape.line_end = shape.head[shape.first_width] == '\r' ? "\r\n" : "\n";
  shape.bytes = *file.size() - tail.size() + (tail.find_last_not_of("\r\n") + 1);
  return shape;
}

/// The file is a run of periods, each with one line for each matrix; the last may be short.
bool pack_file(const File& file, const Shape& shape, BitLetters letters,
               std::span<BitMatrix> matrices, unsigned threads) {
  std::size_t period = 0;
  for (const BitMatrix& matrix : matrices) period += matrix.columns() + shape.line_end.size();
  const std::size_t periods = matrices[0].rows();
  const std::size_t per_piece = std::max<std::size_t>(1, piece_bytes / period);
  // Each claim is long enough that two threads seldom wait for the same fresh page.
  const std::size_t per_claim = per_piece * 64;
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> fits = true;

  const auto pack_piece = [&](std::size_t first, std::string& buffer) {
    buffer.resize(std::min(per_piece * period, shape.bytes - first * period));
    if (!file.read_at(first * period, buffer)) return false;
    std::string_view rest = buffer;
    for (std::size_t row = first; !rest.empty(); ++row)
      for (BitMatrix& matrix : matrices) {
        if (rest.empty()) break;
        if (!pack_line(rest.substr(0, matrix.columns()), letters, matrix.row(row))) return false;
        rest.remove_prefix(matrix.columns());
        if (!rest.empty() && !rest.starts_with(shape.line_end)) return false;
        rest.remove_prefix(std::min(rest.size(), shape.line_end.size()));
      }
    return true;
  };
  run_workers(static_cast<unsigned>(std::min<std::size_t>(threads, periods / per_claim + 1)),
              [&](unsigned) {
                std::string buffer;
                for (std::size_t claim = next.fetch_add(per_claim); claim < periods && fits;
                     claim = next.fetch_add(per_claim))
                  for (std::size_t first = claim; first < std::min(periods, claim + per_claim);
                       first += per_piece)
                    if (!pack_piece(first, buffer)) fits = false;
              });
  return fits;
}

/// Not a separator, a quote or a bracket, which would make the file something else.
bool is_plain_cell(char c) {
  return is_letter(c) || is_digit(c) ||
         std::string_view("#.+-*_").find(c) != std::string_view::npos;
}

}  // namespace

std::optional<Grid> read_packed_grid(const File& file, unsigned threads) {
  const auto shape = shape_of(file);
  if (!shape) return std::nullopt;
  const std::size_t period = shape->first_width + shape->line_end.size();
  const std::size_t rows = (shape->bytes + shape->line_end.size()) / period;
  const std::size_t other = shape->head.find_first_not_of({shape->head[0], '\r', '\n'});
  if (shape->bytes + shape->line_end.size() != rows * period || other == std::string::npos)
    return std::nullopt;
  const auto [zero, one] = std::minmax(shape->head[0], shape->head[other]);
  if (!is_plain_cell(zero) || !is_plain_cell(one)) return std::nullopt;

  limits::require_shape(rows, shape->first_width, limits::two_symbol_cells);
  std::array bits{BitMatrix(rows, shape->first_width)};
  if (!pack_file(file, *shape, {zero, one}, bits, threads)) return std::nullopt;
  return grid_of(cells_from_bits(std::move(bits[0]), {zero, one}));
}

std::optional<Sheet> read_packed_sheet(const File& file, unsigned threads) {
  const auto shape = shape_of(file);
  if (!shape || (shape->head[0] != crease_letters.zero && shape->head[0] != crease_letters.one))
    return std::nullopt;
  const std::size_t columns = shape->first_width + 1;
  const std::size_t period = 2 * (columns + shape->line_end.size()) - 1;
  if (shape->bytes % period != shape->first_width) return std::nullopt;
  const std::size_t rows = shape->bytes / period + 1;

  limits::require_shape(rows, columns, limits::two_symbol_cells / 2);
  std::array bits{BitMatrix(rows, columns - 1), BitMatrix(rows - 1, columns)};
  if (!pack_file(file, *shape, crease_letters, bits, threads)) return std::nullopt;
  return sheet_from_bits(std::move(bits[0]), std::move(bits[1]), threads);
}

}  // namespace fewest
