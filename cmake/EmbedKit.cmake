# Writes `output`, a source file that holds the text of each header of the contest kit. A package's
# programs are each one file, so the lines that tie the headers together are left out.
function(fewest_embed_kit output)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/tools/contest/kit/*.hpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(branches "")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    file(READ ${file} text)
    string(REGEX REPLACE "#pragma once\n|#include \"[^\n]*\n\n" "" text "${text}")
    string(APPEND branches "  if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "tools/contest/kit_files.hpp"
std::string_view fewest::kit_file(std::string_view name) {
@branches@  return {};
}
]])
endfunction()
