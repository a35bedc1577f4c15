#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "output.hpp"

namespace fewest::cli {

void require_not_an_input(const std::string& path, const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.list("to");
  inputs.insert(inputs.end(),
                {arguments.command == verb::leaflet ? "" : arguments.operand(0),
                 arguments.path("check"), arguments.path("along"), arguments.path("pages"),
                 arguments.path("order"), arguments.path("impose"), arguments.path("targets")});
  for (const std::string& input : inputs)
    if (std::error_code absent;
        std::filesystem::equivalent(path, input == "-" ? "/dev/stdin" : input, absent))
      throw OutputError(path + ": this is an input, so it will not be written over");
}

bool is_same_place(const std::string& a, const std::string& b) {
  const auto resolved = [](const std::string& path) {
    std::error_code unreachable;
    const auto place = std::filesystem::weakly_canonical(
        std::filesystem::absolute(path, unreachable), unreachable);
    return unreachable ? std::filesystem::path(path) : place;
  };
  return resolved(a) == resolved(b);
}

void write_file(const std::string& path, std::string_view content) {
  constexpr mode_t read_and_write = 0666;
  struct stat existing{};
  const bool exists = stat(path.c_str(), &existing) == 0;
  // A device or a pipe must be written to, not replaced, and a link must keep pointing at its file.
  const bool in_place = exists && !S_ISREG(existing.st_mode);
  const std::string destination =
      exists && !in_place ? std::filesystem::canonical(path).string() : path;
  const std::string draft = in_place ? path : destination + ".part" + std::to_string(getpid());
  const int descriptor =
      open(draft.c_str(), O_WRONLY | O_CLOEXEC | (in_place ? 0 : O_CREAT | O_EXCL),
           exists ? existing.st_mode & read_and_write : read_and_write);
  if (descriptor < 0) fail_to_write(path, errno);
  int error = write_all(descriptor, content);
  if (error == 0 && exists && !in_place && fsync(descriptor) != 0) error = errno;
  if (close(descriptor) != 0 && error == 0) error = errno;
  if (error == 0 && !in_place && rename(draft.c_str(), destination.c_str()) != 0) error = errno;
  if (error == 0) return;
  if (!in_place) unlink(draft.c_str());
  fail_to_write(path, error);
}

void require_new_folder(const std::string& path) {
  if (path.empty()) throw OutputError("a folder needs a name");
  if (std::error_code absent;
      std::filesystem::exists(path, absent) &&
      !(std::filesystem::is_directory(path, absent) && std::filesystem::is_empty(path, absent)))
    throw OutputError(path + ": this is there already: remove it, or name a new folder");
}

void write_folder(const std::string& path, const std::map<std::string, std::string>& files) {
  namespace fs = std::filesystem;
  fs::path draft;
  const auto remove_draft = [&] {
    if (std::error_code ignored; !draft.empty()) fs::remove_all(draft, ignored);
  };
  try {
    const fs::path destination = (fs::weakly_canonical(fs::absolute(path)) / "").parent_path();
    draft = destination.string() + ".part" + std::to_string(getpid());
    for (const auto& [name, content] : files) {
      fs::create_directories((draft / name).parent_path());
      write_file(draft / name, content);
    }
    fs::rename(draft, destination);
  } catch (const fs::filesystem_error& error) {
    remove_draft();
    fail_to_write(path, error.code().value());
  } catch (const OutputError&) {
    remove_draft();
    throw;
  }
}

std::string extension_of(const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension().string();
  return lower_case(extension.empty() ? "" : extension.substr(1));
}

}  // namespace fewest::cli
