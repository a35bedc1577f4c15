#include "load.hpp"

#include <fewest/error.hpp>

#include "files.hpp"
#include "output.hpp"

namespace fewest::cli {

namespace {

/// The readers' errors name the source's options, and two of those never reach a target.
Loaded<SwapPuzzle> read_target(const std::string& name, const ReadOptions& options) {
  try {
    return read_swaps(Input::file(name), options);
  } catch (const InputError& error) {
    std::string cause = error.cause();
    for (const char* option : {" --skip ", " --graph "})
      for (std::size_t at = 0; (at = cause.find(option, at)) != std::string::npos;)
        cause.insert(at + 3, "to-");
    throw InputError(cause, error.place(), error.file());
  }
}

std::vector<Length> lengths_in(std::string_view text) {
  std::vector<Length> lengths;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = text.find(',', start);
    lengths.push_back(Length::parse(text.substr(start, end - start)));
  }
  return lengths;
}

}  // namespace

Target load_target(const std::string& name, const Arguments& arguments, std::string& description) {
  if (name == "chessboard") return Chessboard{};
  if (name == "prism") return Prism{};
  ReadOptions options = extension_of(name) == extension_of(arguments.input)
                            ? arguments.read
                            : ReadOptions{.decimal_comma = arguments.read.decimal_comma,
                                          .threads = arguments.threads};
  options.keep_text = false;
  options.graph = arguments.target_graph;
  options.skip = arguments.target_skip;
  if (!arguments.target_format.empty()) options.format = arguments.target_format;
  if (arguments.target_header) options.header = arguments.target_header;
  if (arguments.target_labels) options.labels = arguments.target_labels;
  Loaded<SwapPuzzle> target = read_target(name, options);
  if (!target.puzzle.targets.empty())
    throw InputError("a target must be a grid, not a whole puzzle", {}, display_name(name));
  description += "; target " + display_name(name) + ": " + target.description;
  return std::move(target.puzzle.source);
}

Loaded<SwapPuzzle> load_swaps(const Arguments& arguments) {
  Loaded<SwapPuzzle> loaded = read_swaps(Input::file(arguments.input), arguments.read);
  SwapPuzzle& puzzle = loaded.puzzle;
  if (!arguments.targets.empty()) puzzle.targets.clear();
  for (const std::string& name : arguments.targets)
    puzzle.targets.push_back(load_target(name, arguments, loaded.description));
  if (puzzle.targets.empty())
    throw InputError("there is no target: give --to chessboard, --to prism or --to FILE");
  puzzle.symmetric = puzzle.symmetric || arguments.symmetric;
  return loaded;
}

Loaded<FoldPuzzle> load_folds(const Arguments& arguments) {
  Loaded<FoldPuzzle> loaded = read_folds(Input::file(arguments.input), arguments.read);
  Sheet& sheet = loaded.puzzle.sheet;
  const auto apply = [&](const char* option, const std::optional<std::string>& text, auto changed) {
    try {
      if (text) sheet = changed(*text);
    } catch (const InputError& error) {
      throw InputError(error.cause(), option);
    }
  };
  apply("--widths", arguments.widths,
        [&](std::string_view text) { return sheet.with_widths(lengths_in(text)); });
  apply("--heights", arguments.heights,
        [&](std::string_view text) { return sheet.with_heights(lengths_in(text)); });
  apply("--allowance", arguments.allowance,
        [&](std::string_view text) { return sheet.with_allowance(Length::parse(text)); });
  if (!arguments.layers.empty())
    loaded.puzzle.layers = arguments.layers == "some" ? Layers::some : Layers::all;
  return loaded;
}

}  // namespace fewest::cli
