#include "io/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fewest/error.hpp>
#include <system_error>

namespace fewest {
namespace {

[[noreturn]] void fail_to_read() {
  throw InputError("cannot be read: " + std::generic_category().message(errno));
}

}  // namespace

File::File(const std::string& path)
    : descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail_to_read();
  struct stat status{};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) &&
      lseek(descriptor_, 0, SEEK_CUR) == 0)
    size_ = static_cast<std::size_t>(std::min<std::uint64_t>(status.st_size, SIZE_MAX));
}

File::~File() { close(descriptor_); }

bool File::read_at(std::size_t offset, std::span<char> buffer) const {
  return pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(offset)) ==
         static_cast<ssize_t>(buffer.size());
}

bool File::is_ready() const {
  constexpr int milliseconds = 100;
  pollfd request{descriptor_, POLLIN, 0};
  return size_ || poll(&request, 1, milliseconds) > 0;
}

std::size_t File::read(std::span<char> buffer) const {
  while (true) {
    const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (errno != EINTR) fail_to_read();
  }
}

}  // namespace fewest
