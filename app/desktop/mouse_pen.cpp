#include "app/desktop/mouse_pen.hpp"

#include <GLFW/glfw3.h>

#include "app/headless/framing.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {

void MousePen::heed(WindowInput& input, const Viewpoint& shown, const Snapshot& world,
                    Window& window) {
  if (!world.crowd) return;
  const auto take = [&](int key) { return std::erase(input.pressed, key) > 0; };
  if (take(GLFW_KEY_X)) pen_.wipe();
  const bool toggles = take(GLFW_KEY_O) || (overview_ && take(GLFW_KEY_ESCAPE));
  if (toggles) window.capture_mouse(overview_.has_value());
  const Viewport size = window.target().viewport;
  const float aspect =
      static_cast<float>(size.width) / static_cast<float>(std::max(size.height, 1));
  if (toggles && overview_) {
    overview_.reset();
  } else if (toggles) {
    const CameraSetup camera = Framing(aspect).follow(world);
    // Wider than the crowd, to leave somewhere to send it.
    overview_ = {camera.world_from_eye, FieldOfView::symmetric(1.3f * camera.vertical_fov_rad, 1)};
  }

  std::optional<GroundPen::Ray> ray;
  const auto& [eye, turn] = shown.world_from_eye;
  if (overview_) {
    overview_->field = FieldOfView::symmetric(2 * std::atan(overview_->field.up), aspect);
    take(GLFW_MOUSE_BUTTON_LEFT);
    const FieldOfView& field = shown.field;
    ray = {eye, turn * Vec3(mix(field.left, field.right, input.pointer.x()),
                            mix(field.up, field.down, input.pointer.y()), -1)};
  } else if (input.held.contains(GLFW_KEY_G)) {
    ray = {eye, turn * forward()};
  }
  pen_.follow(ray, !overview_ || input.held.contains(GLFW_MOUSE_BUTTON_LEFT), world.crowd->floor_y);
}

}  // namespace umwelt
