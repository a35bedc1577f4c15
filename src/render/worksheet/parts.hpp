// The HTML that cards of both kinds are made of. document.cpp has the style for it.
#pragma once

#include "render/canvas.hpp"
#include "render/statement.hpp"
#include "render/wording.hpp"
#include "render/worksheet/card.hpp"

namespace fewest::worksheet {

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
