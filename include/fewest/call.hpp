// One entry for any front end: a verb, its settings and its inputs. docs/library.md lists the
// verbs.
#pragma once

#include <fewest/advice.hpp>
#include <fewest/generate.hpp>
#include <fewest/options.hpp>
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
  /// Told JSON ahead of the reply: each better answer of `solve`, or each puzzle of `generate`.
  std::function<void(const std::string&)> on_found = {};
  /// How sentences in the reply name an option.
  OptionSpelling spelling = {};
};

struct Reply {
  /// JSON, but for what `show`, `link` and `worksheet` give.
  std::string text;
  /// The puzzle that the call was about, for further calls.
  std::optional<Loaded<Puzzle>> puzzle = {};
};

/// Throws InputError for bad input.
Reply call(std::string_view verb, const Call& request);

/// The steps that calls share, for a front end that does more between them.
Loaded<Puzzle> puzzle_for(const Call& request);
Options options_for(const Settings& settings);

struct SetRequest {
  Request request;
  SwapRules rules;
  /// None for sheets to fold.
  std::optional<Target> target;
};
SetRequest set_request_for(const Call& request);

}  // namespace fewest
