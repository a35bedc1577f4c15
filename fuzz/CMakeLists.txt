add_executable(fuzz_readers readers.cpp)
fewest_configure(fuzz_readers)
target_link_libraries(fuzz_readers PRIVATE fewest::fewest ZLIB::ZLIB)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
