find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fewest_program ${sources})
fewest_configure(fewest_program)
set_target_properties(fewest_program PROPERTIES OUTPUT_NAME fewest
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(fewest_program PRIVATE fewest::fewest CLI11::CLI11 fmt::fmt)
# Parsing options is never hot, and CLI11 takes three times as long to compile when optimised.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)

add_custom_command(TARGET fewest_program POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:fewest_program>
                           -DOUTPUT=${PROJECT_BINARY_DIR}/fewest.1
                           -P ${PROJECT_SOURCE_DIR}/cmake/WriteManPage.cmake)
