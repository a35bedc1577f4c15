#pragma once

#include <stdexcept>
#include <string>

namespace fewest {

/// Bad input. `what()` reads "file: place: cause", less the parts that are not known.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string cause, std::string place = {}, std::string file = {});

  [[nodiscard]] const std::string& cause() const { return cause_; }
  [[nodiscard]] const std::string& place() const { return place_; }
  [[nodiscard]] const std::string& file() const { return file_; }

 private:
  std::string cause_;
  std::string place_;
  std::string file_;
};

}  // namespace fewest
