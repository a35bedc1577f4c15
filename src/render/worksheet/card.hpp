// One puzzle of a worksheet, and its answer. Every limit here keeps a card within one page of both
// A4 and Letter, which leave 186 x 251 mm inside the margins.
#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

/// Its strings are HTML.
struct WorksheetCard {
  /// "Swap" or "Fold".
  std::string_view kind;
  /// The length of the plan, if there is one.
  std::optional<std::size_t> moves = {};
  /// What stands beside the puzzle's number, and beside the answer's.
  std::string challenge = {};
  std::string verdict = {};
  /// Cards that follow the same rules have the same text here.
  std::string rules = {};
  /// Another, small puzzle by those rules, worked step by step.
  std::string example = {};
  std::string figures = {};
  std::string qr_code = {};
  /// The puzzle with the marks of its reason; and the moves and that reason.
  std::string marked = {};
  std::string answer = {};
};

namespace worksheet {

inline constexpr std::size_t most_puzzles = 500;
inline constexpr std::size_t most_moves = 60;
inline constexpr std::size_t most_title_characters = 120;

/// These throw InputError for what is too large to print, in O(1).
void require_printable_grid(std::size_t rows, std::size_t columns);
void require_printable_sheet(std::size_t rows, std::size_t columns);
void require_printable_plan(std::size_t moves);

/// The same for a whole puzzle, with its values and sizes.
void require_printable(const SwapPuzzle& puzzle);
void require_printable(const FoldPuzzle& puzzle);

/// All but the QR code. The puzzle must count from 1, and have one target.
WorksheetCard card_of(const SwapPuzzle& puzzle, const SwapAnswer& answer);
WorksheetCard card_of(const FoldPuzzle& puzzle, const FoldAnswer& answer);

/// Throws InputError if the link needs a code too large for a card.
std::string qr_code(const std::string& link);

/// The whole file. There must be a card.
std::string document(std::string title, std::vector<const WorksheetCard*> cards);

}  // namespace worksheet
}  // namespace fewest
