#include "core/sheet_builders.hpp"

#include "core/parallel.hpp"

namespace fewest {
namespace {

constexpr std::string_view valley_letters = "uUvV";
constexpr std::string_view any_crease_letter = "uUvVdDmM?";

void require_letters(std::string_view text, std::size_t index, const PlaceOf& place_of) {
  const std::size_t bad = text.find_first_not_of(any_crease_letter);
  if (bad == nowhere) return;
  refuse_at(fmt::format("{}, letter {}", place_of(index), bad + 1),
            "{} is not a crease: write u or V for a valley, d or M for a mountain, ? for either",
            in_quotes(characters(text.substr(bad, 16)).front()));
}

std::shared_ptr<Creases> creases_from_bits(BitMatrix in_rows, BitMatrix between_rows,
                                           unsigned threads) {
  auto creases = std::make_shared<Creases>();
  parallel_for(2, threads, [&](std::size_t task) {
    if (task == 0)
      creases->lines[vertical] = in_rows.transposed();
    else
      creases->bands[vertical] = between_rows.transposed();
  });
  creases->bands[horizontal] = std::move(in_rows);
  creases->lines[horizontal] = std::move(between_rows);
  return creases;
}

}  // namespace

Sheet sheet_from_bits(BitMatrix in_rows, BitMatrix between_rows, unsigned threads) {
  return SheetData::wrap({creases_from_bits(std::move(in_rows), std::move(between_rows), threads)});
}

Sheet sheet_from_letters(std::span<const std::string_view> strings, const PlaceOf& place_of) {
  if (strings.empty()) refuse("the map is empty: one panel is written as one empty string");
  const std::size_t rows = strings.size() / 2 + 1;
  const std::size_t columns = strings.front().size() + 1;
  for (std::size_t i = 0; i < strings.size(); ++i) {
    const std::size_t expected = columns - 1 + i % 2;
    if (strings[i].size() == expected) continue;
    require_letters(strings.front(), 0, place_of);
    require_letters(strings[i], i, place_of);
    refuse_at(place_of(i), "it has {}, but a map of {} has {} {}",
              counted(strings[i].size(), "crease"), counted(columns, "column"), expected,
              i % 2 == 0 ? "inside a row" : "between two rows");
  }
  if (strings.size() % 2 == 0)
    refuse_at(place_of(strings.size() - 1),
              "the map is cut off: a last row of panels must follow these creases");
  limits::require_shape(rows, columns, limits::two_symbol_cells / 2);

  std::array bits{BitMatrix(rows, columns - 1), BitMatrix(rows - 1, columns)};
  std::optional<std::array<BitMatrix, 2>> open;
  for (std::size_t i = 0; i < strings.size(); ++i) {
    BitMatrix& matrix = bits[i % 2];
    if (pack_line(strings[i], crease_letters, matrix.row(i / 2))) continue;
    require_letters(strings[i], i, place_of);
    for (std::size_t c = 0; (c = strings[i].find('?', c)) != nowhere; ++c) {
      limits::require_at_most(rows * columns, limits::open_panels,
                              "panels on a sheet with open creases");
      if (!open) open = std::array{BitMatrix(columns - 1, rows), BitMatrix(rows - 1, columns)};
      (*open)[i % 2].put(i % 2 == 0 ? c : i / 2, i % 2 == 0 ? i / 2 : c, true);
    }
    for (std::size_t c = 0; c < strings[i].size(); ++c)
      matrix.put(i / 2, c, valley_letters.find(strings[i][c]) != nowhere);
  }
  const auto creases = creases_from_bits(std::move(bits[0]), std::move(bits[1]), 1);
  creases->open = std::move(open);
  return SheetData::wrap({creases});
}

std::vector<std::string> crease_strings(std::size_t rows, std::size_t columns,
                                        const LetterOf& letter_of) {
  std::vector<std::string> strings(2 * rows - 1);
  for (std::size_t i = 0; i < strings.size(); ++i)
    for (std::size_t c = 1 - i % 2; c < columns; ++c)
      strings[i] +=
          letter_of(i % 2 == 0 ? Crease{vertical, c, i / 2} : Crease{horizontal, i / 2 + 1, c});
  return strings;
}

Sheet with_letters(SheetData sheet, const LetterOf& letter_of) {
  sheet.creases = SheetData::of(Sheet::from_creases(crease_strings(
                                    sheet.bands(horizontal), sheet.bands(vertical), letter_of)))
                      .creases;
  return SheetData::wrap(std::move(sheet));
}

}  // namespace fewest
