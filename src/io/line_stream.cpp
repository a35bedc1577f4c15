#include "io/line_stream.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace fewest {

bool LineStream::next(std::string& line) {
  for (std::size_t searched = start_;;) {
    std::size_t end = std::min(buffer_.find('\n', searched), buffer_.size());
    end = std::min(end, std::string_view(buffer_).substr(0, end).find('\r', searched));
    if (end == buffer_.size() && !ended_) {
      buffer_.erase(0, std::exchange(start_, 0));
      searched = buffer_.size();
      limits::require_at_most(buffer_.size(), limits::text_bytes, "bytes or more in one line");
      ended_ = !chunks_(buffer_);
      continue;
    }
    if (start_ == buffer_.size()) return false;
    const std::string_view text = std::string_view(buffer_).substr(start_, end - start_);
    const bool completes_crlf = std::exchange(after_carriage_return_, buffer_[end] == '\r') &&
                                text.empty() && buffer_[end] == '\n';
    if (!completes_crlf) ++number_;
    searched = start_ = std::min(end + 1, buffer_.size());
    if (trimmed(text).empty()) continue;
    line = text;
    return true;
  }
}

}  // namespace fewest
