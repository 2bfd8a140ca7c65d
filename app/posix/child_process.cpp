#include "app/posix/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <system_error>
#include <utility>

namespace umwelt {

std::optional<std::filesystem::path> find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::filesystem::path program = std::filesystem::path(folder) / name;
    if (access(program.c_str(), X_OK) == 0) return program;
  }
  return std::nullopt;
}

std::string require_program(const std::string& name, const std::string& purpose) {
  const std::optional<std::filesystem::path> program = find_program(name);
  if (!program) throw std::runtime_error(purpose + " needs " + name + ", and none is on the PATH");
  return program->string();
}

ChildProcess::ChildProcess(std::vector<std::string> arguments, Pipe pipe) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  std::vector<char*> argv(arguments.size() + 1);
  std::ranges::transform(arguments, argv.begin(), [](std::string& one) { return one.data(); });

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (pipe == Pipe::to_its_input) {
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  } else {
    std::swap(ends[0], ends[1]);
    // In a file rather than a pipe, they never fill up and block it.
    complaints_ = memfd_create("complaints", MFD_CLOEXEC);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, complaints_, STDERR_FILENO);
  }
  // A group of its own, so that Ctrl-C reaches only us, and it gets to finish its file.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawn(&pid_, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);

  close(ends[0]);
  pipe_ = ends[1];
  if (error != 0) {
    close(pipe_);
    if (complaints_ >= 0) close(complaints_);
    throw std::system_error(error, std::generic_category(), "cannot start " + arguments[0]);
  }
}

ChildProcess::~ChildProcess() {
  if (complaints_ >= 0) {
    kill();  // Nobody wants the rest of its output.
    close(complaints_);
  }
  finish();
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(pipe_, bytes.data(), bytes.size());
    if (written < 0) return false;
    bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  return true;
}

bool ChildProcess::read(std::span<std::uint8_t> bytes) const {
  while (!bytes.empty()) {
    const ssize_t got = ::read(pipe_, bytes.data(), bytes.size());
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) return false;
    bytes = bytes.subspan(static_cast<std::size_t>(got));
  }
  return true;
}

std::optional<std::string> ChildProcess::read_line() const {
  std::string line;
  for (std::uint8_t letter = 0; read({&letter, 1}); line += static_cast<char>(letter)) {
    if (letter == '\n') return line;
  }
  return std::nullopt;
}

std::string ChildProcess::complaint() const {
  std::string text(300, '\0');
  text.resize(std::max<ssize_t>(pread(complaints_, text.data(), text.size(), 0), 0));
  return text.substr(0, text.find('\n'));
}

void ChildProcess::kill() const {
  if (pid_ >= 0) ::kill(pid_, SIGKILL);
}

bool ChildProcess::finish() {
  if (pid_ < 0) return false;
  close(pipe_);
  int status = -1;
  waitpid(std::exchange(pid_, -1), &status, 0);
  return status == 0;
}

}  // namespace umwelt
