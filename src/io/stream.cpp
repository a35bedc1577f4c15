#include "io/stream.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "core/limits.hpp"
#include "core/machine.hpp"
#include "core/text.hpp"

namespace fewest {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 16;

/// The first `count` bytes or more, if there are as many; `chunks` will still give them.
std::string peek(Chunks& chunks, std::size_t count) {
  std::string head;
  bool more = true;
  while (more && head.size() < count) more = chunks(head);
  chunks = [rest = std::move(chunks), pending = head, more](std::string& out) mutable {
    if (pending.empty()) return more && rest(out);
    out += std::exchange(pending, {});
    return true;
  };
  return head;
}

class Gunzip {
 public:
  explicit Gunzip(Chunks compressed) : compressed_(std::move(compressed)) {
    constexpr int gzip_wrapper = 16;
    if (inflateInit2(&stream_, MAX_WBITS + gzip_wrapper) != Z_OK) throw std::bad_alloc();
  }
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;
  ~Gunzip() { inflateEnd(&stream_); }

  bool next(std::string& out) {
    if (stream_.avail_in == 0 && !output_pending_) {
      input_.clear();
      if (!compressed_(input_)) {
        if (!at_member_end_) throw InputError("the gzip data is cut off");
        return false;
      }
      stream_.next_in = reinterpret_cast<const Bytef*>(input_.data());
      stream_.avail_in = static_cast<uInt>(input_.size());
    }
    out.resize(out.size() + chunk_bytes);
    stream_.next_out = reinterpret_cast<Bytef*>(&out[out.size() - chunk_bytes]);
    stream_.avail_out = chunk_bytes;
    const int result = inflate(&stream_, Z_NO_FLUSH);
    out.resize(out.size() - stream_.avail_out);
    if (result == Z_MEM_ERROR) throw std::bad_alloc();
    if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR)
      throw InputError("the gzip data is damaged");
    if (result != Z_BUF_ERROR) at_member_end_ = result == Z_STREAM_END;
    output_pending_ = stream_.avail_out == 0 && !at_member_end_;
    if (result == Z_STREAM_END) inflateReset(&stream_);
    return true;
  }

 private:
  Chunks compressed_;
  std::string input_;
  z_stream stream_{};
  bool output_pending_ = false;
  bool at_member_end_ = false;
};

void append_all(const Chunks& chunks, std::string& out) {
  while (chunks(out)) limits::require_at_most(out.size(), limits::text_bytes, "bytes or more");
}

Chunks decoded(Chunks chunks) {
  if (peek(chunks, 2).starts_with("\x1f\x8b"))
    chunks = [gunzip = std::make_shared<Gunzip>(std::move(chunks))](std::string& out) {
      return gunzip->next(out);
    };
  if (!is_marked_utf16(peek(chunks, 2))) return chunks;
  return [=, is_first = true](std::string& out) mutable {
    if (!std::exchange(is_first, false)) return false;
    std::string all;
    append_all(chunks, all);
    out += without_utf16(std::move(all));
    return true;
  };
}

}  // namespace

Source::Source(const Input& input) : input_(input) {
  if (!input.bytes) file_.emplace(input.name);
}

std::string Source::extension() const {
  std::string name = lower_case(input_.name);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  const std::size_t dot = name.find_last_of("./");
  return dot == std::string::npos || name[dot] == '/' ? "" : name.substr(dot + 1);
}

Chunks Source::chunks(std::function<bool()> should_stop) const {
  if (input_.bytes)
    return decoded([rest = std::string_view(*input_.bytes)](std::string& out) mutable {
      const std::string_view chunk = rest.substr(0, chunk_bytes);
      out += chunk;
      rest.remove_prefix(chunk.size());
      return !chunk.empty();
    });
  return decoded([file = file(), should_stop = std::move(should_stop)](std::string& out) {
    while (should_stop && !file->is_ready())
      if (should_stop()) return false;
    const std::size_t start = out.size();
    out.resize(start + chunk_bytes);
    out.resize(start + file->read(std::span(out).subspan(start)));
    return out.size() > start;
  });
}

std::string Source::bytes() const {
  std::string all;
  if (file_ && file_->size()) {
    limits::require_at_most(*file_->size(), limits::text_bytes, "bytes");
    all.reserve(*file_->size() + chunk_bytes);
    prefer_huge_pages(all.data(), all.capacity());
  }
  append_all(chunks(), all);
  return all;
}

std::string Source::raw_start(std::size_t most) const {
  if (input_.bytes) return input_.bytes->substr(0, most);
  std::string start;
  for (std::size_t filled = SIZE_MAX; filled != start.size() && start.size() < most;) {
    filled = start.size();
    start.resize(std::min(most, filled + chunk_bytes));
    start.resize(filled + file_->read(std::span(start).subspan(filled)));
  }
  return start;
}

}  // namespace fewest
