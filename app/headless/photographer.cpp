#include "app/headless/photographer.hpp"

#include "app/first_person.hpp"
#include "app/quality.hpp"

namespace umwelt {

Photographer::Photographer(const Options& options, std::optional<CameraSetup> camera)
    : view_(options.view),
      camera_(std::move(camera)),
      aspect_(static_cast<float>(options.width) / static_cast<float>(options.height)),
      framing_(aspect_),
      mind_(options, true),
      subtitles_(options),
      renderer_(render_quality(options.quality, false)),
      canvas_(options.width, options.height) {}

Image Photographer::take(const Show& show) {
  const Snapshot& world = show.snapshot();
  const Target target = canvas_.target();
  const Viewpoint seen_from = viewpoint(world);
  const Reader reader = Reader::at_screen(seen_from, target.viewport.width, target.viewport.height);
  Diagram diagram = mind_.draw(show.simulation(), world, reader);
  // They go with the sound track, which is what the user hears unless the view is another's.
  const PersonState* hearer = view_.empty() ? world.user() : nullptr;
  subtitles_.draw(show, (hearer != nullptr ? between_eyes(hearer->pose) : reader.head).position,
                  reader, diagram);
  renderer_.prepare(world, std::move(diagram));
  renderer_.draw(seen_from, target);
  return read_image(target);
}

Viewpoint Photographer::viewpoint(const Snapshot& world) {
  if (const PersonState* person = world.person(view_)) return first_person(*person, aspect_);
  const CameraSetup camera = camera_ ? *camera_ : framing_.follow(world);
  return {camera.world_from_eye, FieldOfView::symmetric(camera.vertical_fov_rad, aspect_)};
}

}  // namespace umwelt
