#pragma once

#include "arguments.hpp"

namespace fewest::cli {

/// Output that could not be written, as on a full disk.
class OutputError : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Whoever read standard output has gone, as `head` does. That ends the work, and is no error.
class ClosedPipe : public std::exception {};

/// Returns 0, or the system's error number.
int write_all(int descriptor, std::string_view text);
[[noreturn]] void fail_to_write(const std::string& name, int error);

/// To standard output, at once.
void print(std::string_view text);
/// The same for all that a run has to say: its exit code stands, even if nobody reads this.
void print_result(std::string_view text);
/// To standard error, where a failure has nowhere to be told.
void print_aside(std::string_view text);
/// "fewest: message" on standard error, made safe for a terminal.
void complain(std::string_view message);
/// With a line for each choice.
void complain(const InputError& error);

/// How the library's messages name an option here: "--skip 2", "--no-header".
std::string as_flag(std::string_view name, std::string_view value);

bool wants_colour();

inline std::string display_name(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

// Output files: never over an input, and never half written.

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
