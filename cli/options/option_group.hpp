// Options are declared under the task that they serve, which is how the help lists them.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"

namespace fewest::cli {

class OptionGroup {
 public:
  OptionGroup(CLI::App& app, std::string task) : app_(app), task_(std::move(task)) {}

  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) const {
    return app_.add_flag(name, value, help)->group(task_);
  }

  /// `--name`, and `--no-name` for the opposite.
  CLI::Option* yes_or_no(const std::string& name,
                         const std::function<void(const std::string&)>& take,
                         const std::string& help) const {
    return app_
        .add_flag_function(
            "--" + name + ",!--no-" + name,
            [take](std::int64_t votes) { take(votes > 0 ? "true" : "false"); }, help)
        ->group(task_);
  }

  template <class Value>
  CLI::Option* value(const std::string& name, const std::string& shown, Value& value,
                     const std::string& help) const {
    return app_.add_option(name, value, help)->option_text(shown)->group(task_);
  }

  /// CLI11 alone would take "nan" for a time and wrap "-1" round to a huge count.
  template <class Value>
  CLI::Option* number(const std::string& name, const std::string& shown, Value& number,
                      const std::string& help) const {
    return value(name, shown, number, help)->check([](const std::string& text) {
      return !text.empty() && (is_digit(text[0]) || text[0] == '.')
                 ? std::string()
                 : "expected a number from 0 up, but found " + text;
    });
  }

  /// With nothing `shown` it is a flag, and `take` gets empty text.
  CLI::Option* call(const std::string& name, const std::string& shown,
                    const std::function<void(const std::string&)>& take,
                    const std::string& help) const {
    const auto take_nothing = [take] { take(""); };
    return (shown.empty()
                ? app_.add_flag_callback(name, take_nothing, help)
                : app_.add_option_function<std::string>(name, take, help)->option_text(shown))
        ->group(task_);
  }

 private:
  CLI::App& app_;
  std::string task_;
};

/// Examples come first, so that the options do not bury the first use.
class HelpByTask : public CLI::Formatter {
 public:
  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode mode) const override {
    return make_description(app) + make_usage(app, std::move(name)) + "\n" + make_footer(app) +
           make_subcommands(app, mode) + make_positionals(app) + "\n" + make_groups(app, mode);
  }

  std::string make_group(std::string group, bool is_positional,
                         std::vector<const CLI::Option*> options) const override {
    // The caller parts groups with a blank line of its own.
    return Formatter::make_group(std::move(group), is_positional, std::move(options))
        .substr(is_positional ? 0 : 1);
  }

  std::string make_option_name(const CLI::Option* option, bool is_positional) const override {
    if (is_positional) return option->get_name(true);
    return "--" + joined(option->get_lnames(), ", --");
  }

  /// Which options exclude each other is told when they meet.
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_option_text().empty() ? "" : " " + option->get_option_text();
  }
};

}  // namespace fewest::cli
