#include "io/reading.hpp"

namespace fewest {

void set_option(ReadOptions& options, std::string_view name, std::string_view value) {
  using Own = ReadOptions;
  if (name == "wild" || name == "allowance") {
    (name == "wild" ? options.wild : options.allowance) = value;
    return;
  }
  // The table of options checks the value, and gives it one spelling.
  const Settings checked{{std::string(name), std::string(value)}};
  const std::string text = *checked.text(name);
  const auto sets = [&]<class Value>(
                        const Value& given,
                        std::map<std::string_view, std::optional<Value> Own::*> members) {
    if (members.contains(name)) options.*members[name] = given;
    return members.contains(name);
  };
  if (sets(text, {{"weight", &Own::weight},
                  {"colour", &Own::colour},
                  {"tab", &Own::tab},
                  {"blanks", &Own::blanks},
                  {"encoding", &Own::encoding}}) ||
      sets(checked.size(name).value_or(0),
           {{"skip", &Own::skip}, {"graph", &Own::graph}, {"frame", &Own::frame}}) ||
      sets(is_one_of(text, "true comma add"), {{"header", &Own::header},
                                               {"labels", &Own::labels},
                                               {"directed", &Own::directed},
                                               {"decimal", &Own::decimal_comma},
                                               {"repeats", &Own::add_repeats}}) ||
      sets(text == "listed" ? Own::Vertices::listed : Own::Vertices::natural,
           {{"vertices", &Own::vertices}}))
    return;
  if (name == "format")
    options.format = text;
  else if (name == "threads")
    options.threads = static_cast<unsigned>(std::min<std::size_t>(*checked.size(name), 1024));
  else if (name == "keep_text" || name == "pair")
    (name == "pair" ? options.pair : options.keep_text) = text == "true";
  else
    refuse("{} is not an option for reading", in_quotes(name));
}

}  // namespace fewest
