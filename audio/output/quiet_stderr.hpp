#pragma once
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <mutex>

namespace umwelt {

/// The standard error that the program began with. Our own words go here during a run, since
/// another thread may have a QuietStderr at any moment.
inline std::FILE* our_stderr() {
  static std::FILE* const stream = [] {
    std::FILE* copy = fdopen(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
    if (copy == nullptr) return stderr;
    std::setvbuf(copy, nullptr, _IONBF, 0);
    return copy;
  }();
  return stream;
}

/// While it lives, what libraries print to standard error goes nowhere.
class QuietStderr {
 public:
  QuietStderr() {
    if (our_stderr() == stderr) return;
    std::fflush(stderr);
    if (const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
      dup2(nowhere, STDERR_FILENO);
      close(nowhere);
    }
  }
  QuietStderr(const QuietStderr&) = delete;
  QuietStderr& operator=(const QuietStderr&) = delete;
  ~QuietStderr() {
    std::fflush(stderr);
    dup2(fileno(our_stderr()), STDERR_FILENO);
  }

 private:
  /// Or the first of two threads to end would let the other's noise through.
  static inline std::mutex mutex_;
  std::scoped_lock<std::mutex> lock_{mutex_};
};

}  // namespace umwelt
