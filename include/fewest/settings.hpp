// Every option is one row of a table, from which the command, Python and JavaScript take theirs.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fewest {

/// The bits of `OptionRow::verbs`.
namespace verb {
inline constexpr unsigned swaps = 1, folds = 2, leaflet = 4, generate_swaps = 8,
                          generate_folds = 16, judge = 32, batch = 64, verify = 128;
}

struct OptionRow {
  enum class Type : std::uint8_t {
    flag,
    /// A flag whose absence leaves the answer to be worked out.
    yes_or_no,
    count,
    seconds,
    text,
    /// One of the words in `takes`, which bars divide.
    choice,
    /// Text that may be given many times.
    list
  };
  enum class Use : std::uint8_t {
    /// It says how files are read, or is a rule.
    reading,
    general,
    /// It names a file, or picks what a terminal shows.
    command_only,
    /// What the command says in another way.
    library_only
  };

  /// As in JSON and Python. A flag has `-` for `_`.
  std::string name;
  Type type = Type::flag;
  /// The value, as help shows it.
  std::string takes;
  unsigned verbs = 0;
  std::string help;
  /// The value where none is given.
  std::string fallback = {};
  /// The heading under which help lists it.
  std::string task = {};
  Use use = Use::general;
};

/// An option whose help differs from verb to verb has several rows, of one type.
std::span<const OptionRow> option_table();

/// Options by the names and values that messages give them, such as {"skip", "2"}.
class Settings {
 public:
  using Entry = std::pair<std::string, std::string>;

  Settings() = default;
  Settings(std::initializer_list<Entry> entries);

  /// A flag takes "true", "false" or nothing. Throws InputError for an unknown name or a bad value.
  void set(std::string_view name, std::string_view value = {});

  /// Whether it was given, and not as "false".
  [[nodiscard]] bool has(std::string_view name) const;
  /// These give the table's fallback for an option that was not set.
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> count(std::string_view name) const;
  [[nodiscard]] std::optional<double> seconds(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> list(std::string_view name) const;
  /// A count that is at most the largest size_t.
  [[nodiscard]] std::optional<std::size_t> size(std::string_view name) const;

  /// Those whose row has that use.
  [[nodiscard]] std::vector<Entry> entries(OptionRow::Use use) const;

 private:
  std::vector<Entry> entries_;
};

}  // namespace fewest
