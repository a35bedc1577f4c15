# Writes `output`, a source file that holds the page's markup, style and script. The script's
# modules become one, in the order of their imports, since a page on file:// cannot import.
function(fewest_embed_page output)
  set(folder ${PROJECT_SOURCE_DIR}/web)
  set(script "")
  foreach(module IN ITEMS swap_rules fold_rules shapes swap_game fold_scene fold_game app)
    file(READ ${folder}/${module}.js text)
    string(REGEX REPLACE "(^|\n)import [^;]*;" "" text "${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND script "${text}")
  endforeach()
  file(READ ${folder}/page.html markup)
  file(READ ${folder}/page.css style)
  file(GLOB files ${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "show/page/page_files.hpp"
std::string_view fewest::page_markup() { return R"embedded(@markup@)embedded"; }
std::string_view fewest::page_style() { return R"embedded(@style@)embedded"; }
std::string_view fewest::page_script() { return R"embedded(@script@)embedded"; }
]])
endfunction()
