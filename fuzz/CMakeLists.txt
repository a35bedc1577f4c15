add_executable(fuzz_readers readers.cpp)
fewest_configure(fuzz_readers)
target_link_libraries(fuzz_readers PRIVATE fewest::fewest PkgConfig::fewest_deflate)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
