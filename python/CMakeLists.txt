find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_core NO_EXTRAS module.cpp)
fewest_configure(_core)
target_link_libraries(_core PRIVATE fewest::fewest)
install(TARGETS _core LIBRARY DESTINATION fewest)

if(SKBUILD)
  install(TARGETS fewest_program RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
  install(FILES ${FEWEST_LICENCES} DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
endif()
