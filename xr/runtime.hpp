#pragma once
#include <memory>
#include <stdexcept>
#include <string>

namespace umwelt {

/// There is no headset to be had.
class NoHeadset : public std::runtime_error {
 public:
  NoHeadset(const std::string& cause, std::string what_to_do)
      : std::runtime_error(cause), remedy(std::move(what_to_do)) {}

  std::string remedy;
};

/// The runtime went away while it was in use.
class RuntimeLost : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Names the extensions that this build's OpenXR headers were too old for. Empty if there are none.
std::string unbuilt_extensions();

namespace openxr {
struct System;
}

/// The active OpenXR runtime and its headset. Finding them needs no GL.
class Runtime {
 public:
  /// Throws NoHeadset.
  Runtime();
  Runtime(Runtime&&) noexcept;
  Runtime& operator=(Runtime&&) noexcept;
  ~Runtime();

  /// Names the runtime and the headset, and says how much of the user is tracked.
  [[nodiscard]] std::string description() const;
  /// Its blend modes, and any other way in which it can show the real room.
  [[nodiscard]] std::string describe_display() const;
  [[nodiscard]] bool has_passthrough() const;
  [[nodiscard]] bool detects_planes() const;
  [[nodiscard]] const openxr::System& system() const { return *system_; }

 private:
  std::unique_ptr<openxr::System> system_;
};

}  // namespace umwelt
