# For the studio and the packages: the targets that Dependencies.cmake finds on a system, built from
# the sources that scripts/studio-tools has unpacked.
enable_language(C)
find_package(Threads REQUIRED)
set(sources ${FEWEST_SOURCES})
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers}/nauty)

function(fewest_source_library name alias)
  cmake_parse_arguments(PARSE_ARGV 2 library "" "" "FILES;INCLUDES")
  add_library(${name} STATIC ${library_FILES})
  add_library(${alias} ALIAS ${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF CXX_STANDARD 14)
  target_compile_options(${name} PRIVATE -w)
  target_include_directories(${name} SYSTEM PUBLIC ${library_INCLUDES})
endfunction()

# These are only headers, so the system's own serve.
foreach(folder IN ITEMS nlohmann fast_float boost)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
add_library(system_headers INTERFACE)
target_include_directories(system_headers SYSTEM INTERFACE ${headers})
add_library(nlohmann_json::nlohmann_json ALIAS system_headers)
add_library(FastFloat::fast_float ALIAS system_headers)
add_library(Boost::headers ALIAS system_headers)

fewest_source_library(fmt fmt::fmt FILES ${sources}/fmtlib/src/format.cc
                      INCLUDES ${sources}/fmtlib/include)
fewest_source_library(pugixml pugixml::pugixml FILES ${sources}/pugixml/src/pugixml.cpp
                      INCLUDES ${sources}/pugixml/src)
fewest_source_library(utf8proc PkgConfig::fewest_utf8proc FILES ${sources}/utf8proc/utf8proc.c
                      INCLUDES ${sources}/utf8proc)
file(GLOB files ${sources}/zlib/*.c)
list(FILTER files EXCLUDE REGEX "/gz[^/]*$")
fewest_source_library(zlib fewest::zlib FILES ${files} INCLUDES ${sources}/zlib)
# libzip exports its targets, which may then link only imported ones.
add_library(ZLIB::ZLIB INTERFACE IMPORTED)
target_link_libraries(ZLIB::ZLIB INTERFACE fewest::zlib)
set(fewest_zlib ZLIB::ZLIB)
fewest_source_library(qr PkgConfig::fewest_qr FILES ${sources}/qr-code-generator/c/qrcodegen.c
                      INCLUDES ${sources}/qr-code-generator/c)

# In a browser, pdf-lib takes qpdf's place. The function keeps its settings in.
function(fewest_source_qpdf)
  set(folder ${sources}/qpdf/libqpdf)
  foreach(setting IN ITEMS USE_CRYPTO_NATIVE HAVE_INTTYPES_H HAVE_STDINT_H HAVE_FSEEKO HAVE_LOCALTIME_R
                           HAVE_RANDOM HAVE_TM_GMTOFF)
    set(${setting} 1)
  endforeach()
  set(DEFAULT_CRYPTO native)
  set(RANDOM_DEVICE /dev/urandom)
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  set(own ${PROJECT_BINARY_DIR}/qpdf-headers)
  configure_file(${folder}/qpdf/qpdf-config.h.in ${own}/qpdf/qpdf-config.h)
  # Pictures are copied and never decoded, so libjpeg is left out.
  file(CONFIGURE OUTPUT ${own}/qpdf/Pl_DCT.hh CONTENT [[
#include <qpdf/Pl_Discard.hh>
#include <stdexcept>
struct Pl_DCT : Pl_Discard {
  Pl_DCT(const char*, Pipeline*) { throw std::runtime_error("JPEG is not decoded"); }
};
]])
  file(GLOB files ${folder}/*.cc ${folder}/*.c)
  list(FILTER files EXCLUDE REGEX "/(QPDFJob|QPDFArgParser|JSONHandler|Pl_DCT|qpdf[a-z]*-c)[^/]*$|_(gnutls|openssl)\\.cc$")
  fewest_source_library(qpdf fewest::qpdf FILES ${files} INCLUDES ${own} ${sources}/qpdf/include ${folder})
  set_target_properties(qpdf PROPERTIES CXX_STANDARD 17 UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set(loners sha2.c sha2big.c BitWriter.cc QPDF_encryption.cc QPDF_optimization.cc QPDFWriter.cc)
  list(TRANSFORM loners PREPEND ${folder}/)
  set_source_files_properties(${loners} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_definitions(qpdf PRIVATE POINTERHOLDER_TRANSITION=4 QPDF_DISABLE_QTC=1)
  target_compile_options(qpdf PRIVATE -Os)
  target_link_libraries(qpdf PRIVATE ZLIB::ZLIB)
endfunction()
if(NOT EMSCRIPTEN)
  fewest_source_qpdf()
  set(fewest_pdf fewest::qpdf)
endif()

# libzip generates some of its sources, so its own build is used. The function keeps its settings in.
function(fewest_source_zip)
  set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_UNITY_BUILD OFF)
  foreach(option IN ITEMS BUILD_SHARED_LIBS BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL
                          ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_BZIP2 ENABLE_LZMA)
    set(${option} OFF)
  endforeach()
  set(ZLIB_INCLUDE_DIR ${sources}/zlib)
  set(ZLIB_LIBRARY zlib)
  add_subdirectory(${sources}/libzip libzip EXCLUDE_FROM_ALL)
  target_compile_options(zip PRIVATE -w)
  target_include_directories(zip SYSTEM INTERFACE $<BUILD_INTERFACE:${sources}/libzip/lib>)
  add_library(PkgConfig::fewest_zip ALIAS zip)
endfunction()
fewest_source_zip()

# nauty's configured headers are the system's too, but for the sizes that they take to be 8.
file(GLOB files /usr/include/nauty/*.h /usr/include/*/nauty/nauty.h)
foreach(header IN LISTS files)
  cmake_path(GET header FILENAME name)
  file(READ ${header} text)
  string(REGEX REPLACE "define SIZEOF_(LONG|POINTER) 8" "define SIZEOF_\\1 ${CMAKE_SIZEOF_VOID_P}" text "${text}")
  string(REGEX REPLACE "define HAVE_HW(LZCNT|POPCNT) 1" "define HAVE_HW\\1 0" text "${text}")
  file(WRITE ${headers}/draft.h "${text}")
  file(COPY_FILE ${headers}/draft.h ${headers}/nauty/${name} ONLY_IF_DIFFERENT)
endforeach()
include(${CMAKE_CURRENT_LIST_DIR}/NautyFromSource.cmake)
fewest_nauty_from_source(${sources}/nauty ${headers} ${headers}/nauty)

set(coin ${sources}/coinutils/CoinUtils/src ${sources}/clp/Clp/src ${sources}/clp/BuildTools/headers)
file(GLOB files ${sources}/coinutils/CoinUtils/src/Coin*.cpp ${sources}/clp/Clp/src/Clp*.cpp
     ${sources}/clp/Clp/src/Idi*.cpp)
list(FILTER files EXCLUDE REGEX
     "/(CoinAbc|CoinParam|CoinSnapshot|CoinSearchTree|ClpCholesky[MPTUW]|ClpMain|ClpSolver|Clp_C)[^/]*$")
fewest_source_library(clp PkgConfig::fewest_clp FILES ${files} INCLUDES ${coin})
target_compile_definitions(clp PUBLIC HAVE_CMATH HAVE_CFLOAT HAVE_CSTDLIB
                           PRIVATE COIN_C_FINITE=std::isfinite COIN_C_ISNAN=std::isnan)
# Its hundred files would spend most of their time on these.
target_precompile_headers(clp PRIVATE <algorithm> <cmath> <functional> <iostream> <map> <string> <vector>)
