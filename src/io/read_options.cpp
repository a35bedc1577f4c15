#include <fewest/error.hpp>
#include <fewest/read.hpp>

#include "core/text.hpp"

namespace fewest {

void set_option(ReadOptions& options, std::string_view name, std::string_view value) {
  const auto fail = [&](const std::string& expected) {
    return InputError("expected " + expected + ", but found " + in_quotes(value),
                      std::string(name));
  };
  const auto either = [&](const std::string& yes, const std::string& no) {
    const std::string word = lower_case(value);
    if (word != yes && word != no) throw fail(yes + " or " + no);
    return word == yes;
  };
  const auto is_on = [&] { return value.empty() || either("true", "false"); };
  const auto count = [&] {
    if (const auto number = parse_count(value)) return *number;
    throw fail("a whole number from 0 up");
  };
  if (name == "format")
    options.format = value;
  else if (name == "header")
    options.header = is_on();
  else if (name == "labels")
    options.labels = is_on();
  else if (name == "skip")
    options.skip = count();
  else if (name == "decimal")
    options.decimal_comma = either("comma", "point");
  else if (name == "graph")
    options.graph = count();
  else if (name == "vertices")
    options.vertices = either("listed", "natural") ? ReadOptions::Vertices::listed
                                                   : ReadOptions::Vertices::natural;
  else if (name == "weight")
    options.weight = value;
  else if (name == "colour")
    options.colour = value;
  else if (name == "directed")
    options.directed = is_on();
  else if (name == "repeats")
    options.add_repeats = either("add", "once");
  else if (name == "tab")
    options.tab = value;
  else if (name == "blanks" && (value == "keep" || value == "trim" || value == "drop"))
    options.blanks = value;
  else if (name == "blanks")
    throw fail("keep, trim or drop");
  else if (name == "keep_text")
    options.keep_text = is_on();
  else if (name == "threads")
    options.threads = static_cast<unsigned>(std::min<std::size_t>(count(), 1024));
  else if (name == "frame")
    options.frame = count();
  else if (name == "pair")
    options.pair = is_on();
  else if (name == "encoding")
    options.encoding = value;
  else if (name == "allowance")
    options.allowance = value;
  else if (name == "wild")
    options.wild = value;
  else
    throw InputError(in_quotes(name) + " is not an option for reading");
}

}  // namespace fewest
