// Boisvert, Pozo and Remington, "The Matrix Market Exchange Formats: Initial Design".
#include "io/formats.hpp"

namespace fewest {
namespace {

/// The words after the banner's name, in lower case; nothing if the text has no banner.
std::optional<std::string> banner_of(std::string_view text) {
  constexpr std::string_view name = "matrixmarket";
  std::string line = lower_case(trimmed(first_line(text).text).substr(0, 256));
  if (!line.starts_with('%') || !line.erase(0, line.find_first_not_of("% ")).starts_with(name))
    return std::nullopt;
  return line.substr(name.size());
}

class MatrixMarket : LineCursor {
 public:
  explicit MatrixMarket(std::string_view text) : LineCursor{text, "%"} {}

  Cells read() {
    const Line top = first_line(rest);
    const std::string banner = banner_of(rest).value_or("?");
    if (banner == "?")
      top.fail("a Matrix Market file starts as %%MatrixMarket matrix coordinate pattern general");
    for (const std::string_view word : parts_of(banner))
      if (!word.ends_with("integer") &&
          !is_one_of(word,
                     "matrix vector coordinate array real double pattern general symmetric "
                     "hermitian skew-symmetric"))
        top.fail("{} is not supported in a Matrix Market banner", in_quotes(word));
    const bool is_array = contains(banner, "array");
    is_vector_ = contains(banner, "vector");
    is_pattern_ = contains(banner, "pattern");
    is_skew_ = contains(banner, "skew");
    is_mirrored_ = contains(banner, "symmetric") || contains(banner, "hermitian");
    if (is_pattern_ && is_array) top.fail("an array cannot be a pattern");
    if (!next()) line.fail("the file is cut off before its size line");
    rows_ = line.count("row count");
    columns_ = is_vector_ ? 1 : line.count("column count");
    if (!is_array) entries_ = line.count("entry count");
    line.require_end();
    if (is_mirrored_ && rows_ != columns_) line.fail("a symmetric or skew matrix must be square");
    line.blame([&] {
      limits::require_lines(rows_, columns_);
      limits::require_at_most(entries_, limits::sparse_entries, "entries");
      if (is_array) limits::require_shape(rows_, columns_, limits::dense_cells);
    });
    return is_array ? read_array() : read_coordinates();
  }

 private:
  /// Fortran writes the exponent of a double with D.
  [[nodiscard]] std::string number_from(std::string_view word) const {
    if (word.empty()) line.fail("the line ends before its value");
    std::string number = without_leading_zeros(word);
    if (const std::size_t d = number.find_first_of("dD"); d != nowhere) number[d] = 'e';
    if (!is_number(number) && !is_missing(number)) line.fail("{} is not a number", in_quotes(word));
    return value_of(number);
  }

  /// Counts one more, unless the file has ended.
  bool has_entry(bool is_there) {
    if (is_there && ++found_ > entries_)
      line.fail("there are more entries than the {} that the size line declares", entries_);
    if (!is_there && found_ < entries_)
      line.fail("the file is cut off after {} of its {} entries", found_, entries_);
    return is_there;
  }

  Cells read_coordinates() {
    constexpr std::size_t shortest_entry = 4;
    SparseBuilder builder(rows_, columns_);
    builder.reserve(std::min(entries_, rest.size() / shortest_entry) * (is_mirrored_ ? 2 : 1));
    Symbol symbol = 0;
    Symbol mirrored = 0;
    for (std::string_view last_word; has_entry(next());) {
      const std::size_t row = line.index(rows_, "row");
      const std::size_t column = is_vector_ ? 0 : line.index(columns_, "column");
      if (const std::string_view word = is_pattern_ ? "1" : line.word();
          found_ == 1 || word != last_word) {
        const std::string number = number_from(last_word = word);
        symbol = builder.symbol(number);
        mirrored = is_skew_ ? builder.symbol(negated(number)) : symbol;
      }
      line.require_end();
      if (row == column && symbol != mirrored)
        line.fail("a skew-symmetric matrix has only 0 on its diagonal");
      builder.add(row, column, symbol);
      if (is_mirrored_ && row != column) builder.add(column, row, mirrored);
    }
    // Programs disagree on whether a repeated value is added or replaced, so it is not guessed.
    using enum SparseBuilder::Repeats;
    return builder.finish(is_pattern_ ? allowed_if_equal : refused, 1);
  }

  /// Values come column by column; a symmetric file has only those from the diagonal down.
  Cells read_array() {
    entries_ = is_mirrored_ ? rows_ * (is_skew_ ? rows_ - 1 : rows_ + 1) / 2 : rows_ * columns_;
    Symbols values;
    std::vector<Symbol> listed;
    while (has_entry(!trimmed(line.text).empty() || next()))
      listed.push_back(values.add(number_from(line.word())));
    DenseCells symbols(rows_ * columns_, is_skew_ ? values.add("0") : 0);
    auto value = listed.begin();
    for (std::size_t c = 0; c < columns_; ++c)
      for (std::size_t r = is_mirrored_ ? c + (is_skew_ ? 1 : 0) : 0; r < rows_; ++r, ++value) {
        symbols[r * columns_ + c] = *value;
        if (is_mirrored_)
          symbols[c * columns_ + r] = is_skew_ ? values.add(negated(values[*value])) : *value;
      }
    return cells_from_symbols(rows_, columns_, std::move(values), std::move(symbols));
  }

  bool is_vector_ = false, is_pattern_ = false, is_mirrored_ = false, is_skew_ = false;
  std::size_t rows_ = 0, columns_ = 0, entries_ = 0, found_ = 0;
};

}  // namespace

bool looks_like_matrix_market(std::string_view text) { return banner_of(text).has_value(); }

GridReading read_matrix_market(std::string_view text, const ReadOptions& /*options*/) {
  return {grid_of(MatrixMarket(text).read()), {"Matrix Market"}};
}

}  // namespace fewest
