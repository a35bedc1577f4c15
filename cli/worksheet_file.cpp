#include "answer_files.hpp"
#include "output.hpp"

namespace fewest::cli {

std::optional<Worksheet> start_worksheet(const Arguments& arguments) {
  if (!arguments.text("worksheet")) return std::nullopt;
  const std::string& path = arguments.path("worksheet");
  require_not_an_input(path, arguments);
  if (extension_of(path) != "html")
    throw OutputError(path + ": the name after --worksheet must end in .html");
  return Worksheet({arguments.path("title"), arguments.text("link")});
}

void write_worksheet(const std::optional<Worksheet>& worksheet, const Arguments& arguments,
                     bool is_partial) {
  if (!worksheet) return;
  const std::string path = arguments.path("worksheet");
  if (worksheet->size() == 0) return complain(path + ": not written, since there is no puzzle");
  write_file(path, worksheet->html());
  if (is_partial)
    complain(fmt::format("{}: written with only {}", path, counted(worksheet->size(), "puzzle")));
}

}  // namespace fewest::cli
