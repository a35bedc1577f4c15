#include "core/cell_builders.hpp"

#include "core/random.hpp"
#include "core/value.hpp"

namespace fewest {
namespace {

/// Gives `#` and `.`, or `+` and `-`, their meaning as numbers where a grid has nothing else.
void read_signs_as_numbers(Cells& cells) {
  std::array<std::string_view, 2> texts;
  if (cells.values.size() > texts.size()) return;
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol)
    texts[symbol] = cells.values[symbol];
  const auto given = std::span(texts).first(cells.values.size());
  const SignPair* signs = signs_for(given);
  if (!signs) return;
  Symbols numbers;
  for (const std::string_view text : given)
    numbers.add((*signs)[text == (*signs)[0].text ? 0 : 1].value);
  cells.spellings.assign(given.begin(), given.end());
  cells.values = std::move(numbers);
}

/// A text of up to seven bytes and its length in one word; 0 for a longer text.
std::uint64_t short_text_key(std::string_view text) {
  if (text.size() >= sizeof(std::uint64_t)) return 0;
  std::uint64_t key = 1;
  for (const char c : text) key = (key << 8) | static_cast<unsigned char>(c);
  return key;
}

std::optional<Cells> two_letter_cells(std::span<const std::string_view> rows) {
  const std::size_t columns = rows.front().size();
  const auto differs = [&](std::string_view row) { return row.size() != columns; };
  if (columns == 0 || any_of(rows, differs)) return std::nullopt;
  const BitLetters letters = first_two_letters(rows);
  if (!is_ascii(std::string{letters.zero, letters.one})) return std::nullopt;
  limits::require_shape(rows.size(), columns, limits::two_symbol_cells);
  BitMatrix bits(rows.size(), columns);
  for (std::size_t r = 0; r < rows.size(); ++r)
    if (!pack_line(rows[r], letters, bits.row(r))) return std::nullopt;
  return cells_from_bits(std::move(bits), letters);
}

}  // namespace

std::string row_place(std::size_t row) { return fmt::format("row {}", row); }

void require_width(std::size_t cells, std::size_t first_row_cells, std::size_t row,
                   const PlaceOf& place_of) {
  if (cells != first_row_cells)
    refuse_at(place_of(row), "this row has {}, but the first row has {}", counted(cells, "cell"),
              first_row_cells);
}

DenseBuilder::DenseBuilder(std::size_t rows, std::size_t columns, unsigned threads)
    : launch_(threads > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred) {
  limits::require_shape(rows, columns, limits::dense_cells);
  cells_.rows = rows;
  cells_.columns = columns;
  symbols_.reserve(rows * columns);
  prefer_huge_pages(symbols_.data(), rows * columns * sizeof(Symbol));
  constexpr std::size_t most_recent = 8192;
  recent_.resize(std::bit_ceil(std::min(most_recent, rows * columns / 16 + 16)));
}

DenseBuilder::Recent& DenseBuilder::recent_for(std::uint64_t key) {
  return recent_[mix(key) & (recent_.size() - 1)];
}

void DenseBuilder::add(std::span<const std::string_view> texts) {
  constexpr std::size_t many = 1 << 16;
  symbols_.resize(symbols_.size() + texts.size());
  const auto symbols = std::span(symbols_).last(texts.size());
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::uint64_t key = short_text_key(texts[i]);
    if (key != 0 && recent_for(key).text == key) {
      symbols[i] = recent_for(key).symbol;
    } else {
      append_value(texts[i], filling_.values);
      filling_.cells.push_back({&symbols[i], filling_.values.size()});
    }
  }
  if (has_many_values_) {
    if (filling_.cells.size() >= many) hand_over();
    return;
  }
  number(filling_);
  for (const Unnumbered::Cell& cell : filling_.cells)
    if (const std::uint64_t key = short_text_key(texts[cell.symbol - symbols.data()]))
      recent_for(key) = {key, *cell.symbol};
  filling_.clear();
  if (cells_.values.size() >= many) expect_many_values();
}

void DenseBuilder::number(const Unnumbered& batch) {
  constexpr std::size_t together = 256;
  std::array<std::string_view, together> values;
  std::array<Symbol, together> found;
  for (std::size_t first = 0, start = 0; first < batch.cells.size(); first += together) {
    const std::size_t count = std::min(together, batch.cells.size() - first);
    for (std::size_t i = 0; i < count; start = batch.cells[first + i++].value_end)
      values[i] = {batch.values.data() + start, batch.cells[first + i].value_end - start};
    cells_.values.add_all(std::span(values).first(count), found);
    for (std::size_t i = 0; i < count; ++i) *batch.cells[first + i].symbol = found[i];
  }
}

/// Growing step by step would touch twice the memory. Among m draws from a pool of n values there
/// are about m * m / 2n repeats, which tells the size of the pool.
void DenseBuilder::expect_many_values() {
  has_many_values_ = true;
  const std::uint64_t drawn = symbols_.size();
  const std::uint64_t repeats = drawn - cells_.values.size();
  cells_.values.reserve(
      static_cast<std::size_t>(std::min(cells_.area(), drawn * drawn / (2 * repeats + 1))));
}

void DenseBuilder::hand_over() {
  if (numbering_.valid()) numbering_.get();
  std::swap(filling_, handed_over_);
  filling_.clear();
  numbering_ = std::async(launch_, [this] { number(handed_over_); });
}

Cells DenseBuilder::finish() {
  if (numbering_.valid()) numbering_.get();
  number(filling_);
  return cells_from_symbols(cells_.rows, cells_.columns, std::move(cells_.values),
                            std::move(symbols_));
}

SparseBuilder::SparseBuilder(std::size_t rows, std::size_t columns) {
  limits::require_lines(rows, columns);
  cells_.rows = rows;
  cells_.columns = columns;
  cells_.values.add("0");
}

Symbol SparseBuilder::symbol(std::string_view text) { return cells_.values.add(value_of(text)); }

Cells SparseBuilder::finish(Repeats repeats, std::size_t first_index) {
  limits::require_at_most(entries_.size(), limits::sparse_entries, "entries");
  SparseCells sparse{large_vector<std::uint32_t>(cells_.rows + 1),
                     large_vector<SparseCells::Entry>(entries_.size())};
  for (const Triplet& entry : entries_) ++sparse.starts[entry.row];
  std::partial_sum(sparse.starts.begin(), sparse.starts.end(), sparse.starts.begin());
  for (std::size_t i = entries_.size(); i-- > 0;)
    sparse.entries[--sparse.starts[entries_[i].row]] = {entries_[i].column, entries_[i].symbol};
  entries_ = std::vector<Triplet>();

  std::uint32_t kept = 0;
  for (std::size_t row = 0; row < cells_.rows; ++row) {
    const auto entries =
        std::span(sparse.entries)
            .subspan(sparse.starts[row], sparse.starts[row + 1] - sparse.starts[row]);
    std::ranges::sort(entries, {}, &SparseCells::Entry::column);
    sparse.starts[row] = kept;
    SparseCells::Entry last{~std::uint32_t{0}, 0};
    for (const SparseCells::Entry entry : entries) {
      if (entry.column == last.column &&
          (entry.symbol != last.symbol || repeats == Repeats::refused))
        refuse_at(fmt::format("entry ({}, {})", row + first_index, entry.column + first_index),
                  "this cell is given twice, as {} and as {}",
                  in_quotes(cells_.values[last.symbol]), in_quotes(cells_.values[entry.symbol]));
      if (entry.column != last.column && entry.symbol != 0) sparse.entries[kept++] = entry;
      last = entry;
    }
  }
  sparse.starts.back() = kept;
  sparse.entries.resize(kept);
  cells_.storage = std::move(sparse);
  return std::move(cells_);
}

BitLetters first_two_letters(std::span<const std::string_view> text) {
  const char first = text.front().front();
  for (const std::string_view line : text)
    if (const std::size_t other = line.find_first_not_of(first); other != nowhere)
      return {std::min(first, line[other]), std::max(first, line[other])};
  return {first, first};
}

Cells cells_from_bits(BitMatrix bits, BitLetters letters) {
  Cells cells;
  cells.rows = bits.rows();
  cells.columns = bits.columns();
  cells.values.add({&letters.zero, 1});
  cells.values.add({&letters.one, 1});
  cells.storage =
      letters.zero == letters.one ? BitMatrix(cells.rows, cells.columns) : std::move(bits);
  read_signs_as_numbers(cells);
  return cells;
}

Cells cells_from_symbols(std::size_t rows, std::size_t columns, Symbols values,
                         DenseCells symbols) {
  Cells cells{rows, columns, std::move(values), {}, {}};
  read_signs_as_numbers(cells);
  if (cells.values.size() > 2) {
    cells.storage = std::move(symbols);
    return cells;
  }
  BitMatrix bits(rows, columns);
  for (std::size_t r = 0; r < rows; ++r)
    for (std::size_t c = 0; c < columns; ++c) bits.put(r, c, symbols[r * columns + c] != 0);
  cells.storage = std::move(bits);
  return cells;
}

Cells cells_from_characters(std::span<const std::string_view> rows, const PlaceOf& place_of) {
  if (rows.empty()) refuse("the grid is empty");
  if (auto cells = two_letter_cells(rows)) return std::move(*cells);
  const auto width = [](std::string_view row) {
    return is_ascii(row) ? row.size() : characters(row).size();
  };
  const std::size_t columns = width(rows.front());
  for (std::size_t r = 1; r < rows.size(); ++r) require_width(width(rows[r]), columns, r, place_of);
  DenseBuilder builder(rows.size(), columns);
  constexpr std::size_t batch = 4096;
  for (const std::string_view row : rows) {
    const auto cells = characters(row);
    for (std::size_t first = 0; first < columns; first += batch)
      builder.add(std::span(cells).subspan(first, std::min(batch, columns - first)));
  }
  return builder.finish();
}

}  // namespace fewest
