#include "answer_files.hpp"

#include <fewest/fewest.hpp>

#include "files.hpp"
#include "output.hpp"

namespace fewest::cli {
namespace {

template <class Puzzle, class Move>
Files drawing_of(const Arguments& arguments, const Puzzle& puzzle, const Answer<Move>& answer) {
  Files files;
  if (const ShowOptions show{.stack = arguments.has("stack"),
                             .puzzle_only = arguments.has("puzzle_only")};
      arguments.has("draw"))
    files.emplace_back(arguments.path("draw"), extension_of(arguments.path("draw")) == "svg"
                                                   ? to_svg(puzzle, answer, show)
                                                   : to_html(puzzle, answer, show));
  return files;
}

}  // namespace

void require_good_outputs(const Arguments& arguments) {
  for (const std::string& path : {arguments.path("checklist"), arguments.path("output"),
                                  arguments.path("draw"), arguments.path("template")})
    require_not_an_input(path, arguments);
  if (const std::string path = arguments.path("checklist");
      !path.empty() &&
      (extension_of(path) != "csv" || is_same_place(path, arguments.path("output"))))
    throw OutputError(path + ": --checklist needs a file of its own, whose name ends in .csv");
  if (arguments.path("output") == "-")
    throw OutputError("--output needs a file's name, since the answer goes to standard output");
  if (arguments.has("draw") && extension_of(arguments.path("draw")) != "svg" &&
      extension_of(arguments.path("draw")) != "html")
    throw OutputError(arguments.path("draw") + ": the name after --draw must end in .svg or .html");
  if (const std::string& path = arguments.path("template"); !path.empty()) {
    if (extension_of(path) != "pdf" && extension_of(path) != "svg")
      throw OutputError(path + ": the name after --template must end in .pdf or .svg");
    if (is_same_place(path, arguments.path("draw")))
      throw OutputError(path + ": --draw and --template need a file each");
  }
  const std::string extension = extension_of(arguments.path("output"));
  if (arguments.command != verb::swaps && arguments.has("output") && extension != "fold")
    throw OutputError(arguments.path("output") +
                      ": --output writes FOLD, so the name must end in .fold");
  for (const char* other :
       {"npy", "json", "g6", "s6", "d6", "edges", "edgelist", "el", "arcs", "graphml", "gml", "net",
        "paj", "pajek", "dimacs", "gz", "xlsx", "svg", "html"})
    if (extension == other)
      throw OutputError(
          arguments.path("output") +
          ": --output writes a text table, or Matrix Market for a name that ends in .mtx");
}

Files pictures_of(const Arguments& arguments, const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  Files files = drawing_of(arguments, puzzle, answer);
  if (arguments.has("checklist") && answer.moves())
    files.emplace_back(arguments.path("checklist"), to_checklist(puzzle, answer));
  return files;
}

Files pictures_of(const Arguments& arguments, const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  Files files = drawing_of(arguments, puzzle, answer);
  if (const std::string& path = arguments.path("template"); !path.empty() && answer.moves())
    files.emplace_back(path, extension_of(path) == "pdf"
                                 ? to_template_pdf(puzzle, *answer.moves())
                                 : to_template_svg(puzzle, *answer.moves()));
  return files;
}

std::optional<std::string> output_file(const Arguments& /*arguments*/, const FoldPuzzle& puzzle,
                                       const FoldAnswer& answer) {
  return to_fold(puzzle, answer);
}

std::optional<std::string> output_file(const Arguments& arguments, const SwapPuzzle& puzzle,
                                       const SwapAnswer& answer) {
  if (!answer.count()) return std::nullopt;
  return finished_table(puzzle, answer, extension_of(arguments.path("output")));
}

}  // namespace fewest::cli
