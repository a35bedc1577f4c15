// What the baselines share, so that they use nothing of the library.
#pragma once

#include <fstream>
#include <string>
#include <utility>
#include <vector>

/// Spoils `image`.
inline int walk_cycles(std::vector<int>& image) {
  int cycles = 0;
  for (int start = 0; start < static_cast<int>(image.size()); ++start) {
    cycles += image[start] >= 0 ? 1 : 0;
    for (int i = start; image[i] >= 0;) i = std::exchange(image[i], -1);
  }
  return cycles;
}

/// Reads the symmetric pattern files that the benchmarks write.
inline std::vector<std::vector<int>> read_graph_file(const char* path) {
  std::ifstream file(path);
  std::string banner;
  std::getline(file, banner);
  int vertices = 0;
  int edges = 0;
  file >> vertices >> vertices >> edges;
  std::vector<std::vector<int>> graph(vertices);
  for (int a = 0, b = 0; file >> a >> b;) {
    graph[a - 1].push_back(b - 1);
    graph[b - 1].push_back(a - 1);
  }
  return graph;
}
