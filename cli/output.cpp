#include "output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fewest/advice.hpp>
#include <system_error>

namespace fewest::cli {

int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    pollfd room{descriptor, POLLOUT, 0};
    if (written >= 0)
      text.remove_prefix(written);
    else if (errno == EAGAIN)
      poll(&room, 1, -1);
    else if (errno != EINTR)
      return errno;
  }
  return 0;
}

void fail_to_write(const std::string& name, int error) {
  throw OutputError(name + ": cannot be written: " + std::generic_category().message(error));
}

void print(std::string_view text) {
  const int error = write_all(STDOUT_FILENO, text);
  if (error == EPIPE) throw ClosedPipe();
  if (error != 0) fail_to_write("standard output", error);
}

void print_result(std::string_view text) {
  const int error = write_all(STDOUT_FILENO, text);
  if (error != 0 && error != EPIPE) fail_to_write("standard output", error);
}

void print_aside(std::string_view text) { write_all(STDERR_FILENO, text); }

void complain(std::string_view message) {
  print_aside("fewest: " + printable(spell_options(message, as_flag)) + "\n");
}

std::string as_flag(std::string_view name, std::string_view value) {
  std::string flag(name);
  std::ranges::replace(flag, '_', '-');
  if (value == "false") return "--no-" + flag;
  return "--" + flag + (value.empty() ? "" : " ") + std::string(value);
}

void complain(const InputError& error) {
  const std::string_view message = error.what();
  complain(message.substr(0, error.choices().empty() ? message.size() : message.find("\n  ")));
  for (const Choice& choice : error.choices())
    print_aside("  " +
                printable(choice.words + ":" +
                          spell_options(" `" + joined(choice.options, "` `") + "`", as_flag)) +
                "\n");
}

bool wants_colour() {
  const char* refused = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(STDOUT_FILENO) == 1 && (!refused || *refused == '\0') &&
         (!terminal || std::string_view(terminal) != "dumb");
}

}  // namespace fewest::cli
