cmake_minimum_required(VERSION 3.25)
project(fewest VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Provably fewest swaps and folds for grid puzzles")

option(FEWEST_BUILD_PROGRAM "Build the fewest command" ${PROJECT_IS_TOP_LEVEL})
option(FEWEST_BUILD_TESTS "Build the tests" OFF)
option(FEWEST_BUILD_BENCHMARKS "Build the baselines that the benchmarks run" OFF)
option(FEWEST_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(src)
if(FEWEST_BUILD_PROGRAM)
  add_subdirectory(cli)
endif()
if(FEWEST_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(FEWEST_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
