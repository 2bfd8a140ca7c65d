#pragma once
#include <span>

#include "xr/openxr/calls.hpp"

namespace umwelt::openxr {

/// The session's one action set, which controllers and trackers share.
class Actions {
 public:
  Actions(XrInstance instance, XrSession session);

  [[nodiscard]] XrSession session() const { return session_; }
  [[nodiscard]] XrPath path(const std::string& text) const;
  /// The set owns the action. `devices` are its subaction paths.
  XrAction create(XrActionType type, const char* name, const char* label,
                  std::span<const XrPath> devices);
  [[nodiscard]] Owned<XrSpace> create_space(XrAction pose, XrPath device) const;
  void suggest(const std::string& profile, std::span<const XrActionSuggestedBinding> bindings);

  /// Once, when every action is made and bound.
  void attach();
  /// Once a frame, before any action is read.
  void sync();
  [[nodiscard]] bool is_active(XrAction pose, XrPath device) const;

 private:
  XrInstance instance_;
  XrSession session_;
  Owned<XrActionSet> set_;
};

}  // namespace umwelt::openxr
