# An outside project that uses fewest: installed, or with FEWEST_URL from git.
cmake_minimum_required(VERSION 3.25)
project(outside CXX)

if(FEWEST_URL)
  include(FetchContent)
  FetchContent_Declare(fewest GIT_REPOSITORY ${FEWEST_URL} GIT_TAG ${FEWEST_TAG})
  FetchContent_MakeAvailable(fewest)
  if(TARGET fewest_tests)
    message(FATAL_ERROR "a dependency must not build its tests")
  endif()
else()
  find_package(fewest 0.1 REQUIRED)
endif()

add_executable(outside ${PROGRAM_SOURCE})
target_link_libraries(outside PRIVATE fewest::fewest)
