
#include <fewest/judge.hpp>
#include <fewest/solve.hpp>

#include "core/json_text.hpp"
#include "solve/control.hpp"
#include "tools/contest/kit/checker.hpp"
#include "tools/contest/kit/search.hpp"
#include "tools/contest/kit/sorting.hpp"
#include "tools/contest/kit/validator.hpp"
#include "tools/contest/kit_files.hpp"
#include "tools/contest/kit_problem.hpp"

namespace fewest {
namespace {

constexpr std::size_t most_package_bytes = std::size_t{1} << 28;
constexpr std::size_t most_title_bytes = 200;

std::pair<std::size_t, std::size_t> shape_of(const SwapPuzzle& puzzle) {
  return {puzzle.source.rows(), puzzle.source.columns()};
}
std::pair<std::size_t, std::size_t> shape_of(const FoldPuzzle& puzzle) {
  return {puzzle.sheet.rows(), puzzle.sheet.columns()};
}

std::string shortest_in_plain(Puzzle any, bool from_one, const Options& options) {
  return std::visit(
      [&](auto& puzzle) {
        if (from_one) count_from_one(puzzle);
        const auto answer = solve(puzzle, {.threads = options.threads,
                                           .should_stop = options.should_stop,
                                           .certify = Certify::never});
        if (answer.status() == Status::stopped || answer.unlisted)
          throw InputError(answer.unlisted ? "a test's plan has too many moves to list"
                                           : "stopped before a test's plan was ready");
        return to_plain(puzzle, answer);
      },
      any);
}

/// A string literal for each line.
std::string cpp_literal(std::string_view text) {
  std::string out = "\n    \"";
  for (const char& c : text)
    if (c == '\n')
      out += &c == &text.back() ? "\\n\"" : "\\n\"\n    \"";
    else if (c < ' ' || c > '~' || c == '"' || c == '\\' || c == '?')
      out += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    else
      out += c;
  return out;
}

/// Judges run tests in the order of their names, so the small and the telling come first.
std::string group_of(const ContestTest& test) {
  const std::string& kind = test.edge_case;
  if (!test.made.par) return "5-impossible";
  if (kind.empty()) return "3-random";
  if (kind == "greedy fails") return "2-greedy";
  return kind.starts_with("greatest") ? "4-hardest" : "1-easiest";
}

template <class Kind>
class PackageMaker {
 public:
  PackageMaker(const std::vector<ContestTest>& tests, const std::vector<Generated<Puzzle>>& samples,
               const ContestRules& rules, const Options& options)
      : rules_(rules), options_(options), control_(options) {
    std::map<std::string, std::size_t> counts;
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(tests.size()).size());
    for (const ContestTest& test : tests)
      if (const std::string group = group_of(test); is_new(test.made))
        add_test(fmt::format("secret/{}-{:0{}}", group, ++counts[group], digits), test.made);
    add_samples(samples);
    settings_ += fmt::format("plan {}\nfirst {}\nrows {}\ncolumns {}\n",
                             rules.require_moves ? "required" : "optional", rules.from_one ? 1 : 0,
                             most_.first, most_.second);
  }

  Package finish() && {
    const contest::Problem problem(settings_);
    for (const Test& test : tests_) require_understood(problem, test);
    const std::string title = !rules_.title.empty() ? rules_.title
                              : of_swaps            ? "Fewest Swaps"
                                                    : "Fewest Folds";
    auto& files = package_.files;
    // A JSON string is a YAML one too.
    files["problem.yaml"] = fmt::format("name: {}\nvalidation: custom\n", json_string(title));
    files["problem_statement/problem.en.tex"] = problem_statement(problem, facts_, title);
    add_program("output_validators/checker/checker.cpp", {"ruling", "checker"}, "check", "");
    add_program("input_validators/validator/validator.cpp", {"validator"}, "validate", "");
    add_accepted(problem);
    add_greedy();
    return std::move(package_);
  }

 private:
  using Game = KitGame<Kind>;
  static constexpr bool of_swaps = std::is_same_v<Kind, SwapPuzzle>;

  struct Test {
    const Generated<Puzzle>* made;
    std::string path;
    [[nodiscard]] const Kind& puzzle() const { return std::get<Kind>(made->puzzle); }
    [[nodiscard]] std::size_t area() const {
      return shape_of(puzzle()).first * shape_of(puzzle()).second;
    }
  };

  bool is_new(const Generated<Puzzle>& made) {
    return inputs_.insert(test_input(made.puzzle)).second;
  }
  const std::string& file_of(const Test& test, const char* extension) {
    return package_.files.at(test.path + extension);
  }

  void add_test(const std::string& name, const Generated<Puzzle>& made) {
    const Test& test = tests_.emplace_back(Test{&made, "data/" + name});
    const std::string input = kit_input(test.puzzle());
    if (input != test_input(made.puzzle))
      refuse("a package's cells must not hold line ends or other control characters");
    if (settings_.empty()) settings_ = kit_rules(test.puzzle());
    if (contest::Problem(settings_).goal != contest::Problem(kit_rules(test.puzzle())).goal)
      refuse("a package has one statement, so a named target must be its only one");
    const auto [rows, columns] = shape_of(test.puzzle());
    most_ = {std::max(most_.first, rows), std::max(most_.second, columns)};
    const auto lines = contest::lines_of(input);
    for (std::size_t line = 1; line < lines.size(); ++line)
      for (const std::string& word : lines[line])
        facts_ = {std::max(facts_.longest_word, word.size()),
                  facts_.has_quoted_words || word[0] == '"'};
    bytes_ += (package_.files[test.path + ".in"] = input).size();
    bytes_ += (package_.files[test.path + ".ans"] = test_answer(made, rules_, options_)).size();
    limits::require_at_most(bytes_, most_package_bytes, "bytes of tests in a package");
  }

  /// Two that can be done and one that cannot. Where puzzles are few, a test must serve.
  void add_samples(const std::vector<Generated<Puzzle>>& samples) {
    std::array<std::size_t, 2> wanted{2, 1};
    std::size_t count = 0;
    for (const Generated<Puzzle>& sample : samples)
      if (std::size_t& left = wanted[sample.par ? 0 : 1]; left > 0 && is_new(sample)) {
        --left;
        add_test(fmt::format("sample/{}", ++count), sample);
      }
    if (count == 0) add_test("sample/1", *tests_.front().made);
  }

  void require_understood(const contest::Problem& problem, const Test& test) {
    const std::string& input = file_of(test, ".in");
    const std::string& answer = file_of(test, ".ans");
    const contest::Ruling ruling = contest::rule_on<Game>(
        problem, input,
        rules_.require_moves ? answer : shortest_in_plain(test.puzzle(), rules_.from_one, options_),
        answer);
    if (ruling.kind != contest::Ruling::accepted)
      refuse(
          "the package's checker would refuse a right plan for {}.in ({}): write the target's "
          "values as plain numbers or words",
          test.path, ruling.reason);
  }

  /// `method` is the submission's, if it is one.
  void add_program(const std::string& path, std::initializer_list<std::string_view> parts,
                   std::string_view entry, std::string_view method) {
    std::string text(kit_file("problem"));
    text.append("\n").append(kit_file(of_swaps ? "swaps" : "folds"));
    for (const std::string_view part : parts) text.append("\n").append(kit_file(part));
    package_.files[path] = fmt::format(
        "{}\nconst char* const rules ={};\n\nint main({}) {{\n"
        "  return contest::{}<contest::{}>(contest::Problem(rules), {});\n}}\n",
        text, cpp_literal(settings_), method.empty() ? "int count, char** words" : "", entry,
        of_swaps ? "Swaps" : "Folds",
        method.empty()
            ? "{words + 1, words + count}"
            : fmt::format("[](const auto& game) {{\n    return contest::{}(game);\n  }}", method));
  }

  /// Tries the hardest first, since one failure settles it.
  template <class Method>
  bool passes_all(const contest::Problem& problem, Method method) {
    std::vector<Test> tests = tests_;
    std::ranges::stable_sort(tests, std::greater(), [](const Test& test) {
      return std::pair(test.area(), test.made->par.value_or(SIZE_MAX));
    });
    return all_of(tests, [&](const Test& test) {
      if (control_.stopped()) refuse("stopped before the package was ready");
      const Game game(problem, file_of(test, ".in"));
      const std::optional<contest::Plan<Game>> plan = method(game, test.area());
      return plan && contest::rule_on<Game>(problem, file_of(test, ".in"),
                                            contest::plan_text(game, *plan), file_of(test, ".ans"))
                             .kind == contest::Ruling::accepted;
    });
  }

  void add_accepted(const contest::Problem& problem) {
    using Attempt = std::optional<contest::Plan<Game>>;
    if constexpr (of_swaps)
      if (passes_all(problem, [](const Game& game, std::size_t area) {
            // Sorting takes the square of the things that move, and a prism has many layings.
            constexpr std::size_t most_cells = 40'000;
            const bool is_quick = area <= most_cells || (game.problem().goal != "prism" &&
                                                         !game.allows(contest::Swaps::of_cells));
            return is_quick && contest::sorting_is_exact(game)
                       ? Attempt(contest::plan_by_sorting(game))
                       : Attempt();
          }))
        return add_program("submissions/accepted/sorting.cpp", {"sorting"}, "answer_with",
                           "plan_by_sorting");
    struct TooSlow {};
    if (passes_all(problem, [](const Game& game, std::size_t area) {
          // Counted, not timed, so that the same seed gives the same package.
          constexpr std::size_t most_cells = 1024, most_work = 50'000'000;
          std::size_t work = 0;
          try {
            return area > most_cells ? Attempt() : Attempt(contest::shortest_plan(game, [&] {
              if ((work += area + (of_swaps ? 16 : 100)) > most_work) throw TooSlow();
            }));
          } catch (const TooSlow&) {
            return Attempt();
          }
        }))
      return add_program("submissions/accepted/search.cpp", {"search"}, "answer_with",
                         "shortest_plan");
    package_.notes.emplace_back(
        "no short program is quick enough for these tests, so add your own to "
        "submissions/accepted, or make them smaller");
  }

  void add_greedy() {
    constexpr std::array methods{"greedy_in_order", "greedy_by_gain"};
    std::set<std::string> rejected;
    for (const Test& test : tests_) {
      const GreedyCounts counts =
          test.area() <= greedy_area ? greedy_counts(test.puzzle()) : GreedyCounts();
      for (std::size_t method = 0; method < counts.size(); ++method)
        if (counts[method] != test.made->par) rejected.insert(methods[method]);
    }
    for (const std::string& method : rejected)
      add_program("submissions/wrong_answer/" + method + ".cpp",
                  {of_swaps ? "greedy_swaps" : "greedy_folds"}, "answer_with", method);
    if (rejected.empty())
      package_.notes.emplace_back(
          "greedy methods get every small test right, so there is no wrong submission");
  }

  const ContestRules& rules_;
  const Options& options_;
  Control control_;
  Package package_;
  std::vector<Test> tests_;
  std::set<std::string> inputs_;
  std::string settings_;
  std::pair<std::size_t, std::size_t> most_;
  TestFacts facts_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::string test_answer(const Generated<Puzzle>& test, const ContestRules& rules,
                        const Options& options) {
  if (!test.par) return "-1\n";
  return rules.require_moves ? shortest_in_plain(test.puzzle, rules.from_one, options)
                             : fmt::format("{}\n", *test.par);
}

Package problem_package(const std::vector<ContestTest>& tests,
                        const std::vector<Generated<Puzzle>>& samples, const ContestRules& rules,
                        const Options& options) {
  if (tests.empty()) refuse("a package needs a test");
  limits::require_at_most(rules.title.size(), most_title_bytes, "bytes in a title");
  if (printable(rules.title) != rules.title) refuse("a title must be one line of UTF-8 text");
  return std::visit(
      [&]<class Kind>(const Kind&) {
        return PackageMaker<Kind>(tests, samples, rules, options).finish();
      },
      tests[0].made.puzzle);
}

}  // namespace fewest
