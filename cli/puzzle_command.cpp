// `swaps`, `folds`, `leaflet` and `verify`: load, solve or check, print.

#include <fewest/fewest.hpp>

#include "answer_files.hpp"
#include "commands.hpp"
#include "core/json_text.hpp"
#include "output.hpp"

namespace fewest::cli {
namespace {

ExitCode exit_code_of(Status status) {
  if (status == Status::impossible) return exit_impossible;
  return status == Status::stopped ? exit_stopped : exit_solved;
}

/// Long enough to replay and word any but a huge plan, and short enough to end within a second.
constexpr double grace_seconds = 0.8;

RunMonitor::Farewell without_a_plan(const Arguments& arguments, std::string complaint,
                                    double grace) {
  return {
      std::move(complaint),
      [&arguments](std::size_t lower_bound) -> std::string {
        if (arguments.has("count") || arguments.has("plain")) return "";
        if (!arguments.has("json"))
          return fmt::format("Stopped. No plan yet; at least {} needed.\n",
                             counted(lower_bound, "move"));
        return fmt::format(
                   R"({{"format":1,"status":"stopped","count":null,"lower_bound":{},"moves":null}})",
                   lower_bound) +
               "\n";
      },
      grace};
}

void warn(const Arguments& arguments, const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings)
    complain(fmt::format("{}: warning: {}",
                         arguments.command == verb::leaflet ? arguments.operand(0)
                                                            : display_name(main_input(arguments)),
                         warning));
}

template <class Puzzle, class Move>
std::string answer_text(const Arguments& arguments, const Loaded<Puzzle>& loaded,
                        Answer<Move>& answer, bool stack) {
  const bool is_leaflet = arguments.command == verb::leaflet;
  ShowOptions show{.id = loaded.id,
                   .colour = wants_colour(),
                   .stack = stack || is_leaflet,
                   .hint = arguments.has("hint"),
                   .with_puzzle = is_leaflet};
  if (arguments.has("json")) return to_json(loaded.puzzle, answer, show).append("\n");
  if (arguments.has("plain")) return to_plain(loaded.puzzle, answer);
  if (arguments.has("count")) {
    if (answer.status() == Status::impossible) return "-1\n";
    if (!answer.minimum()) return "";
    return answer.ways ? fmt::format("{} {} {}\n", *answer.minimum(), answer.ways->ways,
                                     answer.ways->endings)
                       : fmt::format("{}\n", *answer.minimum());
  }
  show.preface = is_leaflet
                     ? "Leaflet: " + loaded.description + ".\n"
                     : fmt::format("Read {}: {}.\n", printable(display_name(main_input(arguments))),
                                   printable(loaded.description));
  if (arguments.list("to").size() > 1 && answer.count())
    show.preface +=
        fmt::format("The nearest target {} {}.\n", answer.minimum() ? "is" : "so far is",
                    printable(arguments.list("to")[answer.target]));
  // A person has just seen the warnings on standard error.
  std::vector<std::string> notes = answer.notes;
  for (const std::string& warning : answer.warnings) std::erase(answer.notes, warning);
  std::string text = to_text(loaded.puzzle, answer, show);
  answer.notes = std::move(notes);
  return text;
}

/// All is worked out before anything is written, so that a stop leaves no file half done.
template <class Puzzle, class Move>
void deliver(const Arguments& arguments, const Loaded<Puzzle>& loaded, Answer<Move>& answer,
             RunMonitor& monitor) {
  auto text = std::make_shared<const std::string>(answer_text(arguments, loaded, answer, false));
  monitor.guard({"stopped before the stack and files were made, so only the answer is given",
                 [text](std::size_t) { return *text; }, grace_seconds});
  if (arguments.has("stack"))
    text = std::make_shared<const std::string>(answer_text(arguments, loaded, answer, true));
  const Files files = files_for(arguments, loaded.puzzle, answer);
  monitor.finish();
  warn(arguments, answer.warnings);
  const std::string written = write_files(arguments, files);
  if (text->empty())
    complain(fmt::format("stopped before a proof: the count is at least {}{}",
                         answer.lower_bound().value_or(0),
                         answer.count() ? fmt::format(" and at most {}", *answer.count()) : ""));
  else if (answer.unlisted && (arguments.has("count") || arguments.has("plain")))
    complain("the moves were counted, not listed, and their final order was checked");
  print_result(*text);
  print_result(written);
}

template <class Load>
ExitCode run_puzzle(const Arguments& arguments, Load load) {
  require_good_outputs(arguments);
  RunMonitor monitor(arguments);
  monitor.guard(without_a_plan(arguments, "stopped while reading", grace_seconds / 4));
  monitor.start_reading();
  auto loaded = load(arguments);
  using Move = typename decltype(loaded.puzzle)::Move;
  const Claim<Move> claim = !arguments.has("check")
                                ? Claim<Move>()
                                : read_claim(Input::file(arguments.path("check")), loaded.puzzle);
  monitor.clear_status();
  if (arguments.text("link")) {
    const std::string link =
        to_link(to_json(loaded.puzzle, {.labels = true}), arguments.path("link"));
    monitor.finish();
    print_result(printable(link) + "\n");
    return exit_solved;
  }
  monitor.guard(without_a_plan(arguments, "stopped before a plan was ready", grace_seconds));
  if (arguments.has("check")) return check_claim(arguments, loaded.puzzle, claim, monitor);
  Options options = monitor.start_work();
  options.ways = options.ways || (loaded.ways && !arguments.has("hint"));
  Answer<Move> answer = solve(loaded.puzzle, options);
  if (arguments.has("count") && options.ways && answer.minimum() && !answer.ways) {
    monitor.clear_status();
    complain(answer.notes.back());
  }
  answer.notes.insert(answer.notes.begin(), loaded.notes.begin(), loaded.notes.end());
  spell_options(answer, as_flag);
  deliver(arguments, loaded, answer, monitor);
  return exit_code_of(answer.status());
}

ExitCode list_leaflet_folds(bool as_json) {
  std::string out;
  for (const auto& fold : leaflet_folds()) {
    const std::string others = joined(
        as_json ? mapped(fold.other_names, json_string) : fold.other_names, as_json ? "," : ", ");
    out += as_json ? fmt::format(R"({{"name":{},"summary":{},"other_names":[{}]}})",
                                 json_string(fold.name), json_string(fold.summary), others)
                   : fmt::format("{:<16} {}{}", fold.name, fold.summary,
                                 others.empty() ? "" : " (also " + others + ")");
    out += '\n';
  }
  print_result(out);
  return exit_solved;
}

}  // namespace

ExitCode run_leaflet(const Arguments& arguments) {
  if (arguments.has("list")) return list_leaflet_folds(arguments.has("json"));
  if (arguments.operand(0).empty()) throw InputError("name a fold, or see them all with --list");
  return run_puzzle(arguments, load_folds);
}

ExitCode run_swaps(const Arguments& arguments) { return run_puzzle(arguments, load_swaps); }
ExitCode run_folds(const Arguments& arguments) { return run_puzzle(arguments, load_folds); }

ExitCode run_verify(const Arguments& arguments) {
  const Verification verification = std::visit(
      [&](const auto& puzzle) { return verify(puzzle, Input::file(arguments.operand(1))); },
      read_json_puzzle(Input::file(arguments.operand(0))).puzzle);
  constexpr std::array headings{"Verified. ", "Rejected. ", "", "Not verified. "};
  print_result(headings.at(static_cast<std::size_t>(verification.result)) +
               printable(verification.reason) + "\n");
  return static_cast<ExitCode>(verification.result);
}

}  // namespace fewest::cli
