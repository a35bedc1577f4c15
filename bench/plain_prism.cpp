// plain_prism GRAPH.mtx: the count, from a plain walk over all 2n symmetries.
#include <cstdio>

#include "baseline.hpp"
#include "textbook.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::printf("%d\n", textbook::prism(read_graph_file(argv[1])));
}
