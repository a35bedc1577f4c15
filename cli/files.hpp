// Output files: never over an input, and never half written.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "arguments.hpp"

namespace fewest::cli {

/// Throws OutputError if `path` is, under any name, a file that the command reads.
void require_not_an_input(const std::string& path, const Arguments& arguments);

/// Whether two names lead to one file, which need not exist yet.
bool is_same_place(const std::string& a, const std::string& b);

/// Writes beside `path` and then renames. Throws OutputError.
void write_file(const std::string& path, std::string_view content);

/// Throws OutputError if `path` is there and is not an empty folder: old files would mix with new.
void require_new_folder(const std::string& path);

/// Writes the files, by their paths, into a folder beside `path` and then renames that.
void write_folder(const std::string& path, const std::map<std::string, std::string>& files);

/// In lower case, without the dot.
std::string extension_of(const std::string& path);

}  // namespace fewest::cli
