#pragma once
#include "app/mind/minds_eye.hpp"
#include "body/skeleton.hpp"
#include "core/input.hpp"

namespace umwelt {

/// Three buttons that float over an open palm while it is turned to the face. The other hand's
/// index finger presses them.
class PalmMenu {
 public:
  explicit PalmMenu(Skeleton skeleton) : skeleton_(std::move(skeleton)) {}

  /// Once a frame. Gives the button that the finger has just entered, if it has.
  std::optional<MindCommand> follow(const Tracking& tracking);
  void draw(const MindsEye& mind, Diagram& diagram) const;

  [[nodiscard]] bool is_open() const { return buttons_.has_value(); }

 private:
  Skeleton skeleton_;
  std::optional<std::array<Vec3, 3>> buttons_;  ///< By MindCommand.
  Side held_by_ = left;
  bool armed_ = false;  ///< The finger has been clear of all buttons since the last press.
};

}  // namespace umwelt
