// One puzzle of a worksheet, and its answer. Every limit here keeps a card within one page of both
// A4 and Letter, which leave 186 x 251 mm inside the margins.
#pragma once

#include "render/canvas.hpp"
#include "render/wording.hpp"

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

namespace fewest::worksheet {

// The HTML that cards of both kinds are made of. document.cpp has the style for it.

/// The part `view` of a canvas, at `scale` millimetres a unit. `name` is for those who cannot see
/// it.
std::string drawing(const picture::Canvas& canvas, picture::Box view, double scale,
                    std::string_view name);
/// `above` and `below` are HTML.
std::string figure(const std::string& drawn, std::string_view above, std::string_view below = {});
std::string paragraph(std::string_view text);

/// What an example writes above the picture of a step.
std::string step_caption(std::size_t step, std::string_view words);
std::string listed_steps(const std::vector<std::string>& steps);

/// A card that says how far its par is known, and why. `steps` is its plan in words.
template <class Move>
WorksheetCard headed_card(std::string_view kind, const Answer<Move>& answer,
                          const std::vector<std::string>& steps) {
  WorksheetCard card{kind, answer.count(), challenge_of(answer)};
  card.answer = listed_steps(steps);
  const std::string moves = plain_count_of(answer);
  const std::string bound = fmt::format("It takes at least {}.", answer.lower_bound().value_or(0));
  if (answer.minimum()) {
    card.verdict = moves;
  } else if (card.moves) {
    card.verdict = moves + ", not proven to be the fewest. " + bound;
  } else {
    card.challenge += " Show how, or say why not.";
    card.verdict = answer.status() == Status::impossible
                       ? "It cannot be done."
                       : "Not known: the search was stopped. " + bound;
  }
  if (const auto* why = std::get_if<Impossible>(&answer.outcome))
    card.answer = paragraph(why->reason);
  if (const auto* optimal = std::get_if<Optimal<Move>>(&answer.outcome);
      optimal && !steps.empty() && !optimal->proof.empty())
    card.answer += "<p><b>Why no fewer?</b> " + picture::escaped(optimal->proof) + "</p>";
  return card;
}

}  // namespace fewest::worksheet
