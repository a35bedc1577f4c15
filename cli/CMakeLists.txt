file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fewest_program ${sources})
fewest_compile_as_one(fewest_program)
target_compile_options(fewest_program PRIVATE ${fewest_light_flags})
set_target_properties(fewest_program PROPERTIES OUTPUT_NAME fewest RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(fewest_program PRIVATE fewest::fewest)

# Loading these as shared libraries takes longer than most puzzles do. The last two go with them.
if(NOT FEWEST_SOURCES)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES -Wl,--gc-sections,--as-needed -l:libqpdf.a -l:libjpeg.a -l:libClp.a
      -l:libCoinUtils.a -l:liblapack.a -l:libblas.a -l:libbz2.a -l:libz.a -l:libpugixml.a
      -l:libutf8proc.a -l:libgfortran.so.5 -lgnutls)
  check_cxx_source_compiles("int main() {}" FEWEST_HAS_ARCHIVES)
  if(FEWEST_HAS_ARCHIVES)
    target_link_libraries(fewest_program PRIVATE ${CMAKE_REQUIRED_LIBRARIES})
  endif()
endif()

add_custom_command(TARGET fewest_program POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:fewest_program>
                           -DOUTPUT=${PROJECT_BINARY_DIR}/fewest.1
                           -P ${PROJECT_SOURCE_DIR}/cmake/WriteManPage.cmake)
