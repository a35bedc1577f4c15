

#include "core/grid_data.hpp"
#include "tools/generate/maker.hpp"

namespace fewest {

std::vector<Pin> pins_named(std::string_view what, const Target& target, std::size_t rows,
                            std::size_t columns, std::size_t first) {
  std::tie(rows, columns) = size_to_make(target, rows, columns);
  const std::string word = lower_case(trimmed(what));
  if (word == "corners") return {{0, 0}, {0, columns - 1}, {rows - 1, 0}, {rows - 1, columns - 1}};
  if (word == "centre" || word == "center")
    return {{(rows - 1) / 2, (columns - 1) / 2},
            {(rows - 1) / 2, columns / 2},
            {rows / 2, (columns - 1) / 2},
            {rows / 2, columns / 2}};

  const std::size_t comma = what.find(',');
  const auto row = parse_count(trimmed(what.substr(0, comma)));
  const auto column = parse_count(trimmed(what.substr(comma + 1)));
  if (comma != nowhere && row && column) {
    if (*row < first || *column < first || *row - first >= rows || *column - first >= columns)
      refuse("a grid of {} x {} has no cell {} to pin, counting from {}", rows, columns,
             in_quotes(what), first);
    return {{*row - first, *column - first}};
  }

  std::vector<Pin> pins;
  if (const auto* grid = target.grid()) {
    const Cells& cells = cells_of(*grid);
    const std::string value = value_of(what);
    const DenseCells symbols = written_out(cells);
    for (std::size_t place = 0; place < symbols.size(); ++place)
      if (cells.text(symbols[place]) == what || cells.values[symbols[place]] == value)
        pins.push_back({place / columns, place % columns});
  }
  if (pins.empty())
    throw InputError("a pin is R,C, corners, centre or a value of the target, not " +
                     in_quotes(what));
  return pins;
}

}  // namespace fewest
