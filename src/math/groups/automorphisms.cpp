#include "math/groups/automorphisms.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <future>
#include <stdexcept>
#include <thread>

// nauty's headers are C, and define many short macros: they come last, and in this file only.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
#define _Thread_local thread_local
#include <traces.h>

namespace fewest::math {
namespace {

/// Traces's callback takes no context, but each call has a thread to itself.
thread_local std::vector<SparsePermutation>* found_generators = nullptr;

// NOLINTNEXTLINE(readability-non-const-parameter)
void keep_generator(int /*count*/, int* images, int vertices) {
  SparsePermutation& generator = found_generators->emplace_back();
  for (int vertex = 0; vertex < vertices; ++vertex)
    if (images[vertex] != vertex) generator.emplace_back(vertex, images[vertex]);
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

Symmetries run_traces(SimpleGraph given) {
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
  found_generators = &result.generators;
  Traces(&input, result.canonical_order.data(), cell_goes_on.data(), orbits.data(), &options,
         &stats, &canonical);
  found_generators = nullptr;
  SG_FREE(canonical);
  traces_freedyn();
  schreier_freedyn();
  nausparse_freedyn();
  if (stats.errstatus != 0) throw std::logic_error("Traces reported an error");
  result.canonical_order.resize(given_vertices);
  result.log_order =
      std::log(static_cast<long double>(stats.grpsize1)) + stats.grpsize2 * std::log(10.0L);
  return result;
}

/// A new thread also has new copies of Traces's random state, so results repeat exactly.
class Job {
 public:
  explicit Job(SimpleGraph simple) {
    std::packaged_task task(run_traces);
    result_ = task.get_future();
    thread_ = std::thread(std::move(task), std::move(simple));
  }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() {
    if (thread_.joinable()) thread_.detach();
  }

  std::optional<Symmetries> wait(const Stop& stop) {
    constexpr std::chrono::milliseconds interval(10);
    while (result_.wait_for(interval) != std::future_status::ready)
      if (stop()) return std::nullopt;
    thread_.join();
    return result_.get();
  }

 private:
  std::future<Symmetries> result_;
  std::thread thread_;
};

}  // namespace

std::optional<std::array<Symmetries, 2>> find_symmetries(std::array<SimpleGraph, 2> graphs,
                                                         unsigned threads, const Stop& stop) {
  std::array<std::optional<Job>, 2> jobs;
  std::array<Symmetries, 2> results;
  if (threads > 1) jobs[1].emplace(std::move(graphs[1]));
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    std::optional<Job>& job = jobs[i];
    auto result = (job ? *job : job.emplace(std::move(graphs[i]))).wait(stop);
    if (!result) return std::nullopt;
    results[i] = std::move(*result);
  }
  return results;
}

}  // namespace fewest::math
