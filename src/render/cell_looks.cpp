#include "render/cell_looks.hpp"

#include "core/grid_data.hpp"
#include "core/value.hpp"
#include "render/canvas.hpp"
#include "rules/board.hpp"
#include "rules/named_target.hpp"

namespace fewest::picture {
namespace {

/// White, one dark, and light tints that stay apart in grey. Cells also show their text.
constexpr std::array<std::string_view, 6> shades{"#fff",    "#3b4252", "#fbe8a6",
                                                 "#9cc9ea", "#d99ab8", "#62b39b"};

/// Emoji that are a colour, of which the square comes first; the colour; and its initial.
constexpr std::array<std::array<std::string_view, 3>, 9> swatches{{{"🟥🔴❤", "#dd2e44", "R"},
                                                                   {"🟧🟠🧡", "#f4900c", "O"},
                                                                   {"🟨🟡💛", "#fdcb58", "Y"},
                                                                   {"🟩🟢💚", "#78b159", "G"},
                                                                   {"🟦🔵💙", "#55acee", "B"},
                                                                   {"🟪🟣💜", "#aa8ed6", "P"},
                                                                   {"🟫🟤🤎", "#c1694f", "Br"},
                                                                   {"⬛⚫🖤", "#31373d", ""},
                                                                   {"⬜⚪🤍", "#fff", ""}}};

}  // namespace

Grid palette_of(const SwapPuzzle& puzzle, const Target& target) {
  if (!puzzle.rules.allows_flips() && !puzzle.rules.wild) return puzzle.source;
  Board board = board_of(puzzle.source, target, flip_towards(puzzle, target));
  return grid_of(
      std::move(board.alphabet).as_cells(board.rows, board.columns, std::move(board.cells)));
}

std::optional<Grid> goal_to_draw(const Grid& source, const Target& target) {
  if (!definition_of(target)) return *target.grid();
  Board board = board_of(source, target, std::nullopt);
  if (board.goals.empty() || board.goals[0][0] == Board::wild) return std::nullopt;
  return with_cells(
      source.with_labels({}, {}),
      std::move(board.alphabet).as_cells(board.rows, board.columns, std::move(board.goals[0])));
}

CellLook look_of(const Cells& cells, Symbol symbol, const Cells& palette) {
  if (cells.values[symbol] == wild_value) return wild_look;
  const std::string_view text = cells.text(symbol);
  if (text.size() == 7 && text[0] == '#' &&
      text.find_first_not_of("0123456789abcdefABCDEF", 1) == text.npos)
    return {text, ink, ""};
  const std::string_view bare = text.ends_with("\ufe0f") ? text.substr(0, text.size() - 3) : text;
  if (characters(bare).size() == 1)
    for (const auto& [emoji, fill, initial] : swatches)
      if (const std::size_t place = emoji.find(bare); place != nowhere)
        return {fill, emoji.starts_with("⬛") ? "#fff" : ink, place == 0 ? "" : text, initial};
  // The plane of most other emoji, which bring their own colours.
  if (text.starts_with("\xf0\x9f")) return {shades[0], ink, text};
  const std::size_t values = palette.values.size();
  const std::size_t rank = (palette.values.find(cells.values[symbol]).value_or(symbol) + values -
                            palette.values.find("0").value_or(0)) %
                           values;
  // Where shades must repeat they tell little, and dark cells would only distract.
  const std::size_t shade =
      values > shades.size() && rank > 0 ? 2 + (rank - 1) % (shades.size() - 2) : rank;
  return {shades[shade], shade == 1 ? "#fff" : ink, text};
}

std::vector<std::string> shortened(const std::vector<std::string_view>& labels, std::size_t room) {
  std::vector<std::string> result;
  result.reserve(labels.size());
  for (const std::string_view label : labels) {
    const auto letters = characters(label);
    std::size_t shared = 0;
    for (const std::string_view other : labels)
      if (letters.size() > room && other != label)
        shared = std::max(shared, static_cast<std::size_t>(std::ranges::mismatch(label, other).in1 -
                                                           label.begin()));
    const auto part = [&](std::size_t from, std::size_t count) {
      return std::string(letters[from].begin(), letters[from + count - 1].end());
    };
    const auto differs = static_cast<std::size_t>(count_if(letters, [&](std::string_view letter) {
      return letter.data() + letter.size() <= label.data() + shared;
    }));
    const std::size_t tail = room - 3;
    if (letters.size() <= room)
      result.emplace_back(label);
    else if (differs < room - 1)
      result.push_back(part(0, room - 1) + "…");
    else if (differs + tail >= letters.size())
      result.push_back(part(0, 2) + "…" + part(letters.size() - tail, tail));
    else
      result.push_back("…" + part(differs, room - 2) + "…");
  }
  return result;
}

}  // namespace fewest::picture
