# Writes `output`, a source file that holds the page's style and script. The script's
# modules become one, in the order of their imports, since a page on file:// cannot import.
function(fewest_embed_page output)
  set(folder ${PROJECT_SOURCE_DIR}/web)
  set(script "")
  foreach(module IN ITEMS geometry looks dom swap_rules swap_handles swap_frame tiles swap_picture
                          graph_picture swap_game fold_rules fold_layers fold_order fold_print fold_tabs
                          fold_picture fold_game stage watch play player levels app)
    file(READ ${folder}/${module}.js text)
    string(REGEX REPLACE "(^|\n)import [^;]*;" "" text "${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND script "${text}")
  endforeach()
  set(style "")
  foreach(sheet IN ITEMS theme player page)
    file(READ ${folder}/${sheet}.css text)
    string(APPEND style "${text}")
  endforeach()
  file(GLOB files ${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "render/page_files.hpp"
// Longer than the standard promises, but not than GCC and Clang take.
#pragma GCC diagnostic ignored "-Woverlength-strings"
std::string_view fewest::page_style() { return R"embedded(@style@)embedded"; }
std::string_view fewest::page_script() { return R"embedded(@script@)embedded"; }
]])
endfunction()
