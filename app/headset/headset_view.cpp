#include "app/headset/headset_view.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/desktop/controls.hpp"
#include "app/headset/mirror.hpp"
#include "app/posix/signals.hpp"
#include "app/quality.hpp"
#include "audio/output/quiet_stderr.hpp"

namespace umwelt {
namespace {

Reality reality_through(Passthrough way) {
  if (way == Passthrough::none) return Reality::stand_ins;
  return needs_alpha(way) ? Reality::see_through : Reality::unshadowed;
}

}  // namespace

HeadsetView::HeadsetView(Runtime runtime, const UserSetup& user, const Options& options)
    : mirrored_(options.mirror),
      runtime_offers_(runtime.describe_display()),
      window_({.width = 480, .height = 480, .visible = mirrored_, .for_headset = true}),
      headset_(std::move(runtime), make_skeleton(user.appearance), user.ground.position,
               options.ar),
      saw_room_(sees_room()),
      renderer_(render_quality(options.quality, true)) {
  renderer_.compile_shaders();
  if (saw_room_) {
    fmt::print("Passthrough: by {}{}.\n", describe(headset_.passthrough()),
               needs_alpha(headset_.passthrough()) ? "" : ", which can show no shadows");
  } else if (options.ar) {
    fmt::print("No passthrough could be started ({}), so stand-ins are drawn for the real room.\n",
               runtime_offers_);
  }
}

HeadsetView::~HeadsetView() {
  shutdown_.start(std::chrono::seconds(5), is_saved_ ? exit_code::ran : exit_code::fault);
}

std::optional<Ending> HeadsetView::ending(const WindowInput& input) const {
  if (stop_requested()) return Ending::interrupted;
  const bool quits = headset_.wants_exit() || window_.is_closed() ||
                     std::ranges::count(read_controls(input).commands, Action::leave) > 0;
  return quits ? std::optional(Ending::quit) : std::nullopt;
}

void HeadsetView::show(const Snapshot& world, EntityId seen_by,
                       const std::function<Diagram()>& diagram) {
  if (std::exchange(saw_room_, sees_room()) && !saw_room_)
    fmt::print("Passthrough has failed, so stand-ins are drawn for the real room.\n");
  bool drawn = false;
  headset_.end_frame([&](const std::array<HeadsetEye, 2>& eyes) {
    drawn = true;
    const auto view_of = [&](Side side) {
      return EyeView{viewpoint_of(eyes[side], seen_by), target_of(eyes[side])};
    };
    renderer_.prepare(world, diagram(), Wait::for_nothing);
    renderer_.draw({view_of(left), view_of(right)});
    if (mirrored_) mirror(target_of(eyes[left]), window_.target());
  });
  if (drawn && mirrored_) window_.swap();
}

Viewpoint HeadsetView::viewpoint_of(const HeadsetEye& eye, EntityId seen_by) const {
  const std::array<float, 4>& edges = eye.edges_rad;
  return {eye.scene_from_eye,
          {std::tan(edges[0]), std::tan(edges[1]), std::tan(edges[2]), std::tan(edges[3])},
          seen_by,
          reality_through(headset_.passthrough())};
}

Target HeadsetView::target_of(const HeadsetEye& eye) {
  gl::Framebuffer& framebuffer = framebuffers_[eye.texture];
  if (framebuffer.name() == 0) framebuffer = gl::make_framebuffer(eye.texture);
  return {framebuffer.name(),
          {0, 0, eye.width, eye.height},
          eye.srgb ? Encoding::srgb : Encoding::linear};
}

Ending report(const RuntimeLost& lost) {
  fmt::print(our_stderr(), "umwelt: the OpenXR runtime was lost ({}).\n", lost.what());
  return Ending::runtime_lost;
}

}  // namespace umwelt
