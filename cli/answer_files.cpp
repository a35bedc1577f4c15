#include "answer_files.hpp"

#include <fewest/fewest.hpp>

#include "output.hpp"

namespace fewest::cli {
namespace {

template <class Puzzle, class Move>
Files common_files(const Arguments& arguments, const Puzzle& puzzle, const Answer<Move>& answer) {
  Files files;
  if (const ShowOptions show{.stack = arguments.has("stack"),
                             .puzzle_only = arguments.has("puzzle_only")};
      arguments.has("draw"))
    files.push_back({arguments.path("draw"), extension_of(arguments.path("draw")) == "svg"
                                                 ? to_svg(puzzle, answer, show)
                                                 : to_html(puzzle, answer, show)});
  if (arguments.has("save_puzzle"))
    files.push_back({arguments.path("save_puzzle"), to_json(puzzle, {.labels = true}) + "\n"});
  return files;
}

}  // namespace

void require_good_outputs(const Arguments& arguments) {
  for (const std::string& path :
       {arguments.path("checklist"), arguments.path("output"), arguments.path("save_puzzle"),
        arguments.path("draw"), arguments.path("template")})
    require_not_an_input(path, arguments);
  if (const std::string path = arguments.path("checklist");
      !path.empty() &&
      (extension_of(path) != "csv" || is_same_place(path, arguments.path("output"))))
    throw OutputError(path + ": --checklist needs a file of its own, whose name ends in .csv");
  if (arguments.has("save_puzzle") && extension_of(arguments.path("save_puzzle")) != "json")
    throw OutputError(arguments.path("save_puzzle") +
                      ": the name after --save-puzzle must end in .json");
  if (arguments.path("output") == "-")
    throw OutputError("--output needs a file's name, since the answer goes to standard output");
  if (arguments.has("draw") && extension_of(arguments.path("draw")) != "svg" &&
      extension_of(arguments.path("draw")) != "html")
    throw OutputError(arguments.path("draw") + ": the name after --draw must end in .svg or .html");
  if (const std::string& path = arguments.path("template"); !path.empty()) {
    if (extension_of(path) != "pdf" && extension_of(path) != "svg")
      throw OutputError(path + ": the name after --template must end in .pdf or .svg");
    for (const char* other : {"draw", "output"})
      if (is_same_place(path, arguments.path(other)))
        throw OutputError(path + ": --" + other + " and --template need a file each");
  }
  const std::string extension = extension_of(arguments.path("output"));
  if (arguments.command != verb::swaps && arguments.has("output") &&
      extension != (arguments.has("impose") ? "pdf" : "fold"))
    throw OutputError(arguments.path("output") +
                      ": --output writes FOLD, so the name must end in .fold; or with --impose a "
                      "PDF, and then in .pdf");
  for (const char* other :
       {"npy", "json", "g6", "s6", "d6", "edges", "edgelist", "el", "arcs", "graphml", "gml", "net",
        "paj", "pajek", "dimacs", "gz", "xlsx", "svg", "html"})
    if (extension == other)
      throw OutputError(
          arguments.path("output") +
          ": --output writes a text table, or Matrix Market for a name that ends in .mtx");
}

Files files_for(const Arguments& arguments, const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  Files files = common_files(arguments, puzzle, answer);
  if (const std::string& path = arguments.path("output"); !path.empty() && answer.count())
    files.push_back({path, finished_table(puzzle, answer, extension_of(path))});
  if (arguments.has("checklist") && answer.moves())
    files.push_back({arguments.path("checklist"), to_checklist(puzzle, answer)});
  return files;
}

Files files_for(const Arguments& arguments, const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  Files files = common_files(arguments, puzzle, answer);
  if (arguments.has("output") && !arguments.has("impose"))
    files.push_back({arguments.path("output"), to_fold(puzzle, answer)});
  if (!answer.moves()) return files;
  const std::vector<Fold>& plan = *answer.moves();
  const PrintOptions options = print_options_for(arguments);
  if (const std::string& path = arguments.path("template"); !path.empty())
    files.push_back(extension_of(path) == "pdf"
                        ? AnswerFile{path, to_template_pdf(puzzle, plan, options),
                                     printing_advice(puzzle, plan, options)}
                        : AnswerFile{path, to_template_svg(puzzle, plan, Faces::both, options),
                                     "The outside stands above the inside."});
  if (arguments.has("impose")) {
    Imposed sheet = impose(puzzle, plan, Input::file(arguments.path("impose")), options);
    files.push_back({arguments.path("output"), std::move(sheet.pdf),
                     printing_advice(puzzle, plan, options), std::move(sheet.warnings)});
  }
  return files;
}

std::string write_files(const Arguments& arguments, const Files& files) {
  const bool is_for_a_person =
      !arguments.has("json") && !arguments.has("count") && !arguments.has("plain");
  std::string said;
  for (const auto& [path, content, advice, warnings] : files) {
    write_file(path, content);
    for (const std::string& warning : warnings)
      complain(display_name(arguments.path("impose")) + ": warning: " + warning);
    const std::string line = "Wrote " + printable(path) + (advice.empty() ? "." : ". " + advice);
    if (is_for_a_person && (!advice.empty() || arguments.command == verb::leaflet))
      said += line + "\n";
    else if (!advice.empty())
      complain(line);
  }
  for (const char* option : {"output", "draw", "template", "checklist"})
    if (arguments.has(option) &&
        std::ranges::count(files, arguments.path(option), &AnswerFile::path) == 0)
      complain(arguments.path(option) + ": not written, since there is no plan to make it from");
  return said.empty() ? "" : "\n" + said;
}

}  // namespace fewest::cli
