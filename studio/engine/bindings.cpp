// The library's one entry, for studio/module/engine.js.
#include <emscripten/bind.h>
#include <fmt/core.h>

#include <fewest/fewest.hpp>

#include "core/text.hpp"
#include "core/value.hpp"

namespace fewest::engine {
namespace {

using emscripten::val;

/// A number whose digits JavaScript would lose becomes a string.
val parsed(std::string_view json) {
  std::string exact;
  for (std::size_t length = 1; !json.empty(); json.remove_prefix(length), length = 1) {
    const bool is_number = json[0] == '-' || is_digit(json[0]);
    if (is_number) length = json.find_first_not_of("+-.0123456789eE");
    if (json[0] == '"')
      while (json[length++] != '"') length += json[length - 1] == '\\' ? 1 : 0;
    const std::string_view token = json.substr(0, length);
    constexpr std::size_t always_kept = 15;
    const bool would_change =
        is_number && length > always_kept &&
        value_of(fmt::format("{}", parse_real(token).value_or(0))) != value_of(token);
    exact.append(would_change ? 1 : 0, '"').append(token).append(would_change ? 1 : 0, '"');
  }
  return val::global("JSON").call<val>("parse", exact);
}

void take_request(const val& request, Call& call) {
  // Each listed move is held several times over: as text, parsed, and in JavaScript.
  call.settings = {{"most_listed_moves", "200000"}};
  for (const val& entry : emscripten::vecFromJSArray<val>(request["settings"]))
    call.settings.set(entry[0].as<std::string>(), entry[1].as<std::string>());
  call.settings.set("threads", "1");
  for (const val& entry : emscripten::vecFromJSArray<val>(request["inputs"])) {
    const val input = entry[1];
    call.inputs.emplace(entry[0].as<std::string>(),
                        input.isString() ? CallInput(input.as<std::string>())
                                         : Input::text(input["content"].as<std::string>(),
                                                       input["name"].as<std::string>()));
  }
  if (const val ask = request["shouldStop"]; !ask.isUndefined())
    call.should_stop = [ask] { return ask().as<bool>(); };
  if (const val tell = request["onFound"]; !tell.isUndefined())
    call.on_found = [tell](const std::string& json) { tell(parsed(json)); };
  if (const val tell = request["onProgress"]; !tell.isUndefined())
    call.on_progress = [tell](const Progress& progress) {
      val report = val::object();
      report.set("lower_bound", static_cast<double>(progress.lower_bound));
      report.set("count", progress.best ? val(static_cast<double>(*progress.best)) : val::null());
      tell(report);
    };
}

val as_value(const std::string& text, const std::string& form) {
  if (form == "json") return parsed(text);
  if (form == "text") return val(text);
  return val(emscripten::typed_memory_view(text.size(),
                                           reinterpret_cast<const std::uint8_t*>(text.data())))
      .call<val>("slice");
}

/// Gives `{value}` or `{error, choices}`. `form` is "json", "text" or "bytes".
val call_library(const std::string& verb, const std::string& form, const val& request) {
  Call own{.spelling = [spell = request["spell"]](std::string_view name, std::string_view value) {
    return spell(std::string(name), std::string(value)).as<std::string>();
  }};
  val result = val::object();
  result.set("choices", val::array());
  try {
    take_request(request, own);
    result.set("value", as_value(call(verb, own).text, form));
  } catch (const InputError& error) {
    result.set("error", spell_options(error.what(), own.spelling));
    for (const Choice& choice : error.choices())
      result["choices"].call<void>(
          "push", val::array(std::vector{val(choice.words), val::array(choice.options)}));
  } catch (const std::bad_alloc&) {
    result.set("error", std::string("out of memory"));
  } catch (const std::exception& error) {
    result.set("error",
               std::string("internal error, please report it with this puzzle: ") + error.what());
    result.set("internal", true);
  }
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(fewest) { emscripten::function("call", call_library); }

}  // namespace fewest::engine
