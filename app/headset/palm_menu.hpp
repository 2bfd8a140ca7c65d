#pragma once
#include "body/skeleton.hpp"
#include "core/input.hpp"
#include "render/diagram/diagram.hpp"

namespace umwelt {

/// A row of buttons that float over an open palm while it is turned to the face. The other hand's
/// index finger presses them. One more may lie on the palm itself, and counts as the last.
class PalmMenu {
 public:
  struct Title {
    std::string words;  ///< A button that has none is not drawn.
    bool lit = false;
  };

  PalmMenu(Skeleton skeleton, std::size_t count, bool has_one_on_palm = false)
      : skeleton_(std::move(skeleton)), count_(count), has_one_on_palm_(has_one_on_palm) {}

  /// Once a frame. Gives the button that the finger has just entered, counting from the left.
  std::optional<std::size_t> follow(const Tracking& tracking);
  void draw(const std::vector<Title>& titles, Diagram& diagram) const;

  [[nodiscard]] bool is_open() const { return !buttons_.empty(); }

 private:
  Skeleton skeleton_;
  std::size_t count_;
  bool has_one_on_palm_;
  std::vector<Vec3> buttons_;
  Side held_by_ = left;
  bool armed_ = false;  ///< The finger has been clear of all buttons since the last press.
};

}  // namespace umwelt
