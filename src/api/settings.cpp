#include <fewest/settings.hpp>

#include "core/common.hpp"

namespace fewest {
namespace {

const OptionRow* row_named(std::string_view name) {
  const auto found = std::ranges::find(option_table(), name, &OptionRow::name);
  return found == option_table().end() ? nullptr : &*found;
}

/// The value in its one spelling.
std::string checked_value(const OptionRow& row, std::string_view value) {
  const auto fail = [&](const std::string& expected) {
    return InputError("the option `" + row.name + "=" + row.takes + "` needs " + expected +
                      ", not " + in_quotes(value));
  };
  std::string plain = lower_case(trimmed(value));
  switch (row.type) {
    case OptionRow::Type::flag:
    case OptionRow::Type::yes_or_no:
      if (!plain.empty() && plain != "true" && plain != "false") throw fail("true or false");
      return plain.empty() ? "true" : plain;
    case OptionRow::Type::count:
      if (!parse_whole_text<std::uint64_t>(plain)) throw fail("a whole number from 0 up");
      return plain;
    case OptionRow::Type::seconds:
      if (!(parse_real(plain).value_or(-1) >= 0)) throw fail("a number from 0 up");
      return plain;
    case OptionRow::Type::choice:
      if (contains(plain, '|') || ("|" + row.takes + "|").find("|" + plain + "|") == nowhere)
        throw fail("one of those words");
      return plain;
    default:
      return std::string(value);
  }
}

}  // namespace

Settings::Settings(std::initializer_list<Entry> entries) {
  for (const auto& [name, value] : entries) set(name, value);
}

void Settings::set(std::string_view name, std::string_view value) {
  const OptionRow* row = row_named(name);
  if (!row) {
    std::vector<std::string> names;
    for (const OptionRow& known : option_table()) names.push_back(known.name);
    const std::vector<std::string> near = near_names(name, names);
    throw InputError(in_quotes(name) + " is not an option" +
                     (near.empty() ? "" : "; is " + in_quotes(near[0]) + " meant?"));
  }
  std::string checked = checked_value(*row, value);
  if (row->type != OptionRow::Type::list)
    std::erase_if(entries_, [&](const Entry& entry) { return entry.first == name; });
  entries_.emplace_back(name, std::move(checked));
}

std::vector<std::string> Settings::list(std::string_view name) const {
  if (!row_named(name)) throw std::logic_error("there is no option " + std::string(name));
  std::vector<std::string> values;
  for (const auto& [own, value] : entries_)
    if (own == name) values.push_back(value);
  return values;
}

bool Settings::has(std::string_view name) const {
  const std::vector<std::string> values = list(name);
  return !values.empty() &&
         (values[0] != "false" || row_named(name)->type > OptionRow::Type::yes_or_no);
}

std::optional<std::string> Settings::text(std::string_view name) const {
  if (std::vector<std::string> values = list(name); !values.empty()) return std::move(values[0]);
  const std::string& fallback = row_named(name)->fallback;
  return fallback.empty() ? std::nullopt : std::optional(fallback);
}

std::optional<std::uint64_t> Settings::count(std::string_view name) const {
  return parse_whole_text<std::uint64_t>(text(name).value_or(""));
}

std::optional<std::size_t> Settings::size(std::string_view name) const {
  const auto number = count(name);
  if (!number) return std::nullopt;
  return static_cast<std::size_t>(std::min<std::uint64_t>(*number, SIZE_MAX));
}

std::optional<double> Settings::seconds(std::string_view name) const {
  const auto given = text(name);
  return given ? parse_real(*given) : std::nullopt;
}

std::vector<Settings::Entry> Settings::entries(OptionRow::Use use) const {
  std::vector<Entry> found = entries_;
  std::erase_if(found, [&](const Entry& entry) { return row_named(entry.first)->use != use; });
  return found;
}

}  // namespace fewest
