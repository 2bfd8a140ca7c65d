#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace umwelt {

/// Along the PATH.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// Its path. Throws std::runtime_error, saying what it is needed for.
std::string require_program(const std::string& name, const std::string& purpose);

/// Another program, with a pipe to it or from it. No shell reads its arguments.
class ChildProcess {
 public:
  enum class Pipe : std::uint8_t { to_its_input, from_its_output };

  /// The first argument is the program's path. Throws std::system_error.
  explicit ChildProcess(std::vector<std::string> arguments, Pipe pipe = Pipe::to_its_input);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// False if it has stopped reading.
  [[nodiscard]] bool write(std::span<const std::uint8_t> bytes) const;
  /// False if its output ended before `bytes` were full.
  [[nodiscard]] bool read(std::span<std::uint8_t> bytes) const;
  /// Without its end. Nothing once the output has ended.
  [[nodiscard]] std::optional<std::string> read_line() const;
  /// Of one that is read from: the first line that it wrote to its standard error.
  [[nodiscard]] std::string complaint() const;

  /// Ends it at once, and so any `read` that waits.
  void kill() const;
  /// Closes the pipe and waits for it. True if it succeeded.
  bool finish();

 private:
  int pid_ = -1;
  int pipe_ = -1;
  int complaints_ = -1;
};

}  // namespace umwelt
