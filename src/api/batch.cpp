
#include <fewest/advice.hpp>
#include <fewest/batch.hpp>
#include <fewest/show.hpp>
#include <fewest/solve.hpp>
#include <fewest/worksheet.hpp>

#include "api/ordered_output.hpp"
#include "core/json_text.hpp"
#include "core/parallel.hpp"
#include "io/json_puzzle.hpp"
#include "io/source.hpp"
#include "render/json.hpp"

namespace fewest {
namespace {

std::string as_json_field(std::string_view name, std::string_view value) {
  if (value.empty()) value = "true";
  const bool is_bare = value == "true" || value == "false" || parse_real(value);
  return fmt::format(R"("{}": {})", name, is_bare ? std::string(value) : json_string(value));
}

class Batch {
 public:
  Batch(const Input& input, const std::function<void(std::string_view)>& write,
        const Options& options, Worksheet* worksheet)
      : options_(options),
        worksheet_(worksheet),
        threads_(thread_count(options.threads)),
        output_(write),
        source_(input, [this] { return must_end(); }) {}

  BatchSummary run() {
    // A worksheet takes its puzzles one at a time, in order.
    run_workers(worksheet_ ? 1 : threads_, [this](unsigned) {
      try {
        work();
      } catch (...) {
        output_.abandon();
        throw;
      }
    });
    output_.finish();
    if (unreadable_) std::rethrow_exception(unreadable_);
    return {taken_, errors_, stopped_, warned_, first_error_.second};
  }

 private:
  struct Job {
    std::string text;
    std::size_t line = 0;
    std::size_t number = 0;
  };

  [[nodiscard]] bool must_end() const {
    return output_.is_abandoned() || (options_.should_stop && options_.should_stop());
  }

  bool take(Job& job) {
    const std::scoped_lock lock(input_mutex_);
    try {
      // A stop can end the input in the middle of a line, which is then not a bad puzzle.
      if (unreadable_ || (job.line = source_.next_line(job.text)) == 0 || must_end()) return false;
    } catch (const InputError&) {
      // The puzzles that were read before the damage still get their answers.
      unreadable_ = std::current_exception();
      return false;
    }
    job.number = taken_++;
    return true;
  }

  void work() {
    Options options = options_;
    options.on_progress = nullptr;
    options.should_stop = [this] { return must_end(); };
    for (Job job; take(job);) {
      // A puzzle that runs alone, as the last hard one does, may have every thread.
      options.threads = std::max(1U, threads_ / ++running_);
      std::string text = answer(job, options);
      --running_;
      text += '\n';
      output_.put(job.number, std::move(text));
    }
  }

  std::string answer(Job& job, Options options) {
    ShowOptions show;
    std::string cause;
    try {
      const Document root = parse_json(as_text(std::move(job.text)));
      show.id = id_of(*root);
      options.ways = options.ways || is_on(*root, "ways");
      return std::visit(
          [&](const auto& puzzle) {
            auto found = worksheet_ ? worksheet_->add(puzzle, options) : solve(puzzle, options);
            spell_options(found, as_json_field);
            if (!found.warnings.empty()) ++warned_;
            if (found.status() == Status::stopped) ++stopped_;
            return to_json(puzzle, found, show);
          },
          puzzle_in(*root));
    } catch (const InputError& error) {
      constexpr std::string_view own_first_line = "line 1, ";
      cause = spell_options(error.what(), as_json_field);
      if (cause.starts_with(own_first_line)) cause.erase(0, own_first_line.size());
    } catch (const std::bad_alloc&) {
      cause = "out of memory";
    }
    const std::pair error(job.line, fmt::format("line {}: {}", job.line, cause));
    const std::scoped_lock lock(errors_mutex_);
    if (errors_++ == 0 || error < first_error_) first_error_ = error;
    return error_json(error.second, show.id);
  }

  const Options& options_;
  Worksheet* worksheet_;
  unsigned threads_;
  OrderedOutput output_;
  std::mutex input_mutex_;
  Source source_;
  std::size_t taken_ = 0;
  std::exception_ptr unreadable_;
  std::atomic<unsigned> running_ = 0;
  std::mutex errors_mutex_;
  std::size_t errors_ = 0;
  /// Its line and message.
  std::pair<std::size_t, std::string> first_error_;
  std::atomic<std::size_t> stopped_ = 0;
  std::atomic<std::size_t> warned_ = 0;
};

BatchSummary answer_lines(const Input& input, const std::function<void(std::string_view)>& write,
                          const Options& options, Worksheet* worksheet) {
  return with_file_name(input, [&] { return Batch(input, write, options, worksheet).run(); });
}

}  // namespace

BatchSummary solve_batch(const Input& input, const std::function<void(std::string_view)>& write,
                         const Options& options) {
  return answer_lines(input, write, options, nullptr);
}

BatchSummary solve_batch_into(Worksheet& worksheet, const Input& input,
                              const std::function<void(std::string_view)>& write,
                              const Options& options) {
  return answer_lines(input, write, options, &worksheet);
}

}  // namespace fewest
