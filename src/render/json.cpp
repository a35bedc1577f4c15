#include "render/json.hpp"

#include <charconv>

#include "core/json.hpp"
#include "core/names.hpp"
#include "core/units.hpp"
#include "render/folded_stack.hpp"
#include "render/wording.hpp"
#include "verify/folds.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

using namespace std::string_view_literals;

template <class Number>
void append_number(Number number, std::string& out) {
  std::array<char, 24> digits{};
  out.append(digits.data(),
             std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

std::string& key(std::string_view name, std::string& out) {
  return out.append(",\""sv).append(name).append("\":"sv);
}

Json number_or_null(std::optional<std::size_t> number) { return number ? Json(*number) : Json(); }

Json answer_start(std::string_view id, std::string_view status) {
  Json json = json_object();
  json["format"] = 1;
  if (!id.empty()) json["id"] = verbatim(id);
  json["status"] = status;
  return json;
}

Json certificate_json(const Certificate& certificate) {
  Json proofs = json_list(certificate.proofs, [](const Proof& proof) {
    Json json{{"kind", proof.kind}};
    for (const auto& [name, list] : proof.lists)
      json[name] = streamed_list(list, append_number<std::uint64_t>);
    return json;
  });
  return {{"version", 1}, {"proofs", std::move(proofs)}};
}

template <class Move, class AppendMove>
Json common_fields(const Answer<Move>& answer, const ShowOptions& options, AppendMove append_move) {
  Json json = answer_start(options.id, name(answer.status()));
  json["lower_bound"] = number_or_null(answer.lower_bound());
  if (options.hint) {
    std::string next;
    if (answer.minimum() > 0U) append_move(first_move(answer), next);
    json["remaining"] = number_or_null(answer.minimum());
    json["next"] = next.empty() ? Json() : verbatim(next);
  } else {
    json["count"] = number_or_null(answer.count());
    json["moves"] = answer.moves() ? streamed_list(*answer.moves(), append_move) : Json();
  }
  if (const auto* optimal = std::get_if<Optimal<Move>>(&answer.outcome))
    json["proof"] = optimal->proof;
  if (const auto* why = std::get_if<Impossible>(&answer.outcome)) json["reason"] = why->reason;
  if (const std::vector<Mark> marks = answer.marks(); !marks.empty())
    json["marks"] = streamed_list(marks, [](const Mark& mark, std::string& out) {
      append_json_string(name(mark.kind), out += R"({"kind":)"sv);
      append_number(mark.row, key("row", out));
      append_number(mark.column, key("column", out));
      out += '}';
    });
  json["certified"] = answer.certified;
  if (answer.certificate) json["certificate"] = certificate_json(*answer.certificate);
  if (answer.ways) {
    json["ways"] = answer.ways->ways;
    json["endings"] = answer.ways->endings;
  }
  if (!answer.notes.empty()) json["notes"] = answer.notes;
  if (!answer.warnings.empty()) json["warnings"] = answer.warnings;
  return json;
}

void append_cell(const Grid& grid, std::size_t cell, std::string& out) {
  append_number(cell / grid.columns(), out += '[');
  append_number(cell % grid.columns(), out += ',');
  out += ']';
}

Json flipped_lines(const std::vector<bool>& flipped) {
  Json lines = Json::array();
  for (std::size_t line = 0; line < flipped.size(); ++line)
    if (flipped[line]) lines.push_back(line);
  return lines;
}

/// Each swap, by its index, goes in the round after the last that holds one of its cells.
Json rounds_of(const std::vector<Swap>& moves) {
  std::vector<std::vector<std::size_t>> rounds;
  std::unordered_map<std::size_t, std::size_t> free_from;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    std::size_t& a = free_from[moves[index].i];
    std::size_t& b = free_from[moves[index].j];
    a = b = std::max(a, b) + 1;
    if (a > rounds.size()) rounds.emplace_back();
    rounds[a - 1].push_back(index);
  }
  return streamed_list(rounds, [](const auto& round, std::string& out) {
    append_json_list(round, out, [&](std::size_t index) { append_number(index, out); });
  });
}

void add_order(const std::string& noun, const std::vector<std::size_t>& order,
               const std::vector<std::string>& labels, Json& json) {
  json[noun + "_order"] = streamed_list(order, append_number<std::size_t>);
  if (!labels.empty())
    json[noun + "_labels"] = streamed_list(
        order, [&](std::size_t line, std::string& out) { append_json_string(labels[line], out); });
}

}  // namespace

void append_fold(const Fold& move, std::string& out, Place place) {
  out.append(R"({"fold":")"sv).append(name(axis_of(move.side))) += '"';
  if (move.line) append_number(*move.line, key("line", out));
  if (move.at)
    key("at", out) += place == Place::as_text ? json_string(move.at->text()) : move.at->text();
  out.append(R"(,"side":")"sv).append(name(move.side));
  out.append(R"(","direction":")"sv).append(name(move.direction)) += '"';
  if (!move.panels.empty())
    append_json_list(move.panels, key("panels", out), [&](const Block& block) {
      for (std::size_t i = 0; i < block.rows * block.columns; ++i)
        out += fmt::format("{}[{},{}]", i > 0 ? "," : "", block.row + i / block.columns,
                           block.column + i % block.columns);
    });
  out += '}';
}

void append_swap(const Grid& grid, const Order& order, const Swap& move, std::string& out) {
  out.append(is_flip(move.lines) ? R"({"flip":")" : R"({"swap":")").append(name(move.lines));
  out += '"';
  if (move.lines == Lines::cells) {
    append_cell(grid, move.i, key("a", out));
    append_cell(grid, move.j, key("b", out));
  } else {
    append_number(move.i, key("i", out));
    if (!is_flip(move.lines)) append_number(move.j, key("j", out));
  }
  if (const auto labels = moved_labels(grid, order, move); !labels.empty())
    append_json_list(labels, key("labels", out),
                     [&](std::string_view label) { append_json_string(label, out); });
  out += '}';
}

std::string to_json(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                    const ShowOptions& options) {
  const Grid grid = options.from_the_middle ? puzzle.source.with_labels({}, {}) : puzzle.source;
  Arrangement played{answer.count() ? starting_order(grid) : Order()};
  Json json = common_fields(answer, options, [&](const Swap& move, std::string& out) {
    append_swap(grid, played.order, move, out);
    apply_move(move, played);
  });
  for (const std::vector<Swap>& plan : answer.plans) {
    Order order = starting_order(grid);
    json["plans"].push_back(streamed_list(plan, [&](const Swap& move, std::string& out) {
      append_swap(grid, order, move, out);
      apply_swap(move, order);
    }));
  }
  if (answer.count() && !options.hint) json["target"] = answer.target;
  if (answer.count() && !options.hint && !options.from_the_middle) {
    const Arrangement& end = answer.unlisted ? answer.unlisted->end : played;
    add_order("row", end.order.rows, grid.row_labels(), json);
    add_order("column", end.order.columns, grid.column_labels(), json);
    if ((puzzle.rules.along || (puzzle.rules.cells && puzzle.rules.adjacent)) && answer.moves())
      json["rounds"] = rounds_of(*answer.moves());
    if (puzzle.rules.swaps_cells())
      add_order("cell", end.cells.empty() ? numbers_below(grid.rows() * grid.columns()) : end.cells,
                {}, json);
    if (puzzle.rules.allows_flips()) {
      json["flipped_rows"] = flipped_lines(end.flipped_rows);
      json["flipped_columns"] = flipped_lines(end.flipped_columns);
    }
  }
  return json_text(std::move(json));
}

std::string to_json(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                    const ShowOptions& options) {
  const auto append_move = [](const Fold& move, std::string& out) { append_fold(move, out); };
  Json json = common_fields(answer, options, append_move);
  for (const std::vector<Fold>& plan : answer.plans)
    json["plans"].push_back(streamed_list(plan, append_move));
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  for (const Axis axis : both_axes)
    if (sheet.allowance > Length() && !sheet.given_sizes[axis].empty())
      json[axis == vertical ? "widths" : "heights"] =
          json_list(axis == vertical ? puzzle.sheet.widths() : puzzle.sheet.heights(),
                    [](Length size) { return verbatim(size.text()); });
  if (sheet.has_open_creases() && answer.moves() && !options.hint && !options.from_the_middle)
    json["creases"] = sheet_as_folded(sheet, stack_after(puzzle, *answer.moves())).creases();
  if (options.stack && answer.moves() && !options.from_the_middle)
    json["stack"] = verbatim(stack_to_json(puzzle, *answer.moves(), options));
  if (sheet.unit) json["unit"] = name(*sheet.unit);
  if (options.with_puzzle) json["puzzle"] = verbatim(to_json(puzzle));
  return json_text(std::move(json));
}

std::string stack_to_json(const FoldPuzzle& puzzle, const std::vector<Fold>& moves,
                          const ShowOptions& options) {
  std::string out;
  append_json_list(folded_stack(puzzle, moves, options), out, [&](const StackLeaf& leaf) {
    out += json_text({{"panel", {leaf.row, leaf.column}},
                      {"up", leaf.front_up ? "front" : "back"},
                      {"front_page", leaf.pages[0]},
                      {"back_page", leaf.pages[1]},
                      {"turn", leaf.turn}});
  });
  return out;
}

std::string error_json(std::string_view message, std::string_view id) {
  Json json = answer_start(id, "error");
  json["message"] = message;
  return json_text(std::move(json));
}

}  // namespace fewest
