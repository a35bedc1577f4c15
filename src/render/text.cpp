#include <fewest/solve.hpp>
#include <iterator>

#include "core/grid_data.hpp"
#include "render/folded_stack.hpp"
#include "render/wording.hpp"
#include "verify/folds.hpp"
#include "verify/footprint.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

// A puzzle is drawn at each step only while that fits a terminal.
constexpr std::size_t most_drawn_lines = 16;
constexpr std::size_t most_drawn_moves = 16;
constexpr std::size_t widest_drawn_cell = 6;
constexpr std::string_view margin = "     ";

struct Palette {
  bool on;
  [[nodiscard]] std::string paint(std::string_view code, std::string_view text) const {
    return on && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
  }
  [[nodiscard]] std::string strong(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string marked(std::string_view text) const { return paint("1;33", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return paint("2", text); }
};

std::string counts_in_words(const Ways& counts) {
  if (counts.ways == "1") return "It is the only shortest plan.";
  return fmt::format("There are {} shortest plans, with {}.", counts.ways,
                     counts.endings == "1" ? "one ending" : counts.endings + " different endings");
}

template <class Move>
std::string opening(const Answer<Move>& answer, Palette palette) {
  std::string out = palette.strong(headline(answer)) + "\n";
  if (answer.ways) out += counts_in_words(*answer.ways) + "\n";
  for (const std::string& note : answer.notes) out += note + "\n";
  return out;
}

void append_step(std::size_t index, std::string_view sentence, std::string& out) {
  out += fmt::format("{:>3}. {}\n", index + 1, sentence);
}

/// `words` gives the sentences of a plan.
template <class Move, class Words>
std::string listed_plans(const Answer<Move>& answer, Words words) {
  std::string out;
  for (std::size_t plan = 0; plan < answer.plans.size() && answer.count() > 0U; ++plan) {
    out += fmt::format("\nPlan {}:\n", plan + 1);
    std::size_t step = 0;
    for (const std::string& sentence : words(answer.plans[plan]))
      append_step(step++, sentence, out);
  }
  return out;
}

std::size_t widest_cell(const Cells& cells) {
  std::size_t width = 1;
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol)
    width = std::max(width, display_width(printable(cells.text(symbol))));
  return width;
}

bool fits_a_terminal(const Cells& cells) {
  return std::max(cells.rows, cells.columns) <= most_drawn_lines &&
         widest_cell(cells) <= widest_drawn_cell;
}

std::string drawn_grid(const Grid& grid, const std::vector<Mark>& marks, Palette palette) {
  const Cells& cells = cells_of(grid);
  const auto width_of = [](const std::string& text) { return display_width(printable(text)); };
  std::vector<std::size_t> widths(cells.columns, widest_cell(cells));
  for (std::size_t c = 0; c < grid.column_labels().size(); ++c)
    widths[c] = std::max(widths[c], width_of(grid.column_labels()[c]));
  std::size_t side = 0;
  for (const std::string& label : grid.row_labels()) side = std::max(side, width_of(label) + 1);
  const auto has = [&](Mark::Kind kind, std::size_t row, std::size_t column) {
    return std::ranges::count(marks, Mark{kind, row, column}) > 0;
  };
  // `field` gives a column's text, and that text as it is painted.
  const auto line = [&](const std::string& label, auto field) {
    std::string out = std::string(margin) + palette.faint(printable(label)) +
                      std::string(side - width_of(label), ' ');
    for (std::size_t c = 0; c < cells.columns; ++c) {
      const auto [text, painted] = field(c);
      out.append(widths[c] - display_width(text) + (c > 0 ? 1 : 0), ' ').append(painted);
    }
    return out;
  };
  std::string out;
  if (!grid.column_labels().empty())
    out += line("",
                [&](std::size_t c) {
                  const std::string label = printable(grid.column_labels()[c]);
                  return std::pair(label, palette.faint(label));
                }) +
           "\n";
  for (std::size_t r = 0; r < cells.rows; ++r)
    out += line(side > 0 ? grid.row_labels()[r] : "",
                [&](std::size_t c) {
                  const std::string text = printable(cells.text(cells.at(r, c)));
                  const bool marked = has(Mark::Kind::cell, r, c) || has(Mark::Kind::row, r, 0) ||
                                      has(Mark::Kind::column, 0, c);
                  return std::pair(text, marked ? palette.marked(text) : text);
                }) +
           (has(Mark::Kind::row, r, 0) ? " <\n" : "\n");
  const std::string pointers = line("", [&](std::size_t c) {
    const std::string pointer = has(Mark::Kind::column, 0, c) ? "^" : " ";
    return std::pair(pointer, pointer);
  });
  const std::size_t last = pointers.rfind('^');
  return last == nowhere ? out : out + pointers.substr(0, last + 1) + "\n";
}

/// Someone who compares two tables wants to know first whether they hold the same.
std::string verdict_on_tables(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  const SwapRules& rules = puzzle.rules;
  const bool only_reorders = !rules.swaps_cells() && !rules.allows_flips() && !rules.wild &&
                             !rules.symmetric && rules.only == Only::any;
  if (puzzle.source.column_labels().empty() || puzzle.targets.size() > 1 ||
      !puzzle.targets[0].grid() || !only_reorders)
    return "";
  if (!answer.count()) return answer.status() == Status::impossible ? "Different data.\n" : "";
  return answer.count() == 0U ? "Same data, in the same order.\n"
                              : "Same data, in another order: " + count_of(answer) + ".\n";
}

/// Only a proven plan gives a hint, since another might lead the wrong way.
template <class Move, class Words>
std::string hint(const Answer<Move>& answer, Words words) {
  if (!answer.minimum()) return headline(answer) + "\n";
  if (answer.count() == 0U) return "Already done: no moves remain.\n";
  return fmt::format("Next: {}.\n{} to go, counting this one.\n",
                     printable(words(first_move(answer))), count_of(answer));
}

/// The paper that lies still, in its place on the table, with `highlighted` creases marked.
template <class Highlighted>
std::string drawn_map(const SheetData& sheet, Span rows, Span columns, Highlighted highlighted,
                      Palette palette) {
  const auto letter = [&](Crease crease) {
    const std::string text(1, sheet.letter(crease));
    return highlighted(crease) ? palette.marked(text) : text;
  };
  const std::string indent = std::string(margin) + std::string(4 * columns.low, ' ');
  std::string out;
  for (std::size_t r = rows.low; r < rows.high; ++r) {
    std::string between = indent;
    std::string panels = indent;
    for (std::size_t c = columns.low; c < columns.high; ++c) {
      if (r > rows.low) between += (c > columns.low ? "   " : "") + letter({horizontal, r, c});
      panels += (c > columns.low ? " " + letter({vertical, c, r}) + " " : "") + palette.faint("X");
    }
    out += (r > rows.low ? between + "\n" : "") + panels + "\n";
  }
  return out;
}

std::string listed_stack(const SheetData& sheet, const std::vector<StackLeaf>& leaves) {
  std::string out = "The stack, from page 1. A panel's front faced you when the sheet was flat.\n";
  for (const StackLeaf& leaf : leaves) {
    out += fmt::format("{}panel {}, {} up", margin, sheet.panel_name(leaf.row, leaf.column),
                       leaf.front_up ? "front" : "back");
    out +=
        fmt::format(": page {} on the front, page {} on the back{}\n", leaf.pages[0], leaf.pages[1],
                    leaf.turn == 0 ? "" : fmt::format(", turned {} degrees", leaf.turn));
  }
  return out;
}

}  // namespace

std::string to_text(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                    const ShowOptions& options) {
  if (options.hint)
    return options.preface + hint(answer, [&](const Swap& move) {
             return instruction(puzzle.source, {starting_order(puzzle.source)}, move);
           });
  const Palette palette{options.colour};
  const Cells& cells = cells_of(puzzle.source);
  const std::vector<Swap>* moves = answer.moves();
  const bool drawn = fits_a_terminal(cells) && (!moves || moves->size() <= most_drawn_moves);
  std::string out = verdict_on_tables(puzzle, answer) + options.preface + opening(answer, palette);
  Arrangement played{starting_order(puzzle.source)};
  if (drawn) out += "\n" + drawn_grid(puzzle.source, answer.marks(), palette);
  for (std::size_t index = 0; moves && index < moves->size(); ++index) {
    const Swap& move = (*moves)[index];
    if (drawn) out += '\n';
    append_step(index, printable(instruction(puzzle.source, played, move)), out);
    apply_move(move, played);
    if (drawn)
      out += drawn_grid(grid_after(puzzle, played, answer.target), marks_of(puzzle.source, move),
                        palette);
  }
  return out + listed_plans(answer, [&](const std::vector<Swap>& plan) {
           Arrangement before{starting_order(puzzle.source)};
           std::vector<std::string> sentences;
           for (const Swap& move : plan) {
             sentences.push_back(printable(instruction(puzzle.source, before, move)));
             apply_move(move, before);
           }
           return sentences;
         });
}

std::string to_text(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                    const ShowOptions& options) {
  if (options.hint)
    return options.preface + hint(answer, [&](const Fold& move) {
             return instructions(SheetData::of(puzzle.sheet), {&move, 1})[0];
           });
  const Palette palette{options.colour};
  const std::vector<Fold>* moves = answer.moves();
  const bool chooses = moves && SheetData::of(puzzle.sheet).has_open_creases();
  const Sheet chosen =
      chooses ? sheet_as_folded(SheetData::of(puzzle.sheet), stack_after(puzzle, *moves))
              : puzzle.sheet;
  const SheetData& sheet = SheetData::of(chosen);
  const bool small = std::max(sheet.bands(vertical), sheet.bands(horizontal)) <= most_drawn_lines;
  const bool drawn_in_steps =
      small && moves && moves->size() <= most_drawn_moves && puzzle.layers == Layers::all;
  Footprint footprint(sheet);
  const auto draw = [&](auto highlighted) {
    return drawn_map(sheet, footprint.bands(horizontal), footprint.bands(vertical), highlighted,
                     palette);
  };

  std::string out = options.preface + opening(answer, palette);
  if (chooses)
    out +=
        "The creases become " + joined(chosen.creases(), " ") + " (u is a valley, d a mountain).\n";
  const auto* why = std::get_if<Impossible>(&answer.outcome);
  if (small && !drawn_in_steps)
    out += "\n" + draw([&](Crease crease) {
             return why && std::ranges::find(why->marks, mark_of(crease)) != why->marks.end();
           }) +
           (moves ? "\n" : "");
  const auto steps =
      moves ? instructions(SheetData::of(puzzle.sheet), *moves) : std::vector<std::string>();
  for (std::size_t index = 0; moves && index < moves->size(); ++index) {
    const Fold& move = (*moves)[index];
    if (drawn_in_steps) out += '\n';
    append_step(index, steps[index], out);
    if (!drawn_in_steps) continue;
    out += draw([&](Crease crease) {
      return crease.axis == axis_of(move.side) &&
             static_cast<std::int64_t>(crease.line) == move.line;
    });
    footprint.fold(move);
  }
  if (options.stack && moves)
    out += "\n" + listed_stack(sheet, folded_stack(puzzle, *moves, options));
  return out + listed_plans(answer, [&](const std::vector<Fold>& plan) {
           return instructions(SheetData::of(puzzle.sheet), plan);
         });
}

}  // namespace fewest
