// Traces ends early only when it reads `nauty_kill_request` as set. Where we compile it ourselves,
// each such read becomes a call of `fewest_traces_poll`, so every call has a flag of its own. A
// ready-made Traces has one flag for all threads, and a call that it ends by mistake starts again.
#include "algo/automorphisms.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <future>
#include <mutex>

#include "core/parallel.hpp"

// nauty's headers are C, and define many short macros: they come last, and in this file only.
// NOLINTNEXTLINE(readability-identifier-naming)
#define _Thread_local thread_local
#include <traces.h>

#if !defined(__EMSCRIPTEN__) || defined(__EMSCRIPTEN_PTHREADS__)
static_assert(HAVE_TLS, "nauty crashes on two threads unless it is configured with --enable-tls");
#endif

namespace fewest::math {
namespace {

#ifdef FEWEST_TRACES_POLLS
constexpr bool traces_polls = true;
#else
constexpr bool traces_polls = false;
#endif
constexpr std::chrono::milliseconds time_between_asks(10);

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

/// On this thread. Empty if it was ended early. `stop` is asked only where Traces polls.
std::optional<Symmetries> run_traces(SimpleGraph& simple, const Stop& stop) {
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
  input.nde = simple.starts.back();
  simple.neighbours.resize(input.nde + 1);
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
  if (call.should_end != 0 || stats.errstatus == NAUKILLED) return std::nullopt;
  if (stats.errstatus != 0) throw std::logic_error("Traces reported an error");
  result.generators = std::move(call.generators);
  result.log_order =
      std::log(static_cast<long double>(stats.grpsize1)) + stats.grpsize2 * std::log(10.0L);
  return result;
}

/// Holds the shared flag up while it lives.
class KillRequest {
 public:
  explicit KillRequest(std::atomic<bool>& is_meant) {
    const std::scoped_lock lock(mutex);
    is_meant = true;
    nauty_kill_request = nauty_kill_request + 1;
    changed.notify_all();
  }
  KillRequest(const KillRequest&) = delete;
  KillRequest& operator=(const KillRequest&) = delete;
  ~KillRequest() {
    const std::scoped_lock lock(mutex);
    nauty_kill_request = nauty_kill_request - 1;
    changed.notify_all();
  }

  /// Waits until the flag is down. False if it was raised for this call.
  static bool has_passed_by(const std::atomic<bool>& is_meant) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return is_meant || nauty_kill_request == 0; });
    return !is_meant;
  }

 private:
  static inline std::mutex mutex;
  static inline std::condition_variable changed;
};

/// Traces gets a thread of its own, so that this one can ask `stop` and raise the flag.
std::optional<Symmetries> run_traces_under_watch(SimpleGraph& simple, const Stop& stop) {
  std::atomic<bool> is_meant = false;
  const auto run = [&] {
    std::optional<Symmetries> found = run_traces(simple, stop);
    while (!found && KillRequest::has_passed_by(is_meant)) found = run_traces(simple, stop);
    return found;
  };
  // Up to here Traces is quick even on hard graphs, and a thread would cost more than most.
  constexpr std::size_t most_vertices_unwatched = 300;
  if (simple.colours.size() <= most_vertices_unwatched) return run();
  auto found = std::async(std::launch::async | std::launch::deferred, run);
  const auto end_it = [&] {
    const KillRequest request(is_meant);
    found.wait();
  };
  try {
    while (found.wait_for(time_between_asks) == std::future_status::timeout)
      if (stop()) end_it();
  } catch (...) {
    end_it();
    throw;
  }
  return found.get();
}

std::optional<Symmetries> symmetries_of(SimpleGraph given, const Stop& stop) {
  const std::size_t vertices = given.colours.size();
  SimpleGraph simple = without_low_degrees(std::move(given));
  auto found = traces_polls ? run_traces(simple, stop) : run_traces_under_watch(simple, stop);
  if (found) found->canonical_order.resize(vertices);
  return found;
}

}  // namespace

/// See cmake/NautyFromSource.cmake.
extern "C" volatile int* fewest_traces_poll() noexcept {
  TracesCall& call = *current_call;
  const auto now = std::chrono::steady_clock::now();
  try {
    if (now - call.last_asked >= time_between_asks) {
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
  constexpr std::size_t vertices_worth_a_thread = 300;
  std::array<std::optional<Symmetries>, 2> found;
  std::atomic<bool> is_stopped = false;
  parallel_for(2, graphs[0].colours.size() > vertices_worth_a_thread ? threads : 1,
               [&](std::size_t i) {
                 if (!is_stopped) found[i] = symmetries_of(std::move(graphs[i]), stop);
                 if (!found[i]) is_stopped = true;
               });
  if (!found[0] || !found[1]) return std::nullopt;
  return std::array{std::move(*found[0]), std::move(*found[1])};
}

}  // namespace fewest::math
