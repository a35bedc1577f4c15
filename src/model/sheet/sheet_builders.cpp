#include "model/sheet/sheet_builders.hpp"

#include <fmt/core.h>

#include <fewest/error.hpp>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "model/limits.hpp"

namespace fewest {
namespace {

constexpr std::string_view valley_letters = "uUvV";
constexpr std::string_view any_crease_letter = "uUvVdDmM";

void require_letters(std::string_view text, std::size_t index, const PlaceOf& place_of) {
  const std::size_t bad = text.find_first_not_of(any_crease_letter);
  if (bad == std::string_view::npos) return;
  throw InputError(
      fmt::format("{} is not a crease: write u or V for a valley, d or M for a mountain",
                  in_quotes(characters(text.substr(bad, 16)).front())),
      fmt::format("{}, letter {}", place_of(index), bad + 1));
}

}  // namespace

Sheet sheet_from_bits(BitMatrix in_rows, BitMatrix between_rows, unsigned threads) {
  auto creases = std::make_shared<Creases>();
  parallel_for(2, threads, [&](std::size_t task) {
    if (task == 0)
      creases->lines[vertical] = in_rows.transposed();
    else
      creases->bands[vertical] = between_rows.transposed();
  });
  creases->bands[horizontal] = std::move(in_rows);
  creases->lines[horizontal] = std::move(between_rows);
  return SheetData::wrap({std::move(creases)});
}

Sheet sheet_from_letters(std::span<const std::string_view> strings, const PlaceOf& place_of) {
  if (strings.empty())
    throw InputError("the map is empty: one panel is written as one empty string");
  const std::size_t rows = strings.size() / 2 + 1;
  const std::size_t columns = strings.front().size() + 1;
  for (std::size_t i = 0; i < strings.size(); ++i) {
    const std::size_t expected = columns - 1 + i % 2;
    if (strings[i].size() == expected) continue;
    require_letters(strings.front(), 0, place_of);
    require_letters(strings[i], i, place_of);
    throw InputError(fmt::format("it has {}, but a map of {} has {} {}",
                                 counted(strings[i].size(), "crease"), counted(columns, "column"),
                                 expected, i % 2 == 0 ? "inside a row" : "between two rows"),
                     place_of(i));
  }
  if (strings.size() % 2 == 0)
    throw InputError("the map is cut off: a last row of panels must follow these creases",
                     place_of(strings.size() - 1));
  limits::require_shape(rows, columns, limits::two_symbol_cells / 2);

  std::array bits{BitMatrix(rows, columns - 1), BitMatrix(rows - 1, columns)};
  for (std::size_t i = 0; i < strings.size(); ++i) {
    BitMatrix& matrix = bits[i % 2];
    if (pack_line(strings[i], crease_letters, matrix.row(i / 2))) continue;
    require_letters(strings[i], i, place_of);
    for (std::size_t c = 0; c < strings[i].size(); ++c)
      matrix.put(i / 2, c, valley_letters.find(strings[i][c]) != std::string_view::npos);
  }
  return sheet_from_bits(std::move(bits[0]), std::move(bits[1]));
}

}  // namespace fewest
