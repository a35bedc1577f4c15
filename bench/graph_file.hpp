// The baselines' own reader, for the symmetric pattern files that the benchmarks write.
#pragma once

#include <fstream>
#include <string>
#include <vector>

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
