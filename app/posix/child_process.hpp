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

/// Another program, fed through its standard input. No shell reads its arguments.
class ChildProcess {
 public:
  /// The first argument is the program's path. Throws std::system_error.
  explicit ChildProcess(std::vector<std::string> arguments);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { finish(); }

  /// False if it has stopped reading.
  [[nodiscard]] bool write(std::span<const std::uint8_t> bytes) const;
  /// Ends its input and waits for it. True if it succeeded.
  bool finish();

 private:
  int pid_ = -1;
  int input_ = -1;
};

}  // namespace umwelt
