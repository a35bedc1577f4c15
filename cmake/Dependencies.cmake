# What the library links. The installed package includes this file too.
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(ZLIB REQUIRED)
# The WebAssembly build goes without it.
set(fewest_zlib ZLIB::ZLIB)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(fewest_nauty REQUIRED IMPORTED_TARGET GLOBAL nauty)
pkg_check_modules(fewest_clp REQUIRED IMPORTED_TARGET GLOBAL clp)
pkg_check_modules(fewest_utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(fewest_deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
