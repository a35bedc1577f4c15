// fewest._core: the library's one entry, and its grids. The Python files give it its shape.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <atomic>
#include <chrono>
#include <fewest/fewest.hpp>
#include <future>

namespace py = pybind11;
using namespace fewest;

namespace {

std::string as_keyword(std::string_view name, std::string_view value) {
  std::string text(value);
  if (value.empty() || value == "false")
    text = value.empty() ? "True" : "False";
  else if (value.front() >= 'a')
    text = '"' + text + '"';
  return std::string(name) + "=" + text;
}

/// The call runs on a thread of its own. This one waits without the GIL, and takes it only to look
/// for Ctrl-C.
py::tuple call_interruptibly(const std::string& verb, const std::vector<Settings::Entry>& settings,
                             const std::vector<std::pair<std::string, py::object>>& inputs) {
  std::atomic<bool> interrupted = false;
  Call request{.should_stop = [&] { return interrupted.load(); }, .spelling = as_keyword};
  for (const auto& [name, value] : settings) request.settings.set(name, value);
  for (const auto& [part, input] : inputs) request.inputs.emplace(part, input.cast<CallInput>());
  auto result = std::async(std::launch::async, [&] { return call(verb, request); });
  {
    const py::gil_scoped_release released;
    constexpr std::chrono::milliseconds interval(50);
    while (result.wait_for(interval) != std::future_status::ready) {
      const py::gil_scoped_acquire held;
      if (!interrupted && PyErr_CheckSignals() != 0) interrupted = true;
    }
  }
  if (interrupted) throw py::error_already_set();
  Reply reply = result.get();
  return py::make_tuple(py::bytes(reply.text), std::move(reply.puzzle), reply.warnings);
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
      .def("with_labels", &Grid::with_labels);
}

/// The source, and then each target that is a grid.
std::vector<Grid> grids_in(const Loaded<Puzzle>& loaded) {
  const auto& puzzle = std::get<SwapPuzzle>(loaded.puzzle);
  std::vector<Grid> grids{puzzle.source};
  for (const Target& target : puzzle.targets)
    if (target.grid()) grids.push_back(*target.grid());
  return grids;
}

void raise_as_python_error(std::exception_ptr failure) {
  try {
    std::rethrow_exception(std::move(failure));
  } catch (const InputError& error) {
    py::list choices;
    for (const Choice& choice : error.choices())
      choices.append(py::make_tuple(choice.words, choice.options));
    const py::object type = py::module_::import("fewest._error").attr("InputError");
    PyErr_SetObject(type.ptr(), type(spell_options(error.what(), as_keyword), choices).ptr());
  }
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  py::register_local_exception_translator(raise_as_python_error);
  bind_grid(module);
  py::class_<Input>(module, "Input")
      .def_static("file", &Input::file)
      .def_static("text", [](std::string text) { return Input::text(std::move(text)); });
  py::class_<Loaded<Puzzle>>(module, "Puzzle").def("grids", grids_in);
  module.def("call", call_interruptibly);
}
