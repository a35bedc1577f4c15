// The fast way in, for a large file of nothing but even lines in two characters. Threads read it
// in pieces straight into bits, so the text is never held. Anything else about the file, an error
// included, gives nothing here and is left to the general readers.
#include <atomic>

#include "core/parallel.hpp"
#include "core/sheet_builders.hpp"
#include "io/formats.hpp"

namespace fewest {
namespace {

struct EvenLines {
  const Source& file;
  std::string head = {};
  /// Of the first line; 0 if the file is not for this way.
  std::size_t width = 0;
  std::string_view line_end = {};
  /// With one line end after the last line.
  std::size_t bytes = 0;

  explicit EvenLines(const Source& source) : file(source) {
    constexpr std::size_t smallest_file = std::size_t{1} << 20;
    if (file.file_size() < smallest_file) return;
    head.resize(smallest_file / 2);
    std::string tail(word_bits, ' ');
    const std::size_t tail_start = file.file_size() - tail.size();
    if (!file.read_at(0, head) || !file.read_at(tail_start, tail) || !has_any(head, "\r\n")) return;
    width = head.find_first_of("\r\n");
    line_end = head[width] == '\r' ? "\r\n" : "\n";
    bytes = tail_start + tail.find_last_not_of("\r\n") + 1 + line_end.size();
  }

  /// The file is a run of periods, each with one line for each matrix; the last may be short.
  [[nodiscard]] bool pack(std::span<BitMatrix> matrices, BitLetters letters,
                          unsigned threads) const {
    std::size_t period = 0;
    for (const BitMatrix& matrix : matrices) period += matrix.columns() + line_end.size();
    const std::size_t periods = matrices[0].rows();
    // A piece stays in a core's own cache between the read and the packing. A claim is long enough
    // that two threads seldom wait for the same fresh page.
    const std::size_t piece = std::max<std::size_t>(1, (std::size_t{1} << 17) / period);
    const std::size_t claim = piece * 64;
    const auto pack_piece = [&](std::size_t first, std::string& buffer) {
      buffer.resize(std::min(piece * period, bytes - line_end.size() - first * period));
      if (!file.read_at(first * period, buffer)) return false;
      std::string_view rest = buffer;
      for (std::size_t row = first; !rest.empty(); ++row)
        for (BitMatrix& matrix : matrices) {
          if (rest.empty()) break;
          if (!pack_line(rest.substr(0, matrix.columns()), letters, matrix.row(row))) return false;
          rest.remove_prefix(matrix.columns());
          if (!rest.empty() && !take_prefix(rest, line_end)) return false;
        }
      return true;
    };
    std::atomic<bool> fits = true;
    parallel_for(periods / claim + 1, thread_count(threads), [&](std::size_t k) {
      std::string buffer;
      for (std::size_t at = k * claim; fits && at < std::min(periods, (k + 1) * claim); at += piece)
        if (!pack_piece(at, buffer)) fits = false;
    });
    return fits;
  }
};

}  // namespace

std::optional<Grid> read_packed_grid(const Source& source, unsigned threads) {
  const EvenLines file(source);
  const std::size_t period = file.width + file.line_end.size();
  const std::size_t other = file.head.find_first_not_of({file.head[0], '\r', '\n'});
  if (file.width == 0 || file.bytes % period != 0 || other == nowhere) return std::nullopt;
  const auto [zero, one] = std::minmax(file.head[0], file.head[other]);
  // A separator, a quote or a bracket would make the file something else.
  for (const char c : {zero, one})
    if (!is_letter(c) && !is_digit(c) && !contains("#.+-*_", c)) return std::nullopt;
  limits::require_shape(file.bytes / period, file.width, limits::two_symbol_cells);
  std::array bits{BitMatrix(file.bytes / period, file.width)};
  if (!file.pack(bits, {zero, one}, threads)) return std::nullopt;
  return grid_of(cells_from_bits(std::move(bits[0]), {zero, one}));
}

std::optional<Sheet> read_packed_sheet(const Source& source, unsigned threads) {
  const EvenLines file(source);
  const std::size_t first_line = file.width + file.line_end.size();
  const std::size_t period = 2 * first_line + 1;
  if (file.width == 0 || !contains("du", file.head[0]) || file.bytes % period != first_line)
    return std::nullopt;
  const std::size_t rows = file.bytes / period + 1;
  limits::require_shape(rows, file.width + 1, limits::two_symbol_cells / 2);
  std::array bits{BitMatrix(rows, file.width), BitMatrix(rows - 1, file.width + 1)};
  if (!file.pack(bits, crease_letters, threads)) return std::nullopt;
  return sheet_from_bits(std::move(bits[0]), std::move(bits[1]), thread_count(threads));
}

}  // namespace fewest
