#include "cli/program.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>

// NOLINTNEXTLINE(readability-redundant-declaration): not every system's headers have it.
extern char** environ;

namespace snake {
namespace {

using Clock = std::chrono::steady_clock;

[[noreturn]] void failToStart(int error) {
  throw std::system_error(error, std::generic_category(), "cannot start the bot");
}

// A group of zero is a new one.
pid_t startShell(std::string command, pid_t group, int input, int output) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  sigset_t usualSignals;
  sigemptyset(&usualSignals);
  sigaddset(&usualSignals, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setsigdefault(&attributes, &usualSignals);

  std::string name = "sh";
  std::string flag = "-c";
  const std::array<char*, 4> words{name.data(), flag.data(), command.data(), nullptr};
  pid_t started = 0;
  const int error = posix_spawn(&started, "/bin/sh", &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) failToStart(error);
  return started;
}

// False once the deadline has passed.
bool waitFor(int descriptor, short event, Clock::time_point deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
  pollfd wanted{descriptor, event, 0};
  return poll(&wanted, 1, static_cast<int>(std::max<decltype(+left)>(left, 0))) != 0;
}

}  // namespace

Program::Pipe Program::newPipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) failToStart(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Program::Program(const std::string& command) {
  // One at a time, or another thread's program could inherit a pipe before it is marked.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  // Writing to a program that has gone must fail, and not end the tool.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));

  Pipe lifeline = newPipe();
  Pipe input = newPipe();
  Pipe output = newPipe();
  keeper_ = startShell("read line; kill -s KILL 0", 0, lifeline.readEnd.number(), STDERR_FILENO);
  shell_ = startShell(command, keeper_, input.readEnd.number(), output.writeEnd.number());
  lifeline_ = std::move(lifeline.writeEnd);
  input_ = std::move(input.writeEnd);
  output_ = std::move(output.readEnd);
  fcntl(input_.number(), F_SETFL, O_NONBLOCK);
}

Program::~Program() {
  // The end of its input gives it a moment to finish by itself.
  input_ = Descriptor();
  waitFor(output_.number(), POLLIN, Clock::now() + std::chrono::milliseconds(200));
  kill(-keeper_, SIGKILL);
  kill(shell_, SIGKILL);  // it may have left the group
  for (const pid_t child : {keeper_, shell_}) waitpid(child, nullptr, 0);
}

std::expected<std::string, std::string> Program::ask(std::string_view line,
                                                     std::chrono::milliseconds patience) {
  constexpr std::size_t longestAnswer = 200;
  const Clock::time_point deadline = Clock::now() + patience;
  const auto late = [&](const std::string& deed) {
    return std::unexpected("did not " + deed + " within " + std::to_string(patience.count()) +
                           " ms");
  };

  while (!line.empty()) {
    if (!waitFor(input_.number(), POLLOUT, deadline)) return late("read its input");
    const ssize_t written = write(input_.number(), line.data(), line.size());
    // If it has gone, what it said before that is the better explanation.
    if (written < 0 && errno == EPIPE) break;
    if (written > 0) line.remove_prefix(static_cast<std::size_t>(written));
  }

  std::string answer;
  while (!answer.contains('\n')) {
    if (answer.size() > longestAnswer)
      return std::unexpected("answered with a line that is too long");
    if (!waitFor(output_.number(), POLLIN, deadline)) return late("answer");
    std::array<char, longestAnswer> bytes{};
    const ssize_t count = read(output_.number(), bytes.data(), bytes.size());
    if (count <= 0) return std::unexpected("exited, or closed its output");
    answer.append(bytes.data(), static_cast<std::size_t>(count));
  }
  if (answer.find('\n') + 1 < answer.size())
    return std::unexpected("answered with more than one line");
  answer.pop_back();
  return answer;
}

}  // namespace snake
