file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fewest_program ${sources})
fewest_configure(fewest_program)
set_target_properties(fewest_program PROPERTIES OUTPUT_NAME fewest UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(fewest_program PRIVATE fewest::fewest fmt::fmt)

add_custom_command(TARGET fewest_program POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:fewest_program>
                           -DOUTPUT=${PROJECT_BINARY_DIR}/fewest.1
                           -P ${PROJECT_SOURCE_DIR}/cmake/WriteManPage.cmake)
