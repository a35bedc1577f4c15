if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The last three switch off passes that take a tenth of the build, and make no run faster.
  set(fewest_flags -fno-semantic-interposition -fno-schedule-insns2 -fno-ipa-icf -fno-ipa-cp-clone)
  # Where g++ 12 vectorises a loop that indexes an array by a comparison, it can take true for -1 and
  # read the wrong memory.
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    list(APPEND fewest_flags -fno-tree-loop-vectorize)
  endif()
  if(CMAKE_BUILD_TYPE STREQUAL "Release")
    set(fewest_light_flags -Og)
  endif()
  # GCC 12 reports faults inside std::string and std::optional that cannot happen.
  set(fewest_false_alarms -Wno-restrict -Wno-array-bounds -Wno-stringop-overflow -Wno-maybe-uninitialized)
else()
  # Clang reports a deprecated call inside libstdc++ 12's stable_sort.
  set(fewest_false_alarms -Wno-deprecated-declarations)
endif()
if(FEWEST_WARNINGS_AS_ERRORS)
  list(APPEND fewest_flags -Wall -Wextra -Wpedantic -Wshadow -Werror)
endif()

# The language level, flags and include paths of every target of ours.
function(fewest_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE ${fewest_flags} ${fewest_false_alarms})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Most of a file's time goes on the standard headers. So a target's files are compiled as one, and with
# GCC, which lets other flags share them, the headers are compiled once for all targets.
function(fewest_compile_as_one target)
  fewest_configure(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${target} PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_precompile_headers(${target} REUSE_FROM fewest_headers)
    target_compile_options(${target} PRIVATE -fPIC)
    # g++ 13 shares them only at one level of optimisation, and else reads them anew.
    set_target_properties(${target} PROPERTIES PCH_WARN_INVALID OFF)
  endif()
endfunction()

# One folder of src/. It may include its own headers and those of the folders after SEES; any
# other include is an error, which keeps data flowing one way. Files that match LIGHT do little of
# any run's work, and are compiled in half the time for being only lightly optimised.
function(fewest_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "LIGHT" "SEES;USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${name}/*.hpp)
  list(JOIN layer_SEES "|" seen)
  foreach(file IN LISTS sources headers)
    file(STRINGS ${file} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "\"(${name}|core|${seen})/")
    if(includes)
      message(FATAL_ERROR "${file} reaches outside its layer: ${includes}")
    endif()
  endforeach()
  set(light "")
  if(layer_LIGHT AND fewest_light_flags)
    set(light ${sources})
    list(FILTER light INCLUDE REGEX ${layer_LIGHT})
    list(FILTER sources EXCLUDE REGEX ${layer_LIGHT})
  endif()
  foreach(part IN ITEMS sources light)
    string(REPLACE _sources "" target fewest_${name}_${part})
    if(${part})
      add_library(${target} OBJECT ${${part}})
      fewest_compile_as_one(${target})
      target_link_libraries(${target} PRIVATE ${layer_USES})
      target_sources(fewest PRIVATE $<TARGET_OBJECTS:${target}>)
    endif()
  endforeach()
  if(light)
    target_compile_options(fewest_${name}_light PRIVATE ${fewest_light_flags})
  endif()
endfunction()
