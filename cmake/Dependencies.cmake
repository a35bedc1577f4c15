# What the library links. The installed package includes this file too.
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(ZLIB REQUIRED)
set(fewest_zlib ZLIB::ZLIB)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(fewest_nauty REQUIRED IMPORTED_TARGET GLOBAL nauty)
# Debian's shared nauty links cliquer, which is under the GPL, while its archive gives only the parts
# in use. But the archive is not position-independent, so only a program can take it.
find_library(fewest_nauty_archive libnauty.a HINTS ${fewest_nauty_LIBRARY_DIRS})
if(NOT TARGET fewest::nauty)
  add_library(fewest::nauty INTERFACE IMPORTED GLOBAL)
  set(fewest_takes_archive
      $<AND:$<BOOL:${fewest_nauty_archive}>,$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>>)
  target_include_directories(fewest::nauty INTERFACE ${fewest_nauty_INCLUDE_DIRS})
  target_link_libraries(fewest::nauty INTERFACE
                        $<IF:${fewest_takes_archive},${fewest_nauty_archive},PkgConfig::fewest_nauty>)
endif()
pkg_check_modules(fewest_clp REQUIRED IMPORTED_TARGET GLOBAL clp)
pkg_check_modules(fewest_utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
# minizip would load sooner, but Debian 12's cannot read ZIP64, in which some programs save workbooks.
pkg_check_modules(fewest_zip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(fewest_qpdf REQUIRED IMPORTED_TARGET GLOBAL libqpdf>=11)
set(fewest_pdf PkgConfig::fewest_qpdf)
pkg_check_modules(fewest_qr REQUIRED IMPORTED_TARGET GLOBAL qrcodegen)
