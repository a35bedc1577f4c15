// One entry for any front end: a verb, its settings and its inputs. docs/library.md lists the
// verbs.
#pragma once

#include <fewest/advice.hpp>
#include <fewest/generate.hpp>
#include <fewest/leaflet.hpp>
#include <fewest/options.hpp>
#include <fewest/package.hpp>
#include <fewest/read.hpp>
#include <fewest/settings.hpp>
#include <map>

namespace fewest {

/// A file or text, a grid in memory, the name of a target, or a puzzle that an earlier call read.
using CallInput = std::variant<Input, Grid, std::string, Loaded<Puzzle>>;

struct Call {
  Settings settings = {};
  /// By their part: "puzzle", "source", "target", "creases", "pages", "order", "plan" and so on.
  std::multimap<std::string, CallInput, std::less<>> inputs = {};
  std::function<bool()> should_stop = {};
  std::function<void(const Progress&)> on_progress = {};
  /// Told each better answer of `solve`, as JSON, ahead of the reply.
  std::function<void(const std::string&)> on_found = {};
  /// How sentences in the reply name an option.
  OptionSpelling spelling = {};
};

struct Reply {
  /// JSON, but for what `show`, `link` and `worksheet` give.
  std::string text;
  /// The puzzle that the call was about, for further calls.
  std::optional<Loaded<Puzzle>> puzzle = {};
  /// Where `text` is a file that has no room for them.
  std::vector<std::string> warnings = {};
};

/// Throws InputError for bad input.
Reply call(std::string_view verb, const Call& request);

/// The steps that calls share, for a front end that does more between them.
Loaded<Puzzle> puzzle_for(const Call& request);
Options options_for(const Settings& settings);
PrintOptions print_options_for(const Settings& settings);
ContestRules contest_rules_for(const Settings& settings);

struct SetRequest {
  Request request;
  SwapRules rules;
  /// None for sheets to fold.
  std::optional<Target> target;
  /// What messages call the target.
  std::string name = {};
};
/// One for each target, and never none.
std::vector<SetRequest> set_requests_for(const Call& request);
/// Throws InputError if they would not fit a worksheet.
void require_printable(const std::vector<SetRequest>& sets);

struct SetOutcome {
  std::vector<Shortfall> shortfalls;
  std::vector<std::string> notes;
  /// Where the settings ask for one, and nothing fell short.
  std::optional<Package> package;
};
/// Gives `take` the puzzles of each request and then, if the settings ask, the first's edge cases.
SetOutcome generate_set(const std::vector<SetRequest>& sets, const Settings& settings,
                        const std::function<void(const ContestTest&)>& take,
                        const Options& options = {});
/// The moves of a shortest plan for a generated puzzle, or null.
std::string solution_json(const Puzzle& puzzle, const Options& options = {});

}  // namespace fewest
