// nauty_peer traces|list A.mtx B.mtx [ROWS]
//
// `traces` prints the seconds that Traces takes to label both graphs. `list` prints the fewest
// swaps, from nauty's generators and a walk over the whole coset. With ROWS, that many vertices
// come first and keep apart from the rest.
#include <chrono>
#include <cstdio>
#include <numeric>
#include <string_view>

#include "baseline.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
#define _Thread_local thread_local
#include <traces.h>
extern "C" {
#include <naugroup.h>
}

namespace {

struct Labelled {
  std::vector<std::size_t> starts;
  std::vector<int> degrees, neighbours, order, cells, orbits;
  sparsegraph input{};
  sparsegraph canonical{};

  Labelled(const char* path, int rows) {
    for (const std::vector<int>& list : read_graph_file(path)) {
      starts.push_back(neighbours.size());
      degrees.push_back(static_cast<int>(list.size()));
      neighbours.insert(neighbours.end(), list.begin(), list.end());
    }
    order = orbits = cells = std::vector(degrees.size(), 1);
    std::iota(order.begin(), order.end(), 0);
    cells.back() = 0;
    if (rows > 0) cells[rows - 1] = 0;
    input = {neighbours.size(),
             starts.data(),
             static_cast<int>(degrees.size()),
             degrees.data(),
             neighbours.data(),
             nullptr,
             starts.size(),
             degrees.size(),
             neighbours.size(),
             0};
  }

  void run_traces() {
    DEFAULTOPTIONS_TRACES(options);
    options.getcanon = TRUE;
    options.defaultptn = FALSE;
    TracesStats stats;
    Traces(&input, order.data(), cells.data(), orbits.data(), &options, &stats, &canonical);
  }

  void run_nauty(bool keep_group) {
    DEFAULTOPTIONS_SPARSEGRAPH(options);
    options.getcanon = TRUE;
    options.defaultptn = FALSE;
    options.userautomproc = keep_group ? groupautomproc : nullptr;
    options.userlevelproc = keep_group ? grouplevelproc : nullptr;
    statsblk stats;
    sparsenauty(&input, order.data(), cells.data(), orbits.data(), &options, &stats, &canonical);
  }
};

// nauty's callback takes no context.
std::vector<int> first_mapping;
std::vector<int> product;
int most_cycles = 0;

void count_cycles(int* symmetry, int n) {  // NOLINT(readability-non-const-parameter)
  for (int i = 0; i < n; ++i) product[i] = symmetry[first_mapping[i]];
  most_cycles = std::max(most_cycles, walk_cycles(product));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  const int rows = argc > 4 ? std::stoi(argv[4]) : 0;
  Labelled source(argv[2], rows);
  Labelled target(argv[3], rows);
  if (std::string_view(argv[1]) == "traces") {
    const auto start = std::chrono::steady_clock::now();
    source.run_traces();
    target.run_traces();
    std::printf("%f\n",
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    return 0;
  }
  source.run_nauty(false);
  target.run_nauty(true);
  first_mapping = product = source.order;
  for (std::size_t i = 0; i < product.size(); ++i) first_mapping[source.order[i]] = target.order[i];
  grouprec* group = groupptr(FALSE);
  makecosetreps(group);
  allgroup(group, count_cycles);
  std::printf("%zu\n", product.size() - most_cycles);
}
