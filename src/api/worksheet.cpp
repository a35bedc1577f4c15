#include <fewest/advice.hpp>
#include <fewest/call.hpp>
#include <fewest/link.hpp>
#include <fewest/show.hpp>
#include <fewest/solve.hpp>
#include <fewest/worksheet.hpp>

#include "render/worksheet/card.hpp"

namespace fewest {
namespace {

void require_room_for(std::size_t puzzles) {
  limits::require_at_most(puzzles, worksheet::most_puzzles, "puzzles on a worksheet");
}

/// Of several targets only the nearest is printed, which leaves the par as it is.
SwapPuzzle as_printed(SwapPuzzle puzzle, const SwapAnswer& answer) {
  puzzle.targets = {puzzle.targets.at(answer.target)};
  return puzzle;
}
FoldPuzzle as_printed(const FoldPuzzle& puzzle, const FoldAnswer& /*answer*/) { return puzzle; }

}  // namespace

void require_printable(const Request& request, const std::optional<Target>& target) {
  require_room_for(request.number);
  if (!request.impossible)
    worksheet::require_printable_plan(request.most_moves.value_or(request.moves.value_or(0)));
  if (!target) return worksheet::require_printable_sheet(request.rows, request.columns);
  if (const auto* grid = target->grid()) worksheet::require_printable(SwapPuzzle{*grid, {}});
  worksheet::require_printable_grid(request.rows, request.columns);
}

void require_printable(const std::vector<SetRequest>& sets) {
  std::size_t puzzles = 0;
  for (const SetRequest& set : sets) {
    require_printable(set.request, set.target);
    require_room_for(puzzles += set.request.number);
  }
}

Worksheet::Worksheet(WorksheetOptions options) : options_(std::move(options)) {
  limits::require_at_most(characters(options_.title).size(), worksheet::most_title_characters,
                          "characters in a title");
  if (options_.link) worksheet::qr_code(to_link("{}", *options_.link));
}

template <class Kind>
Answer<typename Kind::Move> Worksheet::solve_and_add(const Kind& puzzle, const Options& options) {
  require_room_for(size() + 1);
  worksheet::require_printable(puzzle);
  const auto answer = solve(puzzle, options);
  worksheet::require_printable_plan(answer.count().value_or(0));

  Kind printed = as_printed(puzzle, answer);
  const std::string code =
      options_.link
          ? worksheet::qr_code(to_link(to_json(printed, {.labels = true}), *options_.link))
          : "";
  count_from_one(printed);
  Answer<typename Kind::Move> shown{answer.outcome};
  if (answer.status() == Status::impossible || answer.minimum()) {
    // A reason names lines as the puzzle counts them, so it must be worded again.
    auto again = solve(printed, {.time_limit = options.time_limit,
                                 .threads = options.threads,
                                 .should_stop = options.should_stop});
    if (again.status() == answer.status())
      shown = std::move(again);
    else if (!answer.minimum())
      shown.outcome = Impossible{};
    spell_options(shown, [](std::string_view name, std::string_view) { return std::string(name); });
  }
  WorksheetCard card = worksheet::card_of(printed, shown);
  card.qr_code = code;
  cards_.push_back(std::make_shared<const WorksheetCard>(std::move(card)));
  return answer;
}

SwapAnswer Worksheet::add(const SwapPuzzle& puzzle, const Options& options) {
  return solve_and_add(puzzle, options);
}

FoldAnswer Worksheet::add(const FoldPuzzle& puzzle, const Options& options) {
  return solve_and_add(puzzle, options);
}

std::string Worksheet::html() const {
  if (cards_.empty()) refuse("a worksheet needs a puzzle");
  std::vector<const WorksheetCard*> cards;
  cards.reserve(cards_.size());
  for (const auto& card : cards_) cards.push_back(card.get());
  return worksheet::document(options_.title, std::move(cards));
}

}  // namespace fewest
