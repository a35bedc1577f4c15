// An answer in a file says some things twice, and both must be true.
#include <fewest/fewest.hpp>

#include "io/node.hpp"
#include "io/source.hpp"

namespace fewest {
namespace {

template <class Kind>
Verification verified_file(const Kind& puzzle, const Input& input) {
  return with_file_name(input, [&]() -> Verification {
    const Input text = Input::text(text_in(input), name_of(input));
    const Document document = parse_json(*text.bytes);
    const Node& stated = *document;
    if (stated.find("remaining"))
      refuse("this is a hint, which has no plan to check: give a whole answer");
    const auto answer = read_answer(text, puzzle);
    Verification verification = verify(puzzle, answer);
    if (verification.result == Verification::Result::rejected) return verification;
    std::set<std::string> fields;
    for (std::size_t i = 0; i < stated.items.size(); i += 2)
      if (!fields.insert(lower_case(trimmed(stated.items[i].text))).second)
        throw InputError("the field " + in_quotes(stated.items[i].text) + " is there twice");
    const Document implied = parse_json(to_json(puzzle, answer));
    const auto of = [](const Node& root, const char* field) {
      return root.find(field) ? root[field].json() : "null";
    };
    for (const char* field : {"status", "count", "lower_bound", "row_order", "column_order",
                              "cell_order", "flipped_rows", "flipped_columns", "row_labels",
                              "column_labels", "creases", "rounds", "widths", "heights"})
      if (stated.find(field) && of(stated, field) != of(*implied, field))
        return {
            Verification::Result::rejected,
            std::string("The field '") + field + "' does not agree with the status and the moves."};
    if (stated.find("moves") && !answer.moves())
      return {Verification::Result::rejected, "An impossible puzzle has no moves."};
    return verification;
  });
}

}  // namespace

Verification verify(const SwapPuzzle& puzzle, const Input& answer) {
  return verified_file(puzzle, answer);
}
Verification verify(const FoldPuzzle& puzzle, const Input& answer) {
  return verified_file(puzzle, answer);
}

}  // namespace fewest
