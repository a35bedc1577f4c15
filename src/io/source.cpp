#include "io/source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <cstring>

#include "core/machine.hpp"

namespace fewest {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 16;

void inflate_all(z_stream& stream, std::string& packed, std::string& out) {
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  do {
    out.resize(out.size() + chunk_bytes);
    stream.next_out = reinterpret_cast<Bytef*>(&out[out.size() - chunk_bytes]);
    stream.avail_out = chunk_bytes;
    const int result = inflate(&stream, Z_NO_FLUSH);
    out.resize(out.size() - stream.avail_out);
    if (result == Z_MEM_ERROR) throw std::bad_alloc();
    if (result == Z_STREAM_END)
      inflateReset(&stream);
    else if (result != Z_OK && result != Z_BUF_ERROR)
      refuse("the gzip data is damaged");
  } while (stream.avail_in > 0 || stream.avail_out == 0);
}

}  // namespace

Source::Source(const Input& input, std::function<bool()> should_stop)
    : should_stop_(std::move(should_stop)) {
  if (input.bytes) {
    in_memory_ = *input.bytes;
    return;
  }
  descriptor_ = input.name == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                  : open(input.name.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) refuse("cannot be read: {}", std::strerror(errno));
  struct stat status{};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) &&
      lseek(descriptor_, 0, SEEK_CUR) == 0)
    file_size_ = static_cast<std::size_t>(std::min<std::uint64_t>(status.st_size, SIZE_MAX));
}

Source::~Source() {
  if (gunzip_) inflateEnd(gunzip_.get());
  if (descriptor_ >= 0) close(descriptor_);
}

bool Source::read_at(std::size_t offset, std::span<char> buffer) const {
  return pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(offset)) ==
         std::ssize(buffer);
}

bool Source::append_raw(std::string& out) {
  const std::size_t start = out.size();
  limits::require_at_most(start, limits::text_bytes, "bytes or more");
  out += in_memory_.substr(0, chunk_bytes);
  in_memory_.remove_prefix(out.size() - start);
  for (ssize_t count = -1; descriptor_ >= 0 && count < 0;) {
    constexpr int milliseconds = 100;
    for (pollfd request{descriptor_, POLLIN, 0};
         should_stop_ && poll(&request, 1, milliseconds) <= 0;)
      if (should_stop_()) return false;
    out.resize(start + chunk_bytes);
    count = read(descriptor_, &out[start], chunk_bytes);
    if (count < 0 && errno != EINTR) refuse("cannot be read: {}", std::strerror(errno));
    out.resize(start + std::max<ssize_t>(count, 0));
    // A terminal would wait for a second end.
    if (count == 0) close(std::exchange(descriptor_, -1));
  }
  return out.size() > start;
}

bool Source::append(std::string& out) {
  if (is_started_ && !gunzip_) return append_raw(out);
  std::string raw;
  for (bool more = true; more && raw.size() < (is_started_ ? 1U : 2U);) more = append_raw(raw);
  if (!std::exchange(is_started_, true) && raw.starts_with("\x1f\x8b")) {
    constexpr int gzip_wrapper = 16;
    gunzip_ = std::make_shared<z_stream>();
    if (inflateInit2(gunzip_.get(), MAX_WBITS + gzip_wrapper) != Z_OK) throw std::bad_alloc();
  }
  if (gunzip_ && raw.empty() && gunzip_->total_in > 0) refuse("the gzip data is cut off");
  if (gunzip_)
    inflate_all(*gunzip_, raw, out);
  else
    out += raw;
  limits::require_at_most(out.size(), limits::text_bytes, "bytes or more");
  return !raw.empty();
}

std::string Source::raw_start(std::size_t most) {
  for (bool more = true; more && buffer_.size() < most;) more = append_raw(buffer_);
  return buffer_.substr(0, most);
}

std::string Source::bytes() {
  limits::require_at_most(file_size_, limits::text_bytes, "bytes");
  buffer_.reserve(file_size_ + chunk_bytes);
  prefer_huge_pages(buffer_.data(), buffer_.capacity());
  for (bool more = true; more;) more = append(buffer_);
  const std::string_view utf16 = utf16_in(buffer_);
  return as_utf8(std::exchange(buffer_, {}), utf16);
}

std::size_t Source::next_line(std::string& line) {
  for (std::size_t searched = line_start_;;) {
    if (lines_ == 0 && !utf16_in(buffer_).empty()) buffer_ = bytes();
    std::size_t end = std::min(buffer_.find('\n', searched), buffer_.size());
    end = std::min(end, std::string_view(buffer_).substr(0, end).find('\r', searched));
    if (end == buffer_.size()) {
      buffer_.erase(0, std::exchange(line_start_, 0));
      searched = end = buffer_.size();
      if (append(buffer_)) continue;
      if (buffer_.empty()) return 0;
    }
    line = buffer_.substr(line_start_, end - line_start_);
    const bool was_after_cr = std::exchange(is_after_cr_, buffer_[end] == '\r');
    if (!was_after_cr || !line.empty() || buffer_[end] != '\n') ++lines_;
    searched = line_start_ = std::min(end + 1, buffer_.size());
    if (!trimmed(line).empty()) return lines_;
  }
}

std::string extension_of(const Input& input) {
  std::string name = lower_case(input.name);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  const std::size_t dot = name.find_last_of("./");
  return dot == nowhere || name[dot] == '/' ? "" : name.substr(dot + 1);
}

}  // namespace fewest
