#include "io/workbook/xlsx.hpp"

#include <algorithm>
#include <fewest/error.hpp>

#include "core/text.hpp"
#include "io/foreign.hpp"
#include "io/node.hpp"
#include "io/workbook/package.hpp"
#include "io/workbook/worksheet.hpp"

namespace fewest::workbook {
namespace {

struct Tab {
  std::string name;
  std::string part;
  bool hidden;
};

[[noreturn]] void ask_for_tab(std::string cause, const std::vector<Tab>& tabs) {
  std::vector<Choice> choices;
  choices.reserve(tabs.size());
  for (const Tab& tab : tabs)
    choices.push_back({"sheet " + in_quotes(tab.name), {"tab=" + tab.name}});
  throw InputError(std::move(cause), {}, {}, std::move(choices));
}

Tab chosen_tab(Package& package, const std::vector<Tab>& tabs,
               const std::optional<std::string>& name) {
  const auto is_value = [](const pugi::xml_node& node) {
    return local_name(node) == "f" ||
           ((local_name(node) == "v" || local_name(node) == "t") && node.first_child());
  };
  std::vector<Tab> fitting;
  for (const Tab& tab : tabs) {
    if (tab.name == name) return tab;
    if (name ? is_spelling_of(*name, trimmed(tab.name)) : !tab.hidden) fitting.push_back(tab);
  }
  if (!name && fitting.size() > 1)
    std::erase_if(fitting, [&](const Tab& tab) {
      return !child_named(package.xml(tab.part).root(), "sheetData").find_node(is_value);
    });
  if (fitting.size() > 1) ask_for_tab("the workbook has several sheets", fitting);
  if (fitting.empty())
    ask_for_tab(name ? "there is no sheet " + in_quotes(*name) : "no sheet that is shown has cells",
                tabs);
  return fitting[0];
}

Shared shared_parts(Package& package, const pugi::xml_node& book, Links& links) {
  Shared shared{.from_1904 = child_named(book, "workbookPr").attribute("date1904").as_bool(),
                .is_stale = child_named(book, "calcPr").attribute("fullCalcOnLoad").as_bool()};
  if (package.has(links.by_type["sharedStrings"])) {
    const XmlDocument strings = package.xml(links.by_type["sharedStrings"]);
    for (const auto& item : children_named(strings.root(), "si"))
      shared.strings.push_back(string_in(item));
  }
  if (links.by_type.contains("styles"))
    shared.styles = styles_in(package.xml(links.by_type["styles"]).root());
  return shared;
}

}  // namespace
}  // namespace fewest::workbook

fewest::SheetText fewest::sheet_as_text(const std::string& bytes,
                                        const std::optional<std::string>& tab) {
  using namespace workbook;
  if (!looks_like_zip(bytes)) {
    refuse_if_foreign(bytes);
    throw InputError(bytes.empty() ? "the file is empty" : "this is not an .xlsx workbook");
  }
  Package package(bytes);
  const std::string main_part =
      package.has("/_rels/.rels") ? package.links_of("/").by_type["officeDocument"] : "";
  if (!main_part.ends_with(".xml")) refuse_zip(bytes);
  const XmlDocument book = package.xml(main_part);
  if (local_name(book.root()) != "workbook") refuse_zip(bytes);
  Links links = package.links_of(main_part);
  std::vector<Tab> tabs;
  for (const auto& sheet : children_named(child_named(book.root(), "sheets"), "sheet"))
    tabs.push_back({without_escapes(sheet.attribute("name").value()),
                    links.by_id[attribute_named(sheet, "id").value()],
                    std::string_view(sheet.attribute("state").as_string("visible")) != "visible"});
  const Tab chosen = chosen_tab(package, tabs, tab);
  const Shared shared = shared_parts(package, book.root(), links);
  try {
    return {texts_of(package.xml(chosen.part).root(), shared), chosen.name};
  } catch (const InputError& error) {
    throw error.at("sheet " + in_quotes(chosen.name) + (error.place().empty() ? "" : ", ") +
                   error.place());
  }
}
