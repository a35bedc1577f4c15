#include <csignal>
#include <new>
#include <system_error>

#include "commands.hpp"
#include "output.hpp"

namespace fewest::cli {
namespace {

/// By the bits of `fewest::verb`.
constexpr std::array runs{run_swaps,    run_folds, run_leaflet, run_generate,
                          run_generate, run_judge, run_batch,   run_verify};

ExitCode run_and_report(int argc, char** argv) {
  // To testlib, 2 would blame the contestant for whatever went wrong here.
  const bool is_judge = argc > 1 && std::string_view(argv[1]) == "judge";
  const auto failure = [&](ExitCode code) {
    return is_judge && code != exit_solved ? exit_faulty_test : code;
  };
  std::string subject;
  try {
    const auto parsed = parse_arguments(argc, argv);
    if (const auto* code = std::get_if<ExitCode>(&parsed)) return failure(*code);
    const auto& arguments = std::get<Arguments>(parsed);
    if (!main_input(arguments).empty()) subject = display_name(main_input(arguments)) + ": ";
    return runs.at(std::countr_zero(arguments.command))(arguments);
  } catch (const ClosedPipe&) {
    return exit_stopped;
  } catch (const InputError& error) {
    complain(error.file().empty() && !subject.empty()
                 ? error.in(subject.substr(0, subject.size() - 2))
                 : error);
  } catch (const OutputError& error) {
    complain(error.what());
  } catch (const std::bad_alloc&) {
    complain(subject + "out of memory");
  } catch (const std::system_error& error) {
    complain(subject + "out of memory or threads: " + error.what());
  } catch (const std::exception& error) {
    complain(subject + "internal error, please report it with this input: " + error.what());
    return failure(exit_internal_error);
  }
  return failure(exit_bad_input);
}

}  // namespace
}  // namespace fewest::cli

int main(int argc, char** argv) {
  // Both would end the program in silence; as failed writes they can be told apart and cleaned up.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return fewest::cli::run_and_report(argc, argv);
}
