# Where g++ 12 vectorises a loop that indexes an array by a comparison, it can take true for -1 and
# read the wrong memory.
set(fewest_safe_loops "")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  set(fewest_safe_loops -fno-tree-loop-vectorize)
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

# One folder of src/. It may include its own headers and those of the folders after SEES; any
# other include is an error, which keeps data flowing one way.
function(fewest_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SEES;USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${name}/*.hpp)
  list(JOIN layer_SEES "|" seen)
  foreach(file IN LISTS sources headers)
    file(STRINGS ${file} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "\"(${name}|core|${seen})/")
    if(includes)
      message(FATAL_ERROR "${file} reaches outside its layer: ${includes}")
    endif()
  endforeach()
  add_library(fewest_${name} OBJECT ${sources})
  fewest_configure(fewest_${name})
  # Most of a file's time goes on the standard headers, which a folder then parses once.
  set_target_properties(fewest_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(fewest_${name} PRIVATE fmt::fmt ${layer_USES})
  target_sources(fewest PRIVATE $<TARGET_OBJECTS:fewest_${name}>)
endfunction()
