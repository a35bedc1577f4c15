// Boisvert, Pozo and Remington, "The Matrix Market Exchange Formats: Initial Design".
#include "io/matrix_market.hpp"

#include <fmt/core.h>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/limits.hpp"
#include "core/value.hpp"
#include "io/binary_text.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

enum class Symmetry : std::uint8_t { general, symmetric, skew };

struct Header {
  bool coordinate = true;
  bool pattern = false;
  bool vector = false;
  Symmetry symmetry = Symmetry::general;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t entries = 0;
};

/// The words after the banner's name, in lower case; empty if the line is no banner.
std::optional<std::string> banner_words(std::string_view line) {
  constexpr std::string_view name = "matrixmarket";
  constexpr std::size_t longest = 256;
  const std::string lower = lower_case(trimmed(line).substr(0, longest));
  const std::size_t start = lower.find_first_not_of("% ");
  if (!lower.starts_with('%') || start == std::string::npos ||
      lower.compare(start, name.size(), name) != 0)
    return std::nullopt;
  return lower.substr(start + name.size());
}

Header read_banner(std::string_view text) {
  const Line line = LineCursor(text).next().value_or(Line{"", 1});
  const auto words = banner_words(line.text);
  if (!words)
    line.fail(
        "a Matrix Market file starts with a line such as %%MatrixMarket matrix coordinate pattern "
        "general");
  Header header;
  for (std::string_view rest = *words, word = take_word(rest); !word.empty();
       word = take_word(rest)) {
    if (word == "array")
      header.coordinate = false;
    else if (word == "pattern")
      header.pattern = true;
    else if (word == "vector")
      header.vector = true;
    else if (word == "symmetric" || word == "hermitian")
      header.symmetry = Symmetry::symmetric;
    else if (word == "skew-symmetric")
      header.symmetry = Symmetry::skew;
    else if (word == "complex")
      line.fail("complex values are not supported");
    else if (word != "matrix" && word != "coordinate" && word != "general" && word != "real" &&
             word != "double" && !word.ends_with("integer"))
      line.fail(fmt::format("{} is not a word of the Matrix Market banner", in_quotes(word)));
  }
  if (header.pattern && !header.coordinate) line.fail("an array cannot be a pattern");
  return header;
}

void read_sizes(LineCursor& cursor, Header& header) {
  const auto line = cursor.next();
  if (!line) cursor.last().fail("the file is cut off before its size line");
  std::string_view rest = line->text;
  header.rows = take_count(rest, *line, "row count");
  header.columns = header.vector ? 1 : take_count(rest, *line, "column count");
  if (header.coordinate) header.entries = take_count(rest, *line, "entry count");
  require_line_end(rest, *line);
  if (header.symmetry != Symmetry::general && header.rows != header.columns)
    line->fail("a symmetric or skew matrix must be square");
  line->blame([&] {
    limits::require_lines(header.rows, header.columns);
    if (header.coordinate)
      limits::require_at_most(header.entries, limits::sparse_entries, "entries");
    else
      limits::require_shape(header.rows, header.columns, limits::dense_cells);
  });
  if (header.coordinate) return;
  header.entries = header.rows * header.columns;
  if (header.symmetry == Symmetry::symmetric) header.entries = (header.entries + header.rows) / 2;
  if (header.symmetry == Symmetry::skew) header.entries = (header.entries - header.rows) / 2;
}

/// Fortran writes the exponent of a double with D.
std::string number_from(std::string_view word, const Line& line) {
  if (word.empty()) line.fail("the line ends before its value");
  std::string number = without_leading_zeros(word);
  if (const std::size_t d = number.find_first_of("dD"); d != std::string::npos) number[d] = 'e';
  if (!is_number(number) && !is_missing(number))
    line.fail(fmt::format("{} is not a number", in_quotes(word)));
  return value_of(number);
}

void require_entry_count(std::size_t found, const Header& header, const Line& line) {
  if (found > header.entries)
    line.fail(fmt::format("there are more entries than the {} that the size line declares",
                          header.entries));
  if (found < header.entries)
    line.fail(fmt::format("the file is cut off after {} of its {} entries", found, header.entries));
}

Cells read_coordinates(LineCursor& cursor, const Header& header, std::size_t bytes) {
  constexpr std::size_t shortest_entry = 4;
  SparseBuilder builder(header.rows, header.columns);
  builder.reserve(std::min(header.entries, bytes / shortest_entry) *
                  (header.symmetry == Symmetry::general ? 1 : 2));
  Symbol symbol = header.pattern ? builder.symbol("1") : 0;
  Symbol mirrored =
      header.pattern && header.symmetry == Symmetry::skew ? builder.symbol("-1") : symbol;
  std::string_view last_word;
  std::size_t found = 0;
  while (const auto line = cursor.next()) {
    if (++found > header.entries) require_entry_count(found, header, *line);
    std::string_view rest = line->text;
    const std::size_t row = take_index(rest, *line, header.rows, "row");
    const std::size_t column =
        header.vector ? 0 : take_index(rest, *line, header.columns, "column");
    if (const std::string_view word = header.pattern ? "" : take_word(rest);
        !header.pattern && (word != last_word || word.empty())) {
      const std::string number = number_from(word, *line);
      symbol = builder.symbol(number);
      mirrored = header.symmetry == Symmetry::skew ? builder.symbol(negated(number)) : symbol;
      last_word = word;
    }
    require_line_end(rest, *line);
    if (row == column && symbol != mirrored)
      line->fail("a skew-symmetric matrix has only 0 on its diagonal");
    builder.add(row, column, symbol);
    if (header.symmetry != Symmetry::general && row != column) builder.add(column, row, mirrored);
  }
  require_entry_count(found, header, cursor.last());
  // Programs disagree on whether a repeated value is added or replaced, so it is not guessed.
  return builder.finish(
      header.pattern ? SparseBuilder::Repeats::allowed_if_equal : SparseBuilder::Repeats::refused,
      1);
}

/// Values come column by column; a symmetric file has only those from the diagonal down.
Cells read_array(LineCursor& cursor, const Header& header) {
  Symbols values;
  std::vector<Symbol> listed;
  while (const auto line = cursor.next())
    for (std::string_view rest = line->text, word = take_word(rest); !word.empty();
         word = take_word(rest)) {
      listed.push_back(values.add(number_from(word, *line)));
      if (listed.size() > header.entries) require_entry_count(listed.size(), header, *line);
    }
  require_entry_count(listed.size(), header, cursor.last());

  const bool skew = header.symmetry == Symmetry::skew;
  DenseCells symbols(header.rows * header.columns, skew ? values.add("0") : 0);
  auto next = listed.begin();
  for (std::size_t c = 0; c < header.columns; ++c)
    for (std::size_t r = header.symmetry == Symmetry::general ? 0 : c + (skew ? 1 : 0);
         r < header.rows; ++r, ++next) {
      symbols[r * header.columns + c] = *next;
      if (header.symmetry != Symmetry::general)
        symbols[c * header.columns + r] = skew ? values.add(negated(values[*next])) : *next;
    }
  return cells_from_symbols(header.rows, header.columns, std::move(values), std::move(symbols));
}

}  // namespace

bool looks_like_matrix_market(std::string_view text) {
  const auto line = LineCursor(text).next();
  return line && banner_words(line->text);
}

Grid read_matrix_market(std::string_view text) {
  Header header = read_banner(text);
  LineCursor cursor(text, "%");
  read_sizes(cursor, header);
  return grid_of(header.coordinate ? read_coordinates(cursor, header, text.size())
                                   : read_array(cursor, header));
}

}  // namespace fewest
