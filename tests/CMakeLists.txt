find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp stress/*.cpp)
add_executable(fewest_tests ${sources})
fewest_configure(fewest_tests)
target_include_directories(fewest_tests PRIVATE .)
target_link_libraries(fewest_tests PRIVATE fewest::fewest GTest::gtest_main PkgConfig::fewest_zip)
set_target_properties(fewest_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(fewest_tests PRIVATE -O1)
gtest_discover_tests(fewest_tests DISCOVERY_MODE PRE_TEST)

# The users of each release. Like real ones, they see only the public headers.
file(GLOB sources CONFIGURE_DEPENDS released/*/*.cpp)
add_executable(fewest_released_tests ${sources})
set_target_properties(fewest_released_tests PROPERTIES CXX_EXTENSIONS OFF)
target_compile_definitions(fewest_released_tests PRIVATE
                           FEWEST_RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released")
target_compile_options(fewest_released_tests PRIVATE -O0)
target_link_libraries(fewest_released_tests PRIVATE fewest::fewest GTest::gtest_main)
add_test(NAME released.library COMMAND fewest_released_tests)

if(NOT FEWEST_BUILD_PROGRAM)
  return()
endif()

# The distribution's Python has the distribution's pytest, whatever else is on the path.
find_program(FEWEST_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py released/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME cli.${name} COMMAND ${FEWEST_PYTHON} -m pytest -q -rs -p no:cacheprovider ${script})
  set_tests_properties(cli.${name} PROPERTIES
                       ENVIRONMENT "FEWEST=$<TARGET_FILE:fewest_program>;PYTHONDONTWRITEBYTECODE=1"
                       SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in")
endforeach()

find_program(FEWEST_NODE NAMES node nodejs REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS web/*.test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME web.${name} COMMAND ${FEWEST_NODE} ${script})
  set_tests_properties(web.${name} PROPERTIES ENVIRONMENT "FEWEST=$<TARGET_FILE:fewest_program>")
endforeach()
