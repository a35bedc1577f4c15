// Traces has one way to be stopped, `nauty_kill_request`. All threads share it, so it would end the
// calls of other solves too, and a call that it ends frees none of its search tree. So a call that
// may take long runs in a child process, which can simply be ended.
#include "algo/automorphisms.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>
#include <stdexcept>
#include <string_view>

#include "algo/child_process.hpp"

// nauty's headers are C, and define many short macros: they come last, and in this file only.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
#define _Thread_local thread_local
#include <traces.h>

#if !defined(__EMSCRIPTEN__) || defined(__EMSCRIPTEN_PTHREADS__)
static_assert(HAVE_TLS, "nauty crashes on two threads unless it is configured with --enable-tls");
#endif

namespace fewest::math {
namespace {

/// What Traces's callbacks need. No exception may pass through its C frames, so they park it here.
struct TracesCall {
  const Stop& stop;
  std::vector<SparsePermutation> generators = {};
  std::exception_ptr failure = {};
  std::chrono::steady_clock::time_point last_asked = std::chrono::steady_clock::now();
  int should_end = 0;
};

/// The callbacks take no context, but a thread makes one call at a time.
thread_local TracesCall* current_call = nullptr;

// NOLINTNEXTLINE(readability-non-const-parameter)
void keep_generator(int /*count*/, int* images, int vertices) noexcept {
  if (current_call->failure) return;
  try {
    SparsePermutation& generator = current_call->generators.emplace_back();
    for (int vertex = 0; vertex < vertices; ++vertex)
      if (images[vertex] != vertex) generator.emplace_back(vertex, images[vertex]);
  } catch (...) {
    current_call->failure = std::current_exception();
  }
}

/// Traces 2.8.6 has shortcuts for vertices of degree 1 and 2 that can give isomorphic coloured
/// graphs different canonical forms. So every vertex of low degree is joined to a clique of new
/// vertices, each of its own colour, which changes neither the symmetries nor what is isomorphic.
SimpleGraph without_low_degrees(SimpleGraph simple) {
  constexpr int least_degree = 3;
  const auto n = static_cast<int>(simple.colours.size());
  const auto is_low = [&](int vertex) {
    return vertex >= n || simple.starts[vertex + 1] - simple.starts[vertex] < least_degree;
  };
  std::vector<int> low;
  for (int vertex = 0; vertex <= n + least_degree; ++vertex)
    if (is_low(vertex)) low.push_back(vertex);
  if (low[0] == n) return simple;

  SimpleGraph raised{{0}, {}, std::move(simple.colours)};
  raised.neighbours.reserve(simple.neighbours.size() + low.size() * 2 * (least_degree + 1));
  for (int vertex = 0; vertex < n; ++vertex) {
    raised.neighbours.insert(raised.neighbours.end(),
                             simple.neighbours.data() + simple.starts[vertex],
                             simple.neighbours.data() + simple.starts[vertex + 1]);
    for (int added = n; is_low(vertex) && added <= n + least_degree; ++added)
      raised.neighbours.push_back(added);
    raised.starts.push_back(raised.neighbours.size());
  }
  for (int added = n; added <= n + least_degree; ++added) {
    std::ranges::remove_copy(low, std::back_inserter(raised.neighbours), added);
    raised.starts.push_back(raised.neighbours.size());
    raised.colours.push_back(std::ranges::max(raised.colours) + 1);
  }
  return raised;
}

/// On this thread. Empty if stopped, which needs a Traces built to call `fewest_traces_poll`.
std::optional<Symmetries> run_traces(SimpleGraph given, const Stop& stop) {
  const std::size_t given_vertices = given.colours.size();
  SimpleGraph simple = without_low_degrees(std::move(given));
  const std::size_t n = simple.colours.size();
  Symmetries result{std::vector<int>(n), {}, 0};
  std::vector<int> degrees(n);
  std::vector<int> cell_goes_on(n, 1);
  std::vector<int> orbits(n);
  std::vector<std::size_t> next_place(n + 1);
  for (const std::uint32_t colour : simple.colours) ++next_place[colour + 1];
  std::partial_sum(next_place.begin(), next_place.end(), next_place.begin());
  for (std::size_t vertex = 0; vertex < n; ++vertex) {
    degrees[vertex] = static_cast<int>(simple.starts[vertex + 1] - simple.starts[vertex]);
    cell_goes_on[next_place[vertex + 1] - 1] = 0;
  }
  for (std::size_t vertex = 0; vertex < n; ++vertex)
    result.canonical_order[next_place[simple.colours[vertex]]++] = static_cast<int>(vertex);

  sparsegraph input{};
  input.nv = static_cast<int>(n);
  input.nde = simple.neighbours.size();
  simple.neighbours.push_back(0);
  input.v = simple.starts.data();
  input.d = degrees.data();
  input.e = simple.neighbours.data();
  input.vlen = input.dlen = n;
  input.elen = simple.neighbours.size();
  sparsegraph canonical{};
  DEFAULTOPTIONS_TRACES(options);
  options.getcanon = TRUE;
  options.defaultptn = FALSE;
  options.userautomproc = keep_generator;
  TracesStats stats{};
  // The state in which a new thread finds nauty's random numbers, so that results repeat exactly.
  constexpr long first_seed = 314159;
  ran_init(first_seed);
  TracesCall call{stop};
  current_call = &call;
  Traces(&input, result.canonical_order.data(), cell_goes_on.data(), orbits.data(), &options,
         &stats, &canonical);
  current_call = nullptr;
  SG_FREE(canonical);
  traces_freedyn();
  schreier_freedyn();
  nausparse_freedyn();
  if (call.failure) std::rethrow_exception(call.failure);
  if (call.should_end != 0) return std::nullopt;
  if (stats.errstatus != 0) throw std::logic_error("Traces reported an error");
  result.generators = std::move(call.generators);
  result.canonical_order.resize(given_vertices);
  result.log_order =
      std::log(static_cast<long double>(stats.grpsize1)) + stats.grpsize2 * std::log(10.0L);
  return result;
}

/// As they lie in memory, since only a copy of this process reads them.
std::string to_bytes(const Symmetries& symmetries) {
  std::string bytes;
  const auto put = [&](const auto* items, std::size_t count) {
    bytes.append(reinterpret_cast<const char*>(items), count * sizeof *items);
  };
  const auto put_list = [&](const auto& list) {
    const std::size_t size = list.size();
    put(&size, 1);
    put(list.data(), size);
  };
  put(&symmetries.log_order, 1);
  put_list(symmetries.canonical_order);
  for (const SparsePermutation& generator : symmetries.generators) put_list(generator);
  return bytes;
}

Symmetries from_bytes(std::string_view bytes) {
  const auto take = [&](auto* items, std::size_t count) {
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(items), count * sizeof *items));
  };
  const auto take_list = [&](auto& list) {
    std::size_t size = 0;
    take(&size, 1);
    list.resize(size);
    take(list.data(), size);
  };
  Symmetries symmetries;
  take(&symmetries.log_order, 1);
  take_list(symmetries.canonical_order);
  while (!bytes.empty()) take_list(symmetries.generators.emplace_back());
  return symmetries;
}

/// One graph's labelling: under way in a child process, or else done by `finish` on its thread.
class Labelling {
 public:
  explicit Labelling(SimpleGraph simple) : simple_(std::move(simple)) {
    // Up to here Traces is quick even on hard graphs, and a process would cost more than most.
    constexpr std::size_t most_vertices_in_place = 300;
    if (simple_.colours.size() <= most_vertices_in_place) return;
    child_ = ChildProcess::start([this] {
      const std::optional<Symmetries> found = run_traces(std::move(simple_), [] { return false; });
      if (!found) throw std::logic_error("Traces stopped unasked");
      return to_bytes(*found);
    });
    if (child_) simple_ = {};
  }

  std::optional<Symmetries> finish(const Stop& stop) {
    if (!child_) return run_traces(std::move(simple_), stop);
    const std::optional<std::string> bytes = child_->wait(stop);
    return bytes ? std::optional(from_bytes(*bytes)) : std::nullopt;
  }

 private:
  SimpleGraph simple_;
  std::unique_ptr<ChildProcess> child_;
};

}  // namespace

/// For builds with no processes, which compile traces.c themselves. Given
/// `-D'nauty_kill_request=(*fewest_traces_poll())'`, that file calls this wherever it would read
/// the shared flag, so each call has a flag of its own and needs no second thread to set it.
extern "C" volatile int* fewest_traces_poll() noexcept {
  constexpr std::chrono::milliseconds interval(10);
  TracesCall& call = *current_call;
  const auto now = std::chrono::steady_clock::now();
  try {
    if (now - call.last_asked >= interval) {
      call.last_asked = now;
      if (call.stop()) call.should_end = 1;
    }
  } catch (...) {
    call.failure = std::current_exception();
  }
  if (call.failure) call.should_end = 1;
  return &call.should_end;
}

std::optional<std::array<Symmetries, 2>> find_symmetries(std::array<SimpleGraph, 2> graphs,
                                                         unsigned threads, const Stop& stop) {
  std::array<std::optional<Labelling>, 2> labellings;
  std::array<Symmetries, 2> results;
  if (threads > 1) labellings[1].emplace(std::move(graphs[1]));
  for (std::size_t i = 0; i < labellings.size(); ++i) {
    std::optional<Labelling>& labelling = labellings[i];
    auto result = (labelling ? *labelling : labelling.emplace(std::move(graphs[i]))).finish(stop);
    if (!result) return std::nullopt;
    results[i] = std::move(*result);
  }
  return results;
}

}  // namespace fewest::math
