#pragma once
#include "app/menu/usher.hpp"

namespace umwelt {

/// The menu, the tour and word of what loads, as they are worked and seen in a window.
class ScreenUsher {
 public:
  /// All must outlive it.
  ScreenUsher(Programme& programme, MindsEye& mind, Timings& timings)
      : usher_(programme, mind, timings) {}

  /// As each run begins. One that a save has begun leaves the mouse to the editor.
  void enter(const Scene& scene, Window& window);
  /// Once a frame. It takes what is meant for it out of `input`, and frees the mouse for the menu.
  std::optional<Ending> heed(WindowInput& input, const Snapshot& world, Window& window);
  /// For the screen of the diagram's reader.
  void draw(Diagram& diagram);
  void note_drawn(bool is_whole) { usher_.note_drawn(is_whole); }

  [[nodiscard]] bool holds_run() const { return usher_.holds_run(); }
  [[nodiscard]] Side main_hand() const { return usher_.settings().main_hand(); }

 private:
  Usher usher_;
  bool owes_capture_ = true;
  Vec2 pointer_ = Vec2::Zero();
  Vec2 screen_pt_ = Vec2::Zero();  ///< Its size, as the menu was last drawn on it.
};

}  // namespace umwelt
