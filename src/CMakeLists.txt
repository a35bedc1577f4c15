find_package(nlohmann_json 3.11 REQUIRED)

add_library(fewest STATIC)
add_library(fewest::fewest ALIAS fewest)
set_target_properties(fewest PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_features(fewest PUBLIC cxx_std_20)
target_include_directories(fewest PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(fewest PRIVATE fmt::fmt Threads::Threads ZLIB::ZLIB
                      pugixml::pugixml PkgConfig::fewest_nauty PkgConfig::fewest_clp)

fewest_layer(base)
fewest_layer(model)
fewest_layer(read SEES model USES nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)
fewest_layer(math USES PkgConfig::fewest_nauty PkgConfig::fewest_clp)
set_source_files_properties(math/automorphisms.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
fewest_layer(solve SEES model math)
fewest_layer(check SEES model)
fewest_layer(show SEES model check)
fewest_layer(facade SEES model read solve check show)
target_compile_definitions(fewest_facade PRIVATE FEWEST_VERSION="${PROJECT_VERSION}")
