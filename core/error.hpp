#pragma once
#include <stdexcept>
#include <string>

namespace umwelt {

/// Where in the user's input something was written. Line 0 means the file as a whole.
struct Origin {
  std::string file;
  int line = 0;
};

/// The user's input is at fault, not the program: reads "file:line: cause", and exits with 2.
class InputError : public std::runtime_error {
 public:
  InputError(const Origin& origin, const std::string& cause)
      : std::runtime_error(origin.file +
                           (origin.line > 0 ? ":" + std::to_string(origin.line) : "") + ": " +
                           cause),
        origin_(origin),
        cause_(cause) {}

  [[nodiscard]] const Origin& origin() const { return origin_; }
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  Origin origin_;
  std::string cause_;
};

}  // namespace umwelt
