#include <fewest/fewest.hpp>

#include "api/inputs.hpp"
#include "core/json.hpp"
#include "io/node.hpp"
#include "io/source.hpp"
#include "render/print/imposition.hpp"
#include "rules/comparison.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

template <class Kind, class Move>
void require_own_plan(const Kind& puzzle, const Answer<Move>& answer) {
  bool works = !answer.moves() || check(puzzle, *answer.moves()).works;
  if constexpr (std::is_same_v<Move, Swap>)
    if (const SwapPuzzle compared = as_compared(puzzle); answer.unlisted)
      works = check_unlisted(compared.source, compared.targets.at(answer.target), puzzle.rules,
                             *answer.unlisted, {})
                  .works;
  if (!works) refuse("this answer is not for this puzzle");
}

/// With the file that the source came from, its cells stay as they were typed.
std::string saved_form(SwapPuzzle puzzle, const SwapAnswer& answer, const std::string& form,
                       const Call& request) {
  if (form == "checklist") return to_checklist(puzzle, answer);
  if (form != "csv" && form != "tsv" && form != "mtx")
    refuse_at("form", "a swap puzzle has no such form");
  if (const Input* file = file_in(request, "typed")) {
    Settings settings = request.settings;
    settings.set("keep_text");
    // After an edit, the two may no longer show which names the file has.
    for (const auto& [name, labels] : {std::pair("header", &puzzle.source.column_labels()),
                                       {"labels", &puzzle.source.row_labels()}})
      if (!labels->empty()) settings.set(name);
    puzzle.source =
        typed_like(puzzle.source, read_swap_puzzle(*file, {puzzle.source}, settings).puzzle.source);
  }
  return finished_table(puzzle, answer, form);
}

std::string saved_form(const FoldPuzzle& puzzle, const FoldAnswer& answer, const std::string& form,
                       const Call& request) {
  if (form == "fold") return to_fold(puzzle, answer);
  const std::map<std::string_view, Faces> templates{{"template", Faces::both},
                                                    {"template-pdf", Faces::both},
                                                    {"template-front", Faces::outside},
                                                    {"template-back", Faces::inside}};
  if (form != "stack" && form != "printing" && !templates.contains(form))
    refuse_at("form", "a fold puzzle has no such form");
  if (!answer.moves()) refuse("there is no plan to make this from");
  if (form == "stack")
    return stack_to_json(puzzle, *answer.moves(), {.should_stop = request.should_stop});
  const PrintOptions options = print_options_for(request.settings);
  if (form == "printing") return printing_advice(puzzle, *answer.moves(), options);
  return form == "template-pdf"
             ? to_template_pdf(puzzle, *answer.moves(), options)
             : to_template_svg(puzzle, *answer.moves(), templates.at(form), options);
}

/// From a front end that reads the PDF itself: for each page, an object with the page's own keys.
std::vector<print::GivenPage> measured_pages(const Input& json) {
  std::vector<print::GivenPage> pages;
  const Document root = parse_json(text_in(json));
  for (const Node& node : root->list()) {
    print::GivenPage& page = pages.emplace_back();
    for (std::size_t i = 0; i < page.boxes.size(); ++i)
      if (const Node* box = node.find(page.box_names[i]); box && box->items.size() == 4)
        std::ranges::transform(box->items, page.boxes[i].emplace().begin(), &Node::real);
    page.rotate = node["Rotate"].real();
    page.user_unit = node["UserUnit"].real();
    page.has_annotations = node["Annots"].flag();
  }
  return pages;
}

Reply imposed_sheet(const Call& request) {
  const Loaded<Puzzle> loaded = puzzle_for(request);
  const auto* puzzle = std::get_if<FoldPuzzle>(&loaded.puzzle);
  if (!puzzle) refuse("only a fold puzzle has pages to impose");
  const FoldAnswer answer = read_answer(required_file(request, "answer"), *puzzle);
  if (!answer.moves()) refuse("there is no plan to make this from");
  const PrintOptions options = print_options_for(request.settings);
  if (const Input* measures = file_in(request, "measures")) {
    const Imposed sheet = print::empty_sheet(*puzzle, *answer.moves(), measured_pages(*measures),
                                             options, measures->name);
    return {json_text({{"pdf", sheet.pdf}, {"warnings", sheet.warnings}})};
  }
  Imposed sheet = impose(*puzzle, *answer.moves(), required_file(request, "impose"), options);
  return {std::move(sheet.pdf), {}, std::move(sheet.warnings)};
}

std::string spelt(const std::string& message, const Call& request) {
  return request.spelling ? spell_options(message, request.spelling) : message;
}

Options effort_of(const Call& request) {
  Options options = options_for(request.settings);
  options.should_stop = request.should_stop;
  options.on_progress = request.on_progress;
  return options;
}

/// Which target a working plan reaches.
std::size_t target_of(const SwapPuzzle& puzzle, const std::vector<Swap>& moves) {
  SwapPuzzle one = puzzle;
  for (std::size_t t = 0; t + 1 < puzzle.targets.size(); ++t)
    if (one.targets = {puzzle.targets[t]}; check(one, moves).works) return t;
  return puzzle.targets.size() - 1;
}
std::size_t target_of(const FoldPuzzle&, const std::vector<Fold>&) { return 0; }

/// The verbs that are about one puzzle.
template <class Kind>
struct About {
  const Kind& puzzle;
  const Loaded<Puzzle>& loaded;
  const Call& request;

  void hand_over(const Progress& progress, std::size_t& shortest) const {
    using Move = typename Kind::Move;
    const auto plan = progress.plan();
    const auto* moves = plan ? &std::get<std::vector<Move>>(*plan) : nullptr;
    if (!moves || moves->size() >= shortest) return;
    shortest = moves->size();
    const Answer<Move> answer{Stopped<Move>{*moves, progress.lower_bound},
                              target_of(puzzle, *moves)};
    request.on_found(to_json(puzzle, answer, {.id = loaded.id}));
  }

  [[nodiscard]] std::string solved() const {
    const Input* after = file_in(request, "after");
    const auto made = after ? read_plan(*after, puzzle) : std::vector<typename Kind::Move>();
    Options options = effort_of(request);
    options.ways = options.ways || loaded.ways;
    std::size_t handed = SIZE_MAX;
    if (request.on_found && made.empty())
      options.on_progress = [&](const Progress& progress) {
        if (progress.best.value_or(handed) < handed) hand_over(progress, handed);
        if (request.on_progress) request.on_progress(progress);
      };
    auto answer = solve_after(puzzle, made, options);
    answer.notes.insert(answer.notes.begin(), loaded.notes.begin(), loaded.notes.end());
    if (request.spelling) spell_options(answer, request.spelling);
    return to_json(puzzle, answer,
                   {.id = loaded.id,
                    .stack = request.settings.has("stack"),
                    .from_the_middle = !made.empty()});
  }

  [[nodiscard]] std::string checked() const {
    const auto plan = read_plan(required_file(request, "plan"), puzzle);
    const Verdict verdict = check(puzzle, plan);
    Json json{{"works", verdict.works}, {"count", plan.size()}};
    if (!verdict.works)
      json.update({{"bad_move", verdict.bad_move ? Json(*verdict.bad_move) : Json()},
                   {"reason", verdict.reason}});
    return json_text(std::move(json));
  }

  [[nodiscard]] std::string verified() const {
    constexpr std::array results{"verified", "rejected", "", "no_certificate"};
    const Verification verification = verify(puzzle, required_file(request, "answer"));
    return json_text({{"result", results.at(static_cast<std::size_t>(verification.result))},
                      {"reason", verification.reason}});
  }

  [[nodiscard]] std::string judged() const {
    constexpr std::array rulings{"accepted", "wrong_answer", "badly_formed", "faulty_test"};
    const Input* expected = file_in(request, "expected");
    const Judgement judgement =
        judge(puzzle, required_file(request, "output"),
              expected ? std::optional(*expected) : std::nullopt, effort_of(request),
              request.settings.has("require_moves") ? Moves::required : Moves::optional);
    return json_text({{"ruling", rulings.at(static_cast<std::size_t>(judgement.ruling))},
                      {"reason", spelt(judgement.reason, request)}});
  }

  [[nodiscard]] std::string shown() const {
    const auto answer = read_answer(required_file(request, "answer"), puzzle);
    require_own_plan(puzzle, answer);
    const std::string form = request.settings.text("form").value_or("text");
    const ShowOptions options{.stack = request.settings.has("stack"),
                              .puzzle_only = request.settings.has("puzzle_only")};
    if (form == "text") return to_text(puzzle, answer, options);
    if (form == "plain") return to_plain(puzzle, answer);
    if (form == "svg") return to_svg(puzzle, answer, options);
    if (form == "html") return to_html(puzzle, answer, options);
    if (form == "scene") return to_scene(puzzle, answer, options);
    return saved_form(puzzle, answer, form, request);
  }

  [[nodiscard]] std::string as_json() const {
    // JSON writes every cell out, even of a sparse grid.
    constexpr std::uint64_t most_cells = 25'000'000;
    if constexpr (std::is_same_v<Kind, SwapPuzzle>)
      limits::require_at_most(limits::product(puzzle.source.rows(), puzzle.source.columns()),
                              most_cells, "cells for JSON");
    return to_json(puzzle, {.labels = true});
  }

  [[nodiscard]] std::string reply(std::string_view verb) const {
    if (verb == "solve") return solved();
    if (verb == "check") return checked();
    if (verb == "verify") return verified();
    if (verb == "judge") return judged();
    if (verb == "show") return shown();
    if (verb == "link") return to_link(as_json(), request.settings.text("link").value_or(""));
    if (verb == "load") return {};
    if (verb != "read") throw InputError(in_quotes(verb) + " is not a verb");
    return json_text({{"puzzle", verbatim(as_json())},
                      {"description", loaded.description},
                      {"notes", loaded.notes}});
  }
};

std::string generated_set(const Call& request) {
  const Settings& settings = request.settings;
  const std::vector<SetRequest> sets = set_requests_for(request);
  if (settings.has("printable")) require_printable(sets);
  const Options effort = effort_of(request);
  Json made = Json::array();
  const auto take = [&](const ContestTest& test) {
    if (settings.has("package")) return;
    const auto& [puzzle, par] = test.made;
    Json entry{
        {"puzzle", verbatim(std::visit([](const auto& own) { return to_json(own); }, puzzle))},
        {"par", par ? Json(*par) : Json()}};
    if (!test.edge_case.empty()) entry["edge_case"] = test.edge_case;
    if (settings.has("solutions")) entry["solution"] = verbatim(solution_json(puzzle, effort));
    made.push_back(std::move(entry));
  };
  SetOutcome outcome = generate_set(sets, settings, take, effort);
  for (const Shortfall& shortfall : outcome.shortfalls) {
    if (made.empty() || (!settings.has("partial") && !settings.has("printable")))
      throw InputError(shortfall.reason);
    outcome.notes.push_back(shortfall.reason);
  }
  Json json = json_object();
  json["made"] = std::move(made);
  if (outcome.package) {
    for (const auto& [path, text] : outcome.package->files) json["files"][path] = text;
    std::ranges::copy(outcome.package->notes, std::back_inserter(outcome.notes));
  }
  json["warnings"] = outcome.notes;
  return json_text(std::move(json));
}

std::string worksheet_page(const Call& request) {
  Worksheet worksheet({request.settings.text("title").value_or(""), request.settings.text("link")});
  for (auto [at, end] = request.inputs.equal_range("puzzle"); at != end; ++at) {
    try {
      std::visit([&](const auto& puzzle) { worksheet.add(puzzle, effort_of(request)); },
                 puzzle_from(at->second).puzzle);
    } catch (const InputError& error) {
      throw InputError(error.what(), "puzzle " + std::to_string(worksheet.size() + 1));
    }
  }
  return worksheet.html();
}

std::string about_the_library() {
  constexpr std::array types{"flag", "yes_or_no", "count", "seconds", "text", "choice", "list"};
  constexpr std::array uses{"reading", "general", "command_only", "library_only"};
  constexpr std::array verbs{"swaps",          "folds", "leaflet", "generate swaps",
                             "generate folds", "judge", "batch",   "verify"};
  Json json = json_object();
  json["version"] = version();
  json["targets"] = target_names();
  json["gridFormats"] = grid_formats();
  json["sheetFormats"] = sheet_formats();
  for (const RuleDescription& rule : swap_rules()) json["rules"][rule.name] = rule.summary;
  for (const LeafletFold& fold : leaflet_folds()) {
    Json entry{{"name", fold.name},
               {"summary", fold.summary},
               {"otherNames", fold.other_names},
               {"catalogue", fold.in_catalogue}};
    if (fold.panels) entry["panels"] = *fold.panels;
    json["leafletFolds"].push_back(std::move(entry));
  }
  for (const OptionRow& row : option_table()) {
    Json takers = Json::array();
    for (std::size_t bit = 0; bit < verbs.size(); ++bit)
      if ((row.verbs >> bit & 1U) != 0) takers.push_back(verbs.at(bit));
    json["options"].push_back({{"name", row.name},
                               {"type", types.at(static_cast<std::size_t>(row.type))},
                               {"takes", row.takes},
                               {"verbs", takers},
                               {"help", row.help},
                               {"task", row.task},
                               {"use", uses.at(static_cast<std::size_t>(row.use))}});
  }
  return json_text(std::move(json));
}

}  // namespace

Reply call(std::string_view verb, const Call& request) {
  if (verb == "about") return {about_the_library()};
  if (verb == "generate") return {generated_set(request)};
  if (verb == "impose") return imposed_sheet(request);
  if (verb == "worksheet") return {worksheet_page(request)};
  const std::string link = request.settings.text("link").value_or("");
  if (verb == "pack_link")
    return {to_link(required_file(request, "json").bytes.value_or(""), link)};
  if (verb == "unpack_link") return {json_in_link(link)};
  if (verb == "open_link")
    return call("read", {.inputs = {{"puzzle", Input::text(json_in_link(link), "the link")}}});
  Loaded<Puzzle> loaded = puzzle_for(request);
  std::string text = std::visit(
      [&]<class Kind>(const Kind& puzzle) {
        return About<Kind>{puzzle, loaded, request}.reply(verb);
      },
      loaded.puzzle);
  return {std::move(text), std::move(loaded)};
}

}  // namespace fewest
