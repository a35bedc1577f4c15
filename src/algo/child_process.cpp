// The child sends the length of its result down a pipe, then the result. The length is needed
// because the pipe may never close: any process that the program forks meanwhile holds it too.
#include "algo/child_process.hpp"

#if defined(__EMSCRIPTEN__) || !__has_include(<sys/wait.h>)

namespace fewest::math {

std::unique_ptr<ChildProcess> ChildProcess::start(const std::function<std::string()>& /*work*/) {
  return nullptr;
}
ChildProcess::~ChildProcess() = default;
std::optional<std::string> ChildProcess::wait(const Stop& /*stop*/) { return std::nullopt; }

}  // namespace fewest::math

#else

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <new>
#include <stdexcept>

namespace fewest::math {
namespace {

constexpr std::size_t length_for_no_memory = std::string::npos;
/// The child's only open file.
constexpr int child_pipe = 3;
/// Set in the child only.
volatile std::sig_atomic_t parent_of_child = 0;

void send_to_parent(const char* bytes, std::size_t size) {
  while (size > 0) {
    const ssize_t sent = write(child_pipe, bytes, size);
    if (sent < 0 && errno == EINTR) continue;
    if (sent < 0) _exit(1);
    bytes += sent;
    size -= static_cast<std::size_t>(sent);
  }
}

void send_length(std::size_t length) {
  send_to_parent(reinterpret_cast<const char*>(&length), sizeof length);
}

/// C libraries call `exit` when memory runs out. It destroys the newest thread-local object first,
/// so this one keeps the program's own exit handlers from running in the child.
struct ExitTrap {
  ~ExitTrap() {
    send_length(length_for_no_memory);
    _exit(1);
  }
};

/// Once a second, so that a parent that is killed leaves nothing behind.
void leave_if_orphaned(int /*signal*/) {
  if (getppid() != parent_of_child) _exit(1);
  alarm(1);
}

/// Other signals stay blocked: they are the parent's to act on, and so are its handlers.
void accept_signal(int number, void (*handler)(int)) {
  struct sigaction action = {};
  action.sa_handler = handler;
  sigaction(number, &action, nullptr);
  sigset_t one;
  sigemptyset(&one);
  sigaddset(&one, number);
  pthread_sigmask(SIG_UNBLOCK, &one, nullptr);
}

/// A file that the program closes must really close, though the child was born with a copy.
void close_all_but(int pipe_end) {
  if (dup2(pipe_end, child_pipe) < 0) _exit(1);
  for (int file = 0; file < child_pipe; ++file) close(file);
#if __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
  closefrom(child_pipe + 1);
#else
  constexpr long most_files = 4096;
  const long files = std::min(sysconf(_SC_OPEN_MAX), most_files);
  for (int file = child_pipe + 1; file < files; ++file) close(file);
#endif
}

[[noreturn]] void be_child(pid_t parent, int pipe_end, const std::function<std::string()>& work) {
  close_all_but(pipe_end);
  parent_of_child = parent;
  accept_signal(SIGTSTP, SIG_DFL);
  accept_signal(SIGALRM, leave_if_orphaned);
  alarm(1);
  thread_local const ExitTrap trap;
  try {
    const std::string result = work();
    send_length(result.size());
    send_to_parent(result.data(), result.size());
  } catch (const std::bad_alloc&) {
    send_length(length_for_no_memory);
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

}  // namespace

std::unique_ptr<ChildProcess> ChildProcess::start(const std::function<std::string()>& work) {
  std::unique_ptr<ChildProcess> child(new ChildProcess);
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return nullptr;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  child->pipe_ = ends[0];
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t parent = getpid();
  child->id_ = fork();
  if (child->id_ == 0) be_child(parent, ends[1], work);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  close(ends[1]);
  return child->id_ > 0 ? std::move(child) : nullptr;
}

ChildProcess::~ChildProcess() {
  // The program may collect its children itself, and then the id is no longer ours to kill.
  if (id_ > 0 && waitpid(id_, nullptr, WNOHANG) == 0) {
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }
  if (pipe_ >= 0) close(pipe_);
}

std::optional<std::string> ChildProcess::wait(const Stop& stop) {
  std::size_t length = 0;
  if (!receive(reinterpret_cast<char*>(&length), sizeof length, stop)) return std::nullopt;
  if (length == length_for_no_memory) throw std::bad_alloc();
  std::string result(length, '\0');
  if (!receive(result.data(), length, stop)) return std::nullopt;
  return result;
}

bool ChildProcess::receive(char* bytes, std::size_t size, const Stop& stop) {
  constexpr int milliseconds_between_checks = 10;
  while (size > 0) {
    pollfd watched{pipe_, POLLIN, 0};
    const int ready = poll(&watched, 1, milliseconds_between_checks);
    const ssize_t got = ready > 0 ? read(pipe_, bytes, size) : -1;
    if (got > 0) {
      bytes += got;
      size -= static_cast<std::size_t>(got);
      continue;
    }
    if (got == 0 || (ready == 0 && id_ < 0))
      throw std::runtime_error("a child process ended without its result, perhaps out of memory");
    if (stop()) return false;
    // What it sent just before it ended is still read, in the next round.
    if (id_ > 0 && waitpid(id_, nullptr, WNOHANG) != 0) id_ = -1;
  }
  return true;
}

}  // namespace fewest::math

#endif
