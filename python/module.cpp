// fewest._core: the library's types as handles, with answers as JSON. The Python files give it its
// shape.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <atomic>
#include <chrono>
#include <fewest/fewest.hpp>
#include <future>
#include <map>

namespace py = pybind11;
using namespace fewest;

namespace {

/// Runs `work(options)` on a thread of its own. This one waits without the GIL, and takes it only
/// to look for Ctrl-C.
template <class Work>
auto interruptibly(Options options, Work work) {
  std::atomic<bool> interrupted = false;
  options.should_stop = [&] { return interrupted.load(); };
  auto result = std::async(std::launch::async, work, std::cref(options));
  {
    const py::gil_scoped_release released;
    constexpr std::chrono::milliseconds interval(50);
    while (result.wait_for(interval) != std::future_status::ready) {
      const py::gil_scoped_acquire held;
      if (!interrupted && PyErr_CheckSignals() != 0) interrupted = true;
    }
  }
  if (interrupted) throw py::error_already_set();
  return result.get();
}

using NameOrGrid = std::variant<std::string, Grid>;
using Names = std::vector<std::string>;
using RuleValues = std::map<std::string, std::string>;
using ReadSettings = std::map<std::string, std::string>;

Target target_from(const NameOrGrid& target, std::size_t rows, std::size_t columns) {
  if (const auto* grid = target.grid()) return *grid;
  return named_target(std::get<std::string>(target), rows, columns).value();
}

SwapRules rules_from(const RuleValues& values) {
  SwapRules rules;
  for (const auto& [name, value] : values) set_rule(rules, name, value);
  return rules;
}

ReadOptions read_options_from(const ReadSettings& settings) {
  ReadOptions options;
  for (const auto& [name, value] : settings) set_option(options, name, value);
  return options;
}

std::string as_keyword(std::string_view name, std::string_view value) {
  std::string text(value);
  if (value.empty() || value == "false")
    text = value.empty() ? "True" : "False";
  else if (value.front() >= 'a')
    text = '"' + text + '"';
  return std::string(name) + "=" + text;
}

Names as_keywords(Names messages) {
  for (std::string& message : messages) message = spell_options(message, as_keyword);
  return messages;
}

Input input_from(const std::string& text, bool is_path) {
  return is_path ? Input::file(text) : Input::text(text);
}

Unit unit_called(const std::string& name) {
  if (name == "mm") return Unit::mm;
  if (name == "cm") return Unit::cm;
  if (name == "in") return Unit::in;
  if (name == "pt") return Unit::pt;
  throw InputError("expected mm, cm, in or pt", "unit");
}

void bind_grid(py::module_& module) {
  const auto unlocked = py::call_guard<py::gil_scoped_release>();
  py::class_<Grid>(module, "Grid")
      .def_static("from_rows", &Grid::from_rows, unlocked)
      .def_static("from_cells", &Grid::from_cells, unlocked)
      .def_static("from_codes",
                  [](std::size_t rows, std::size_t columns, const py::bytes& codes,
                     const std::vector<std::string>& values) {
                    const std::string_view bytes = codes;
                    const py::gil_scoped_release released;
                    return Grid::from_codes(rows, columns,
                                            {reinterpret_cast<const std::uint32_t*>(bytes.data()),
                                             bytes.size() / sizeof(std::uint32_t)},
                                            values);
                  })
      .def_static(
          "from_entries",
          [](std::size_t rows, std::size_t columns,
             const std::vector<std::tuple<std::size_t, std::size_t, std::string>>& triples) {
            std::vector<Grid::Entry> entries;
            for (const auto& [row, column, value] : triples)
              entries.push_back({row, column, value});
            return Grid::from_entries(rows, columns, entries);
          },
          unlocked)
      .def_static(
          "read",
          [](const std::string& text, bool is_path, const ReadSettings& settings) {
            Loaded<SwapPuzzle> loaded =
                read_swaps(input_from(text, is_path), read_options_from(settings));
            return std::pair(loaded.puzzle.source, as_keywords(std::move(loaded.warnings)));
          },
          unlocked)
      .def_static(
          "read_pair",
          [](const std::string& text, bool is_path, const ReadSettings& settings) {
            ReadOptions options = read_options_from(settings);
            options.pair = true;
            Loaded<SwapPuzzle> loaded = read_swaps(input_from(text, is_path), options);
            const std::vector<Target>& targets = loaded.puzzle.targets;
            if (targets.size() != 1 || !std::holds_alternative<Grid>(targets[0]))
              throw InputError("this is not a pair of grids");
            return std::pair(std::pair(loaded.puzzle.source, std::get<Grid>(targets[0])),
                             as_keywords(std::move(loaded.warnings)));
          },
          unlocked)
      .def("with_labels", &Grid::with_labels);
}

template <class Kind>
struct Solved {
  Kind puzzle;
  Answer<typename Kind::Move> answer;
};

template <class Kind>
py::class_<Kind> bind_puzzle(py::module_& module, const char* name, const char* solved_name) {
  py::class_<Solved<Kind>>(module, solved_name)
      .def("template",
           [](const Solved<Kind>& s, bool as_pdf) -> py::bytes {
             if constexpr (std::is_same_v<Kind, FoldPuzzle>)
               if (const auto* plan = s.answer.moves())
                 return as_pdf ? to_template_pdf(s.puzzle, *plan)
                               : to_template_svg(s.puzzle, *plan);
             throw InputError("a template needs a plan of folds");
           })
      .def("json",
           [](const Solved<Kind>& s, bool stack) {
             if (!stack) return to_json(s.puzzle, s.answer);
             return interruptibly({}, [&](const Options& options) {
               return to_json(s.puzzle, s.answer,
                              {.stack = true, .should_stop = options.should_stop});
             });
           })
      .def("warnings", [](const Solved<Kind>& s) { return s.answer.warnings; })
      .def("text", [](const Solved<Kind>& s) { return to_text(s.puzzle, s.answer); })
      .def("svg",
           [](const Solved<Kind>& s, bool puzzle_only) {
             return to_svg(s.puzzle, s.answer, {.puzzle_only = puzzle_only});
           })
      .def("html", [](const Solved<Kind>& s, bool puzzle_only) {
        return to_html(s.puzzle, s.answer, {.puzzle_only = puzzle_only});
      });
  return py::class_<Kind>(module, name)
      .def("solve",
           [](const Kind& puzzle, std::optional<double> time_limit, unsigned threads, bool any,
              bool ways, std::size_t plans) {
             return Solved<Kind>{puzzle, interruptibly({.time_limit = time_limit,
                                                        .threads = threads,
                                                        .any = any,
                                                        .ways = ways,
                                                        .plans = plans},
                                                       [&](const Options& options) {
                                                         auto answer = solve(puzzle, options);
                                                         spell_options(answer, as_keyword);
                                                         return answer;
                                                       })};
           })
      .def(
          "check",
          [](const Kind& puzzle, const std::string& plan) {
            const Verdict verdict = check(puzzle, read_plan(Input::text(plan), puzzle));
            return std::tuple(verdict.works, verdict.bad_move, verdict.reason);
          },
          py::call_guard<py::gil_scoped_release>());
}

void bind_puzzles(py::module_& module) {
  bind_puzzle<SwapPuzzle>(module, "SwapPuzzle", "SolvedSwaps")
      .def(py::init([](const Grid& source, const py::object& target, const RuleValues& rules,
                       std::optional<std::size_t> digits) {
        SwapPuzzle puzzle{
            source, {target_from(target.cast<NameOrGrid>(), source.rows(), source.columns())}};
        set_rules(puzzle, rules_from(rules));
        puzzle.digits = digits;
        return puzzle;
      }));
  bind_puzzle<FoldPuzzle>(module, "FoldPuzzle", "SolvedFolds")
      .def(py::init([](const std::vector<std::string>& creases) {
        return FoldPuzzle{Sheet::from_creases(creases)};
      }))
      .def_static(
          "read",
          [](const std::string& text, bool is_path, const ReadSettings& settings) {
            Loaded<FoldPuzzle> loaded =
                read_folds(input_from(text, is_path), read_options_from(settings));
            return std::pair(std::move(loaded.puzzle), as_keywords(std::move(loaded.warnings)));
          },
          py::call_guard<py::gil_scoped_release>())
      .def_static("open",
                  [](std::size_t rows, std::size_t columns) {
                    return FoldPuzzle{Sheet::open(rows, columns)};
                  })
      .def_static("numbers",
                  [](const std::string& text, bool is_path) {
                    return read_panel_numbers(input_from(text, is_path));
                  })
      .def_readwrite("pages", &FoldPuzzle::pages)
      .def_readwrite("order", &FoldPuzzle::order)
      .def("set_cover", set_cover)
      .def("set_sizes",
           [](FoldPuzzle& p, std::optional<Names> widths, std::optional<Names> heights,
              std::optional<std::string> allowance) {
             p.sheet =
                 p.sheet.with_sizes({std::move(widths), std::move(heights), std::move(allowance)});
           })
      .def("set_unit",
           [](FoldPuzzle& p, const std::string& unit, const std::string& shown) {
             p.sheet = p.sheet.with_unit(unit_called(unit), unit_called(shown));
           })
      .def("set_some_layers",
           [](FoldPuzzle& p, bool some) { p.layers = some ? Layers::some : Layers::all; });
}

/// The answer, and its puzzle as JSON.
std::pair<Solved<FoldPuzzle>, std::string> solve_leaflet(
    const std::string& fold, const std::optional<std::string>& sheet,
    const std::optional<std::string>& finished, std::optional<std::size_t> panels,
    const std::optional<std::string>& allowance, std::optional<double> time_limit) {
  const Leaflet leaflet = make_leaflet({fold, sheet, finished, panels, allowance});
  FoldAnswer answer = interruptibly(
      {time_limit}, [&](const Options& options) { return solve(leaflet.puzzle, options); });
  answer.notes.insert(answer.notes.begin(), leaflet.notes.begin(), leaflet.notes.end());
  return {{leaflet.puzzle, std::move(answer)}, to_json(leaflet.puzzle)};
}

using JsonAndPar = std::pair<std::string, std::optional<std::size_t>>;

/// The puzzles, and why there are too few, if so. No target means folds.
std::pair<std::vector<JsonAndPar>, std::string> generate_puzzles(
    const std::optional<NameOrGrid>& named, const RuleValues& rules,
    std::pair<std::size_t, std::size_t> size,
    std::pair<std::optional<std::size_t>, std::optional<std::size_t>> moves, std::size_t number,
    std::uint64_t seed, bool impossible, bool numbered, bool unique, const Names& pins,
    bool some_layers, std::optional<double> time_limit) {
  const auto [rows, columns] = size;
  Request request{rows,       columns,  moves.first,  number, seed,
                  impossible, numbered, moves.second, unique};
  request.layers = some_layers ? Layers::some : Layers::all;
  const auto target = named ? std::optional(target_from(*named, rows, columns)) : std::nullopt;
  for (const std::string& what : pins)
    std::ranges::copy(pins_named(what, target.value(), rows, columns),
                      std::back_inserter(request.pins));
  std::vector<JsonAndPar> puzzles;
  const auto take = [&](const auto& made) { puzzles.emplace_back(to_json(made.puzzle), made.par); };
  const auto shortfall = interruptibly({time_limit}, [&](const Options& options) {
    return target ? generate_swaps(rules_from(rules), *target, request, take, options)
                  : generate_folds(request, take, options);
  });
  return {std::move(puzzles), shortfall ? shortfall->reason : ""};
}

std::string worksheet_of(const std::vector<py::object>& puzzles, const std::string& title,
                         const std::optional<std::string>& link, std::optional<double> time_limit) {
  Worksheet worksheet({title, link});
  for (const py::object& given : puzzles) {
    const Puzzle puzzle = py::isinstance<SwapPuzzle>(given) ? Puzzle(given.cast<SwapPuzzle>())
                                                            : Puzzle(given.cast<FoldPuzzle>());
    try {
      interruptibly({time_limit}, [&](const Options& options) {
        return std::visit([&](const auto& one) { return worksheet.add(one, options).status(); },
                          puzzle);
      });
    } catch (const InputError& error) {
      throw InputError(error.what(), "puzzles[" + std::to_string(worksheet.size()) + "]");
    }
  }
  return worksheet.html();
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  py::register_exception<InputError>(module, "InputError", PyExc_ValueError);
  // Translators run last first, so this one words the message for the one above.
  py::register_exception_translator([](std::exception_ptr failure) {
    try {
      std::rethrow_exception(std::move(failure));
    } catch (const InputError& error) {
      throw InputError(spell_options(error.cause(), as_keyword), error.place(), error.file());
    }
  });
  module.attr("target_names") = target_names();
  RuleValues rules_take;
  for (const RuleDescription& rule : swap_rules()) rules_take[rule.name] = rule.takes;
  module.attr("rules_take") = rules_take;
  module.attr("version") = version();
  bind_grid(module);
  bind_puzzles(module);
  module.def("leaflet", solve_leaflet);
  module.def("leaflet_folds", [] {
    std::vector<std::pair<std::string, std::string>> folds;
    for (const LeafletFold& fold : leaflet_folds()) folds.emplace_back(fold.name, fold.summary);
    return folds;
  });
  module.def("generate", generate_puzzles);
  module.def("worksheet", worksheet_of);
}
