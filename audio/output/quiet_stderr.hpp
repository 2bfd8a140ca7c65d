#pragma once
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <mutex>

namespace umwelt {

/// While it lives, what libraries print to standard error goes nowhere.
class QuietStderr {
 public:
  QuietStderr() : saved_(dup(STDERR_FILENO)) {
    if (saved_ < 0) return;
    std::fflush(stderr);
    if (const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
      dup2(nowhere, STDERR_FILENO);
      close(nowhere);
    }
  }
  QuietStderr(const QuietStderr&) = delete;
  QuietStderr& operator=(const QuietStderr&) = delete;
  ~QuietStderr() {
    if (saved_ < 0) return;
    std::fflush(stderr);
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }

 private:
  /// Two threads that overlapped could leave it going nowhere for good.
  static inline std::recursive_mutex mutex_;
  std::scoped_lock<std::recursive_mutex> lock_{mutex_};
  int saved_;
};

}  // namespace umwelt
