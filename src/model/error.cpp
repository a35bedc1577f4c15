#include <fewest/error.hpp>
#include <utility>

#include "base/text.hpp"

namespace fewest {
namespace {

std::string prefix(const std::string& part) { return part.empty() ? "" : printable(part) + ": "; }

}  // namespace

InputError::InputError(std::string cause, std::string place, std::string file)
    : std::runtime_error(prefix(file) + prefix(place) + cause),
      cause_(std::move(cause)),
      place_(std::move(place)),
      file_(std::move(file)) {}

}  // namespace fewest
