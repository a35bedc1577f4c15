// A JSON answer, as it was before it was written. Nothing in it is taken to be true.
#include <algorithm>
#include <fewest/read.hpp>

#include "core/names.hpp"
#include "core/text.hpp"
#include "io/node.hpp"
#include "io/plan.hpp"
#include "io/stream.hpp"

namespace fewest {
namespace {

std::vector<std::size_t> indices_in(const Node& root, const std::string& field,
                                    std::uint64_t things) {
  std::vector<std::size_t> indices;
  if (const Node* list = root.find(field))
    for (const Node& item : list->list(field))
      if (indices.emplace_back(item.index(field)) >= things)
        throw InputError("this answer is not for this puzzle", field);
  return indices;
}

UnlistedPlan unlisted_in(const Node& root, const Grid& grid) {
  const auto flipped = [&](const char* field, std::size_t lines) {
    std::vector<bool> is_flipped;
    for (const std::size_t line : indices_in(root, field, lines)) {
      is_flipped.resize(lines);
      is_flipped[line] = true;
    }
    return is_flipped;
  };
  UnlistedPlan plan{
      .count = root.field("count").index("count"),
      .end = {{indices_in(root, "row_order", grid.rows()),
               indices_in(root, "column_order", grid.columns())},
              indices_in(root, "cell_order", std::uint64_t{grid.rows()} * grid.columns()),
              flipped("flipped_rows", grid.rows()),
              flipped("flipped_columns", grid.columns())}};
  // JSON does not hold the first move. Its kind says whether the plan is one of swaps alone.
  if (!plan.end.flipped_rows.empty() || !plan.end.flipped_columns.empty())
    plan.first.lines = Lines::row_flip;
  return plan;
}

std::vector<Mark> marks_in(const Node& root) {
  std::vector<Mark> found;
  if (const Node* marks = root.find("marks"))
    for (const Node& mark : marks->list("marks"))
      found.push_back(
          {static_cast<Mark::Kind>(mark.field("kind", "marks").choice(mark_names, "marks")),
           mark.field("row", "marks").index("marks"),
           mark.field("column", "marks").index("marks")});
  return found;
}

Certificate certificate_in(const Node& node) {
  if (node.field("version", "certificate").index("certificate.version") != 1)
    throw InputError("this is in a later version than 1, which this program reads", "certificate");
  Certificate certificate;
  for (const Node& given : node.field("proofs", "certificate").list("certificate.proofs")) {
    const std::string place = item_place("certificate.proofs", certificate.proofs.size());
    Proof& proof =
        certificate.proofs.emplace_back(Proof{given.field("kind", place).string(place + ".kind")});
    for (std::size_t i = 0; i < given.items.size(); i += 2) {
      const std::string& name = given.items[i].text;
      if (is_spelling_of(name, "kind")) continue;
      for (const Node& item : given.field(name).list(place)) {
        const auto number = item.kind == Node::Kind::number
                                ? parse_whole_text<std::uint64_t>(item.text)
                                : std::nullopt;
        if (!number) throw InputError("expected whole numbers from 0 up", place + "." + name);
        proof.lists[name].push_back(*number);
      }
    }
  }
  return certificate;
}

template <class Kind>
Answer<typename Kind::Move> answer_in(std::string_view text, const Kind& puzzle) {
  using Move = typename Kind::Move;
  const Node root = parse_json(text);
  const auto status = static_cast<Status>(root.field("status").choice(status_names, "status"));
  const auto index = [&](const std::string& field) {
    return root.find(field) ? root.field(field).index(field) : 0;
  };
  Answer<Move> answer;
  answer.target = index("target");
  std::optional<std::vector<Move>> moves;
  if (root.find("moves")) moves = claim_in(root, puzzle).moves;
  if constexpr (std::is_same_v<Move, Swap>) {
    if (answer.target >= puzzle.targets.size())
      throw InputError("the puzzle has no such target", "target");
    if (!moves && root.find("count") && root.find("row_order") && status != Status::impossible) {
      answer.unlisted = unlisted_in(root, puzzle.source);
      moves.emplace();
    }
  }
  const auto words = [&](const std::string& field) {
    return root.find(field) ? root.field(field).string(field) : "";
  };
  answer.certified = root.find("certified") && root.field("certified").text == "true";
  if (const Node* certificate = root.find("certificate"))
    answer.certificate = certificate_in(*certificate);
  if (status == Status::impossible)
    answer.outcome = Impossible{words("reason"), marks_in(root)};
  else if (moves && status == Status::optimal)
    answer.outcome = Optimal<Move>{std::move(*moves), words("proof"), marks_in(root)};
  else if (moves && status == Status::feasible)
    answer.outcome = Feasible<Move>{std::move(*moves), index("lower_bound")};
  else
    answer.outcome = Stopped<Move>{std::move(moves), index("lower_bound")};
  if (const Node* ways = root.find("ways"))
    answer.ways = {ways->string("ways"), root.field("endings").string("endings")};
  if (const Node* plans = root.find("plans"))
    for (const Node& plan : plans->list("plans"))
      answer.plans.push_back(claim_in(plan, puzzle).moves.value_or(std::vector<Move>()));
  if (const Node* notes = root.find("notes"))
    for (const Node& note : notes->list("notes")) answer.notes.push_back(note.string("notes"));
  return answer;
}

}  // namespace

SwapAnswer read_answer(const Input& input, const SwapPuzzle& puzzle) {
  return with_file_name(input, [&] { return answer_in(as_text(Source(input).bytes()), puzzle); });
}

FoldAnswer read_answer(const Input& input, const FoldPuzzle& puzzle) {
  return with_file_name(input, [&] { return answer_in(as_text(Source(input).bytes()), puzzle); });
}

}  // namespace fewest
