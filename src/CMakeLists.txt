add_library(fewest STATIC)
add_library(fewest::fewest ALIAS fewest)
set_target_properties(fewest PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_features(fewest PUBLIC cxx_std_20)
target_include_directories(fewest PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(fewest PRIVATE fmt::fmt Threads::Threads ${fewest_zlib} PkgConfig::fewest_utf8proc
                      ${fewest_pdf} pugixml::pugixml PkgConfig::fewest_clp
                      PkgConfig::fewest_qr PkgConfig::fewest_zip)

file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(fewest_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
fewest_configure(fewest_headers)
target_link_libraries(fewest_headers PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(fewest_headers PRIVATE core/common.hpp <atomic> <chrono> <condition_variable> <future>
                          <nlohmann/json.hpp>)

fewest_layer(core USES PkgConfig::fewest_utf8proc FastFloat::fast_float)
fewest_layer(rules)
fewest_layer(io SEES rules USES pugixml::pugixml ${fewest_zlib} PkgConfig::fewest_zip
             LIGHT "_file|foreign|options|swap_|/(answer|choices|halves|judge|margins|drawing|cp|fold|svg|gml|graphml|pajek)")
if(TARGET fewest_traces)
  fewest_layer(algo USES fewest_traces PkgConfig::fewest_clp)
  target_sources(fewest PRIVATE $<TARGET_OBJECTS:fewest_traces>)
else()
  fewest_layer(algo USES fewest::nauty PkgConfig::fewest_clp)
  target_link_libraries(fewest PRIVATE fewest::nauty)
endif()
set_source_files_properties(algo/automorphisms.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
fewest_layer(solve SEES rules algo)
fewest_layer(verify)
fewest_layer(prove SEES algo verify)
fewest_layer(render SEES rules verify USES PkgConfig::fewest_qr
             LIGHT "print/|worksheet/|canvas|fold_file|_sheet|_figure|looks|page|scene|statement")
include(../cmake/EmbedPage.cmake)
fewest_embed_page(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_sources(fewest_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
fewest_layer(tools SEES rules algo solve verify io render USES Boost::headers ${fewest_pdf}
             LIGHT "contest/|leaflet/")
include(../cmake/EmbedKit.cmake)
fewest_embed_kit(${CMAKE_CURRENT_BINARY_DIR}/kit_files.cpp)
target_sources(fewest_tools PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/kit_files.cpp)
set_source_files_properties(tools/leaflet/qpdf_pages.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -std=c++17)
# Boost 1.74 would use std::unary_function, which libc++ no longer has.
set_source_files_properties(tools/count/natural.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS BOOST_NO_CXX98_FUNCTION_BASE=)
fewest_layer(api SEES rules io solve verify prove tools render USES ${fewest_zlib}
             LIGHT "add_ways|best_fit|call|generate_set|link|option_table|posing|settings|target_list|verify_file|worksheet")
target_compile_definitions(fewest_api PRIVATE FEWEST_VERSION="${PROJECT_VERSION}")
