# Where g++ 12 vectorises a loop that indexes an array by a comparison, it can take true for -1 and
# read the wrong memory.
set(fewest_safe_loops "")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  set(fewest_safe_loops -fno-tree-loop-vectorize)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set(fewest_light_flags -Og)
endif()

# The language level, warnings and include paths of every target of ours.
function(fewest_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow ${fewest_safe_loops}
                         $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
                         # GCC 12 reports faults inside std::string and std::optional that cannot happen.
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized>
                         # Clang reports a deprecated call inside libstdc++ 12's stable_sort.
                         $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
                         $<$<BOOL:${FEWEST_WARNINGS_AS_ERRORS}>:-Werror>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Most of a file's time goes on the standard headers. So a target's files are compiled as one, and with
# GCC, which lets other flags share them, the headers are compiled once for all targets.
function(fewest_compile_as_one target)
  fewest_configure(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_precompile_headers(${target} REUSE_FROM fewest_headers)
    target_compile_options(${target} PRIVATE -fPIC)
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
