#include "app/desktop/screen_usher.hpp"

#include <utility>

#include "app/live/clock.hpp"
#include "app/menu/colours.hpp"
#include "app/menu/dimming.hpp"
// After epoxy's header, which takes the place of the one that this would include.
#include <GLFW/glfw3.h>

namespace umwelt {

void ScreenUsher::enter(const Scene& scene, Window& window) {
  usher_.enter(scene, false, false);
  if (!holds_run() && std::exchange(owes_capture_, false)) window.capture_mouse(true);
}

std::optional<Ending> ScreenUsher::heed(WindowInput& input, const Snapshot& world, Window& window) {
  Menu& menu = usher_.menu();
  if (menu.is_open()) {
    const bool clicks = std::erase(input.pressed, GLFW_MOUSE_BUTTON_LEFT) > 0;
    // A mouse that lies still leaves the choice to the arrow keys.
    if (input.pointer != pointer_ || clicks)
      menu.point_at((input.pointer - Vec2(0.5f, 0.5f)).cwiseProduct(screen_pt_));
    if (clicks) menu.press();
  }
  pointer_ = input.pointer;
  menu.heed(input);
  const std::optional<Ending> ending = usher_.follow(world, steady_clock_s());
  if (std::exchange(owes_capture_, holds_run()) != holds_run()) window.capture_mouse(!holds_run());
  return ending;
}

void ScreenUsher::draw(Diagram& diagram) {
  const Reader reader = diagram.reader;
  const FieldOfView field = reader.screen.value_or(FieldOfView{});
  if (holds_run()) {
    diagram.panels.clear();
    diagram.slates.push_back(dimming(reader, paused_darkness));
    if (usher_.is_loading()) diagram = {reader, palette::slate().colour};
    const Vec2 size_tan(field.right - field.left, field.up - field.down);
    Slate& slate = diagram.slates.emplace_back(usher_.slate());
    slate.frame = reader.head * Transform{forward()};
    slate.point_m = reader.point_tan;
    screen_pt_ = size_tan / slate.point_m;
  } else if (std::optional<Panel> card = usher_.card(Means::window)) {
    constexpr float from_top_pt = 60;  // Clear of the advice on what is held.
    card->point_m = reader.point_tan;
    card->frame = reader.head * Transform{{-card->width_pt / 2 * reader.point_tan,
                                           field.up - from_top_pt * reader.point_tan, -1}};
    diagram.panels.push_back(std::move(*card));
  }
}

}  // namespace umwelt
