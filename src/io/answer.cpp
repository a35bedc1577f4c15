// A JSON answer, as it was before it was written. Nothing in it is taken to be true.
#include "core/names.hpp"
#include "io/json_puzzle.hpp"
#include "io/source.hpp"

namespace fewest {
namespace {

UnlistedPlan unlisted_in(const Node& root, const Grid& grid) {
  const auto indices = [&](const char* field, std::uint64_t things) {
    return mapped(root.list_at(field), [&](const Node& item) {
      if (item.index() >= things) item.fail("this answer is not for this puzzle");
      return item.index();
    });
  };
  UnlistedPlan plan{root["count"].index()};
  const auto flipped = [&](const char* field, std::size_t lines) {
    std::vector<bool> is_flipped(root.list_at(field).empty() ? 0 : lines);
    for (const std::size_t line : indices(field, lines)) is_flipped[line] = true;
    // JSON does not hold the first move. Its kind says whether the plan is one of swaps alone.
    if (!is_flipped.empty()) plan.first.lines = Lines::row_flip;
    return is_flipped;
  };
  plan.end = {{indices("row_order", grid.rows()), indices("column_order", grid.columns())},
              indices("cell_order", std::uint64_t{grid.rows()} * grid.columns()),
              flipped("flipped_rows", grid.rows()),
              flipped("flipped_columns", grid.columns())};
  return plan;
}

Proof proof_in(const Node& given) {
  Proof proof{given["kind"].string()};
  for (const Node* name : items_of(given, 0, 2))
    if (!is_spelling_of(name->text, "kind"))
      for (const Node& item : given[name->text].list()) {
        const auto number = parse_whole_text<std::uint64_t>(item.is_number() ? item.text : "");
        if (!number) item.fail_as("a whole number from 0 up");
        proof.lists[name->text].push_back(*number);
      }
  return proof;
}

template <class Kind>
auto answer_in(const Node& root, const Kind& puzzle) {
  using Move = typename Kind::Move;
  const auto index = [&](const char* field) { return root.find(field) ? root[field].index() : 0; };
  const auto words = [&](const char* field) {
    return root.find(field) ? root[field].string() : "";
  };
  const auto status = Status(root["status"].choice(status_names));
  Answer<Move> answer{
      {}, index("target"), mapped(root.list_at("notes"), std::mem_fn(&Node::string))};
  std::optional<std::vector<Move>> moves;
  if (root.find("moves")) moves = claim_in(root, puzzle).moves;
  if constexpr (std::is_same_v<Move, Swap>) {
    if (answer.target >= puzzle.targets.size())
      refuse_at("target", "the puzzle has no such target");
    if (!moves && root.find("count") && root.find("row_order") && status != Status::impossible) {
      answer.unlisted = unlisted_in(root, puzzle.source);
      moves.emplace();
    }
  }
  answer.certified = root.find("certified") && root["certified"].text == "true";
  if (const Node* certificate = root.find("certificate")) {
    if ((*certificate)["version"].index() != 1)
      certificate->fail("this is in a later version than 1, which this program reads");
    answer.certificate.emplace().proofs = mapped((*certificate)["proofs"].list(), proof_in);
  }
  const std::vector<Mark> marks = mapped(root.list_at("marks"), [](const Node& mark) {
    return Mark{Mark::Kind(mark["kind"].choice(mark_names)), mark["row"].index(),
                mark["column"].index()};
  });
  if (status == Status::impossible)
    answer.outcome = Impossible{words("reason"), marks};
  else if (moves && status == Status::optimal)
    answer.outcome = Optimal<Move>{std::move(*moves), words("proof"), marks};
  else if (moves && status == Status::feasible)
    answer.outcome = Feasible<Move>{std::move(*moves), index("lower_bound")};
  else
    answer.outcome = Stopped<Move>{std::move(moves), index("lower_bound")};
  if (root.find("ways")) answer.ways = {words("ways"), root["endings"].string()};
  for (const Node& plan : root.list_at("plans"))
    answer.plans.push_back(claim_in(plan, puzzle).moves.value_or(std::vector<Move>()));
  return answer;
}

}  // namespace

SwapAnswer read_answer(const Input& input, const SwapPuzzle& puzzle) {
  return with_file_name(input, [&] { return answer_in(*parse_json(text_in(input)), puzzle); });
}
FoldAnswer read_answer(const Input& input, const FoldPuzzle& puzzle) {
  return with_file_name(input, [&] { return answer_in(*parse_json(text_in(input)), puzzle); });
}

}  // namespace fewest
