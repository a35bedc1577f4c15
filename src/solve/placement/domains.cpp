#include "solve/placement/domains.hpp"

namespace fewest {
namespace {

/// Symbols in rising order, each with how often it occurs.
using Contents = std::vector<std::pair<Symbol, Point>>;

bool has_enough(const Contents& had, const Contents& needed) {
  auto at = had.begin();
  return all_of(needed, [&](const auto& need) {
    while (at != had.end() && at->first < need.first) ++at;
    return at != had.end() && at->first == need.first && at->second >= need.second;
  });
}

Word bit_for(std::size_t place) { return Word{1} << (place % word_bits); }

}  // namespace

Domains::Domains(const SwapTask& task, const Board& board, const MayGo& may_go)
    : task_(task), board_(board), placement_(unmoved(task)), set_of_symbol_(board.flipped.size()) {
  if (task.rules.match_labels) labels_ = number_labels(task.source, *task.target.grid());
  for (std::size_t axis = 0; axis < task.axes(); ++axis) {
    if (!task.moves(axis)) continue;
    moving_.push_back(axis);
    std::ranges::fill(placement_[axis].to, open);
    for (std::size_t first = 0; first < lines(axis); first += word_bits)
      free_[axis].push_back(low_bits(lines(axis) - first));
    allow_by_contents(axis, may_go);
    has_look_[axis].resize(lines(axis));
    if (task.moves(1 - axis) && !task.rules.symmetric) number_looks(axis);
  }
  for (std::size_t axis = 0; axis < 2; ++axis)
    for (std::size_t line = 0; line < lines(axis) && !task.moves(axis); ++line)
      narrow_across(axis, line, line, 0, 1 - axis);
  is_recording_ = true;
}

/// A line must hold the values that its place asks for, wherever they lie in it.
void Domains::allow_by_contents(std::size_t axis, const MayGo& may_go) {
  const auto contents = [&](const DenseCells& cells, std::size_t line, std::size_t sign) {
    // Against a held axis every cell is about to be compared, which says more.
    if (!task_.moves(1 - axis) || may_go) return Contents();
    std::vector<Symbol> symbols;
    for (std::size_t across = 0; across < lines(1 - axis); ++across)
      if (const Symbol own = cell(cells, axis, line, across); own != Board::wild)
        symbols.push_back(task_.flips(1 - axis) ? std::min(own, board_.flipped[own])
                                                : (sign == 0 ? own : board_.flipped[own]));
    std::ranges::sort(symbols);
    Contents counts;
    for (const Symbol symbol : symbols) {
      if (counts.empty() || counts.back().first != symbol) counts.emplace_back(symbol, 0);
      ++counts.back().second;
    }
    return counts;
  };
  const auto labels_agree = [&](std::size_t on, std::size_t line, std::size_t place) {
    return labels_[on][0].empty() || labels_[on][0][line] == labels_[on][1][place];
  };
  std::vector<Contents> needed;
  for (std::size_t place = 0; place < lines(axis); ++place)
    needed.push_back(contents(board_.goals[0], place, 0));
  allowed_[axis] = BitMatrix(lines(axis) * signs(axis), lines(axis));
  for (std::size_t line = 0; line < lines(axis); ++line)
    for (std::size_t sign = 0; sign < signs(axis); ++sign) {
      const Contents had = contents(board_.cells, line, sign);
      for (std::size_t place = 0; place < lines(axis); ++place)
        allowed_[axis].put(line * signs(axis) + sign, place,
                           has_enough(had, needed[place]) && labels_agree(axis, line, place) &&
                               (!may_go || may_go(axis, line, place, sign != 0)) &&
                               (!task_.rules.symmetric ||
                                (labels_agree(1, line, place) &&
                                 Board::matches(cell(board_.cells, 0, line, line),
                                                cell(board_.goals[0], 0, place, place)))));
    }
}

void Domains::number_looks(std::size_t axis) {
  Symbols contents;
  std::vector<Symbol> symbols(lines(1 - axis));
  for (std::size_t place = 0; place < lines(axis); ++place)
    for (std::size_t sign = 0; sign < signs(axis); ++sign) {
      for (std::size_t across = 0; across < symbols.size(); ++across) {
        const Symbol wanted = cell(board_.goals[0], axis, place, across);
        symbols[across] = sign == 0 || wanted == Board::wild ? wanted : board_.flipped[wanted];
      }
      looks_[axis].push_back(contents.add(bytes_of(symbols)));
    }
}

void Domains::keep(Word& word, Word mask) {
  if (is_recording_ && (word & ~mask) != 0) changes_.emplace_back(&word, word);
  word &= mask;
}

void Domains::narrow_across(std::size_t axis, std::size_t line, std::size_t place, std::size_t sign,
                            std::size_t crossing) {
  const std::size_t words = free_[crossing].size();
  if (words == 0) return;
  accepting_.assign(words, 0);
  for (std::size_t across = 0; across < lines(crossing); ++across) {
    const Symbol wanted = cell(board_.goals[0], axis, place, across);
    if (wanted != Board::wild && set_of_symbol_[wanted] == 0) {
      set_of_symbol_[wanted] = static_cast<Point>(accepting_.size());
      accepting_.resize(accepting_.size() + words);
    }
    accepting_[(wanted == Board::wild ? 0 : set_of_symbol_[wanted]) + across / word_bits] |=
        bit_for(across);
  }
  for (std::size_t first = words; first < accepting_.size(); first += words)
    for (std::size_t w = 0; w < words; ++w) accepting_[first + w] |= accepting_[w];
  for (std::size_t other = 0; other < lines(crossing); ++other) {
    if (placement_[crossing].to[other] != open) continue;
    const Symbol own = cell(board_.cells, axis, line, other);
    for (std::size_t other_sign = 0; other_sign < signs(crossing); ++other_sign) {
      const Word* mask =
          &accepting_[set_of_symbol_[sign == other_sign ? own : board_.flipped[own]]];
      Word* domain = allowed_[crossing].row(other * signs(crossing) + other_sign).data();
      if (is_recording_)
        for (std::size_t w = 0; w < words; ++w) keep(domain[w], mask[w]);
      else
        for (std::size_t w = 0; w < words; ++w) domain[w] &= mask[w];
    }
  }
  for (std::size_t across = 0; across < lines(crossing); ++across)
    if (const Symbol wanted = cell(board_.goals[0], axis, place, across); wanted != Board::wild)
      set_of_symbol_[wanted] = 0;
}

std::size_t Domains::choices(std::size_t axis, std::size_t line) const {
  std::size_t count = 0;
  for (std::size_t sign = 0; sign < signs(axis); ++sign)
    for (std::size_t w = 0; w < free_[axis].size(); ++w)
      count +=
          static_cast<std::size_t>(std::popcount(places(axis, line, sign)[w] & free_[axis][w]));
  return count;
}

void Domains::give_look(std::size_t axis, std::size_t line, std::size_t place, std::size_t sign) {
  for_each_choice(axis, line, [&](std::size_t other, std::size_t other_sign) {
    if (look(axis, other, other_sign) != look(axis, place, sign))
      strike(axis, line, other, other_sign);
  });
  has_look_[axis][line] = true;
  with_looks_[axis].push_back(line);
  narrow_across(axis, line, place, sign, 1 - axis);
}

void Domains::place(std::size_t axis, std::size_t line, std::size_t place, std::size_t sign) {
  placement_[axis].to[line] = static_cast<Point>(place);
  placement_[axis].flipped[line] = static_cast<std::uint8_t>(sign);
  placings_.emplace_back(axis, line);
  if (needs_looks() && !has_look(axis, line)) give_look(axis, line, place, sign);
  keep(free_[axis][place / word_bits], ~bit_for(place));
  for (std::size_t along = 0; along < 2 && task_.rules.symmetric; ++along)
    narrow_across(along, line, place, sign, 0);
  if (!twins_[axis][0].empty()) uncross_twins(axis, line, place);
}

void Domains::strike(std::size_t axis, std::size_t line, std::size_t place, std::size_t sign) {
  keep(allowed_[axis].row(line * signs(axis) + sign)[place / word_bits], ~bit_for(place));
}

std::vector<Point> Domains::twins_in(std::size_t grid, std::size_t axis) const {
  const DenseCells& cells = grid == 0 ? board_.cells : board_.goals[0];
  Symbols contents;
  std::vector<Point> twins;
  for (std::size_t line = 0; line < lines(axis); ++line) {
    std::vector<Symbol> symbols;
    // With symmetric moves, lines are surely twins if both their rows and their columns are equal.
    for (std::size_t on = 0; on < 2; ++on) {
      if (on != axis && !task_.rules.symmetric) continue;
      if (!labels_[on][grid].empty()) symbols.push_back(labels_[on][grid][line]);
      for (std::size_t across = 0; across < lines(1 - on); ++across)
        symbols.push_back(cell(cells, on, line, across));
    }
    twins.push_back(contents.add(bytes_of(symbols)));
  }
  return twins;
}

void Domains::keep_twins_in_order() {
  for (const std::size_t axis : moving_) twins_[axis] = {twins_in(0, axis), twins_in(1, axis)};
}

void Domains::uncross_twins(std::size_t axis, std::size_t line, std::size_t place) {
  const auto& [in_source, in_goal] = twins_[axis];
  // The places before this one and those after it: of all, and then of its twins alone.
  std::array<std::vector<Word>, 4> sides;
  sides.fill(std::vector<Word>(free_[axis].size()));
  for (std::size_t other = 0; other < lines(axis); ++other) {
    const std::size_t side = other < place ? 0 : 1;
    sides[side][other / word_bits] |= bit_for(other);
    if (in_goal[other] == in_goal[place]) sides[2 + side][other / word_bits] |= bit_for(other);
  }
  for (std::size_t other = 0; other < lines(axis); ++other) {
    if (placement_[axis].to[other] != open) continue;
    const auto& crossed =
        sides[(in_source[other] == in_source[line] ? 0 : 2) + (other < line ? 1 : 0)];
    for (std::size_t sign = 0; sign < signs(axis); ++sign)
      for (std::size_t w = 0; w < crossed.size(); ++w)
        keep(allowed_[axis].row(other * signs(axis) + sign)[w], ~crossed[w]);
  }
}

void Domains::undo_to(Mark mark) {
  for (; changes_.size() > mark.changes; changes_.pop_back())
    *changes_.back().first = changes_.back().second;
  for (std::size_t axis = 0; axis < 2; ++axis)
    for (; with_looks_[axis].size() > mark.looks[axis]; with_looks_[axis].pop_back())
      has_look_[axis][with_looks_[axis].back()] = false;
  for (; placings_.size() > mark.placings; placings_.pop_back()) {
    const auto [axis, line] = placings_.back();
    placement_[axis].to[line] = open;
    placement_[axis].flipped[line] = 0;
  }
}

}  // namespace fewest
