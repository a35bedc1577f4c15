
#include <getopt.h>

#include <deque>
#include <fewest/solve.hpp>

#include "commands.hpp"
#include "output.hpp"

namespace fewest::cli {
namespace {

[[noreturn]] void misuse(const std::string& cause) { throw InputError(cause + " (see --help)"); }

/// A leaflet is a sheet to fold, so it also takes what can be asked of one.
bool takes(const Command& command, const OptionRow& row) {
  const bool asks_of_a_sheet = (row.verbs & verb::folds) != 0 &&
                               (row.task.starts_with("Choose") || row.task.starts_with("Draw") ||
                                row.task == "Ask another question");
  return row.use != OptionRow::Use::library_only &&
         ((row.verbs & command.verb) != 0 || (command.verb == verb::leaflet && asks_of_a_sheet));
}

void take(const OptionRow& row, std::string_view value, Arguments& arguments) {
  if (row.type > OptionRow::Type::yes_or_no && row.type != OptionRow::Type::list &&
      arguments.has(row.name))
    misuse(as_flag(row.name, "") + " is given twice");
  const bool has_commas = row.type == OptionRow::Type::list && row.takes.ends_with(",...");
  for (std::size_t comma = 0; has_commas && (comma = value.find(',')) != nowhere;
       value.remove_prefix(comma + 1))
    arguments.set(row.name, value.substr(0, comma));
  arguments.set(row.name, value);
}

/// False where help was asked for.
bool read_options(const Command& command, std::span<char*> words, Arguments& arguments) {
  // getopt's own codes are characters.
  constexpr int first_code = 256;
  std::deque<std::string> flags;
  std::vector<std::pair<const OptionRow*, bool>> meanings;
  std::vector<option> options{{"help", no_argument, nullptr, 'h'}};
  for (const OptionRow& row : option_table())
    for (const bool is_opposite : {false, true}) {
      if (!takes(command, row) || (is_opposite && row.type != OptionRow::Type::yes_or_no)) continue;
      const char* flag =
          flags.emplace_back(as_flag(row.name, is_opposite ? "false" : "").substr(2)).c_str();
      const int value = row.type > OptionRow::Type::yes_or_no ? required_argument
                        : is_opposite                         ? no_argument
                                                              : optional_argument;
      options.push_back({flag, value, nullptr, first_code + static_cast<int>(meanings.size())});
      meanings.emplace_back(&row, is_opposite);
    }
  options.emplace_back();
  opterr = 0;
  const int count = static_cast<int>(words.size());
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started
  for (int code = 0;
       (code = getopt_long(count, words.data(), "-:h", options.data(), nullptr)) != -1;) {
    const std::string word = words[static_cast<std::size_t>(std::max(optind - 1, 1))];
    if (code == 'h') return false;
    if (code == ':') misuse(word + " needs a value");
    if (code == '?') {
      const auto near =
          near_names(word.substr(word.starts_with("--") ? 2 : 0), {flags.begin(), flags.end()});
      misuse(in_quotes(word) + " is not an option of " + std::string(command.name) +
             (near.empty() ? "" : "; is --" + near[0] + " meant?"));
    }
    if (code == 1) {
      arguments.operands.emplace_back(optarg);
      continue;
    }
    const auto [row, is_opposite] = meanings.at(static_cast<std::size_t>(code - first_code));
    take(*row, is_opposite ? "false" : optarg ? optarg : "", arguments);
  }
  arguments.operands.insert(arguments.operands.end(), words.begin() + optind, words.end());
  return true;
}

std::string to_compare(const std::vector<std::string>& words) {
  return "; to compare two files, run: fewest swaps " + printable(words.end()[-2]) + " --to " +
         printable(words.back());
}

/// For words that start with no command.
std::string guess_at(const std::vector<std::string>& words) {
  std::vector<std::string> names;
  for (const Command& command : commands()) names.emplace_back(command.name);
  if (const auto near = near_names(words[0], names); !near.empty())
    return "; is " + near[0] + " meant?";
  const bool has_options =
      any_of(words, [](const std::string& word) { return word.starts_with("--"); });
  return words.size() < 2 || words.size() > 3 || has_options || words[0] == "generate"
             ? ""
             : to_compare(words);
}

void require_operands(const Command& command, const Arguments& arguments) {
  std::size_t given = arguments.operands.size();
  for (std::string_view rest = command.operands; !rest.empty(); given -= given > 0 ? 1 : 0)
    if (const std::string_view operand = take_word(rest); given == 0 && !operand.starts_with('['))
      misuse(std::string(operand) + " is missing");
  if (given > 0)
    misuse(in_quotes(arguments.operands.back()) + " is one word too many" +
           (command.verb == verb::swaps && !arguments.has("to") ? to_compare(arguments.operands)
                                                                : ""));
}

void require_sense(const Arguments& arguments) {
  constexpr auto exclusions = std::to_array<std::pair<const char*, std::string_view>>({
      {"count", "json plain check hint link plans any stack"},
      {"plain", "json check hint link ways plans stack"},
      {"link", "json check hint draw output template impose checklist save_puzzle"},
      {"check", "hint ways plans any output"},
      {"hint", "ways plans any stack"},
      {"pair", "to"},
  });
  for (auto [name, others] : exclusions)
    while (!others.empty())
      if (const std::string_view other = take_word(others);
          arguments.has(name) && arguments.has(other))
        misuse(as_flag(name, "") + " excludes " + as_flag(other, ""));
  const bool prints_a_link = arguments.command <= verb::leaflet && arguments.has("link");
  if (prints_a_link && (arguments.has("ways") || arguments.has("plans")))
    misuse("--link excludes --ways and --plans");
  constexpr auto needs = std::to_array<std::array<const char*, 3>>({
      {"puzzle_only", "draw"},
      {"title", "worksheet", "package"},
      {"link", "worksheet"},
      {"impose", "output"},
      {"bleed", "template", "impose"},
      {"safe", "template", "impose"},
      {"marks", "template", "impose"},
  });
  for (const auto [name, needed, other] : needs)
    if (arguments.has(name) && !arguments.has(needed) && !(other && arguments.has(other)) &&
        !(prints_a_link && name[0] == 'l'))
      misuse(as_flag(name, "") + " requires " + as_flag(needed, "") +
             (other ? " or " + as_flag(other, "") : ""));
  if (arguments.count("threads") == 0U) misuse("--threads needs a number from 1 up");
  if (arguments.command == verb::generate_swaps && !arguments.has("to") &&
      !arguments.has("targets"))
    misuse("--to is required, or --targets");
  if (arguments.has("list") && !arguments.operands.empty()) misuse("--list excludes FOLD");
}

}  // namespace

std::variant<Arguments, ExitCode> parse_arguments(int argc, char** argv) {
  const std::span words(argv, static_cast<std::size_t>(argc));
  const auto word = [&](std::size_t i) { return std::string(i < words.size() ? words[i] : ""); };
  const std::size_t depth = word(1) == "generate" ? 2 : 1;
  const auto command =
      std::ranges::find(commands(), depth == 1 ? word(1) : word(1) + " " + word(2), &Command::name);
  if (command == commands().end()) {
    const std::string help = overview(depth == 1 ? "" : word(1));
    if (word(1) == "--about") {
      print_result(call("about", {}).text + "\n");
      return exit_solved;
    }
    if (word(1) == "--complete") {
      print_result(joined(completions({words.begin() + 2, words.end()}), "\n") + "\n");
      return exit_solved;
    }
    if (word(depth).empty()) {
      print_aside(help);
      return exit_bad_input;
    }
    if (word(depth) != "--help" && word(depth) != "-h" && word(1) != "--version")
      misuse(in_quotes(word(depth)) + " is not a command" +
             guess_at({words.begin() + 1, words.end()}));
    print_result(word(1) == "--version" ? "fewest " + std::string(version()) + "\n" : help);
    return exit_solved;
  }
  Arguments arguments;
  arguments.command = command->verb;
  if (!read_options(*command, words.subspan(depth), arguments)) {
    print_result(help_for(*command));
    return exit_solved;
  }
  require_operands(*command, arguments);
  require_sense(arguments);
  return arguments;
}

}  // namespace fewest::cli
