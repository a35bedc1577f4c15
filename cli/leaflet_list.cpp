// `leaflet --list`.

#include <fewest/fewest.hpp>

#include "commands.hpp"
#include "core/json_text.hpp"
#include "output.hpp"

namespace fewest::cli {

ExitCode list_leaflet_folds(bool as_json) {
  std::string out;
  for (const LeafletFold& fold : leaflet_folds())
    if (as_json) {
      out += fmt::format(R"({{"name":{},"summary":{},"other_names":)", json_string(fold.name),
                         json_string(fold.summary));
      append_json_list(fold.other_names, out,
                       [&](const std::string& name) { out += json_string(name); });
      out += "}\n";
    } else {
      out += fmt::format(
          "{:<16} {}{}\n", fold.name, fold.summary,
          fold.other_names.empty() ? "" : " (also " + joined(fold.other_names, ", ") + ")");
    }
  print_result(out);
  return exit_solved;
}

}  // namespace fewest::cli
