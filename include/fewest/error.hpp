#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace fewest {

/// One of the things that an input could fairly mean.
struct Choice {
  /// For a person: "the first row is a header".
  std::string words;
  /// The options that pick it, each as `set_option` takes it: "header", "skip=2".
  std::vector<std::string> options;
};

/// Bad input, or input that could mean several things. `what()` reads "file: place: cause", less
/// the parts that are not known, and then has a line for each choice.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string cause, std::string place = {}, std::string file = {},
                      std::vector<Choice> choices = {});

  [[nodiscard]] const std::string& cause() const { return cause_; }
  [[nodiscard]] const std::string& place() const { return place_; }
  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }

  /// The same error at another place, or in another file.
  [[nodiscard]] InputError at(std::string place) const;
  [[nodiscard]] InputError in(std::string file) const;

 private:
  std::string cause_;
  std::string place_;
  std::string file_;
  std::vector<Choice> choices_;
};

}  // namespace fewest
