#include "app/headless/photographer.hpp"

#include "app/first_person.hpp"
#include "app/quality.hpp"

namespace umwelt {

Photographer::Photographer(const Options& options, std::optional<CameraSetup> camera)
    : view_(options.view),
      camera_(std::move(camera)),
      aspect_(static_cast<float>(options.width) / static_cast<float>(options.height)),
      framing_(aspect_),
      renderer_(render_quality(options.quality, false)),
      canvas_(options.width, options.height) {}

Image Photographer::take(const Snapshot& world) {
  renderer_.prepare(world);
  renderer_.draw(viewpoint(world), canvas_.target());
  return read_image(canvas_.target());
}

Viewpoint Photographer::viewpoint(const Snapshot& world) {
  if (const PersonState* person = world.person(view_)) return first_person(*person, aspect_);
  const CameraSetup camera = camera_ ? *camera_ : framing_.follow(world);
  return {camera.world_from_eye, FieldOfView::symmetric(camera.vertical_fov_rad, aspect_)};
}

}  // namespace umwelt
