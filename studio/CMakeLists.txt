file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(fewest_engine ${sources})
fewest_configure(fewest_engine)
set_target_properties(fewest_engine PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(fewest_engine PRIVATE fewest::fewest fmt::fmt embind)
# These take a small part of any call's time, and a large part of the page.
foreach(target IN ITEMS fewest_api fewest_engine fewest_io fewest_render fewest_tools pugixml zip)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
# At -O2 the link would need a newer Binaryen than conda-forge pairs with this Emscripten.
target_link_options(fewest_engine PRIVATE -O1 -g0 -Wl,--strip-all,--compress-relocations
                    -sMODULARIZE -sENVIRONMENT=web,worker
                    -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                    -sASSERTIONS=0 -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB)
