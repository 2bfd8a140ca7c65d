#include "app/headset/in_headset.hpp"

#include <fmt/format.h>

#include <map>

#include "app/desktop/controls.hpp"
#include "app/headset/deadline.hpp"
#include "app/headset/mirror.hpp"
#include "app/headset/worn_mind.hpp"
#include "app/live/real_time.hpp"
#include "app/posix/signals.hpp"
#include "app/quality.hpp"
#include "render/renderer.hpp"
#include "xr/headset.hpp"
#include "xr/predicted_hands.hpp"
#include "xr/tracking/resampler.hpp"

namespace umwelt {
namespace {

Viewpoint viewpoint_of(const Eye& eye, EntityId seen_by) {
  const std::array<float, 4>& edges = eye.edges_rad;
  return {eye.scene_from_eye,
          {std::tan(edges[0]), std::tan(edges[1]), std::tan(edges[2]), std::tan(edges[3])},
          seen_by};
}

/// An onlooker starts where the recorded user did, and is spared the inside of anyone's head.
EntityId standing_at(const Snapshot& world, const Transform& head) {
  for (const PersonState& state : world.people) {
    if (horizontal(state.pose[Joint::head].position - head.position).norm() < 0.4f) {
      return state.person->id;
    }
  }
  return EntityId::none;
}

enum class Calibration : std::uint8_t { unasked, asked, done };
enum class Presence : std::uint8_t { away, lost, here };

Presence presence_in(const std::optional<HeadsetFrame>& frame) {
  if (!frame || !frame->focused) return Presence::away;
  return frame->input.tracking.head_tracked ? Presence::here : Presence::lost;
}

class InHeadset : public FrontEnd {
 public:
  InHeadset(Runtime runtime, const UserSetup& user, const Options& options)
      : mirrored_(options.mirror),
        window_({.width = 480, .height = 480, .visible = mirrored_, .for_headset = true}),
        headset_(std::move(runtime), make_skeleton(user.appearance), user.ground.position),
        renderer_(render_quality(options.quality, true)),
        mind_(options, make_skeleton(user.appearance)) {}

  InHeadset(const InHeadset&) = delete;
  InHeadset& operator=(const InHeadset&) = delete;
  /// The run is saved by now, and some runtimes hang when they are closed.
  ~InHeadset() override {
    shutdown_.start(std::chrono::seconds(5), failed_ ? exit_code::fault : exit_code::ran);
  }

  [[nodiscard]] Mode mode() const override { return Mode::headset; }

  Ending present(Show& show) override {
    try {
      const Ending ending = play(show);
      failed_ = false;
      return ending;
    } catch (const RuntimeLost& lost) {
      fmt::print(stderr, "umwelt: the OpenXR runtime was lost ({}). The run ends at {:.2f} s.\n",
                 lost.what(), seconds_at(show.snapshot().tick));
      return Ending::runtime_lost;
    }
  }

 private:
  Ending play(Show& show) {
    RealTime time(show);
    renderer_.prepare(show.snapshot());  // Making the figures is too slow for a frame.
    fmt::print("Waiting for the headset to be put on. Ctrl-C ends the run.\n");
    while (!show.is_over()) {
      if (stop_requested()) return Ending::interrupted;
      const Controls controls = read_controls(window_.poll());
      if (wants_to_quit(controls)) return Ending::quit;
      for (const MindCommand command : controls.mind_commands) mind_.obey(command);
      const std::optional<HeadsetFrame> frame = headset_.begin_frame();
      follow(presence_in(frame), time);
      if (!frame) continue;
      if (presence_ == Presence::here) advance(show, time, *frame);
      draw(show, time, frame->input.tracking);
    }
    return Ending::finished;
  }

  [[nodiscard]] bool wants_to_quit(const Controls& controls) const {
    return headset_.wants_exit() || window_.is_closed() ||
           std::ranges::count(controls.commands, Command::leave) > 0;
  }

  void follow(Presence presence, RealTime& time) {
    if (std::exchange(presence_, presence) == presence) return;
    tracking_.break_off();
    if (presence == Presence::here) {
      fmt::print("Running: the headset has focus and is tracked.\n");
      return;
    }
    time.pause();
    fmt::print("Paused: it has lost {}.\n", presence == Presence::lost ? "tracking" : "focus");
  }

  void guide_calibration() {
    const bool awaits = headset_.awaits_calibration();
    if (awaits == (calibration_ == Calibration::asked) || calibration_ == Calibration::done) return;
    calibration_ = awaits ? Calibration::asked : Calibration::done;
    fmt::print("{}\n", awaits ? "To calibrate the trackers, stand straight and still, looking "
                                "ahead with your arms down."
                              : "The trackers are calibrated.");
  }

  void advance(const Show& show, RealTime& time, const HeadsetFrame& frame) {
    mind_.heed(frame);
    guide_calibration();
    tracking_.add_frame(frame.input);
    time.advance_to(frame.time_s, [&](float fraction) { return tracking_.take(fraction); });
    if (!show.is_live()) return;
    for (const Side side : sides) {
      if (const auto pulse = pulse_between(felt_, show.snapshot(), side)) {
        headset_.vibrate(side, *pulse);
      }
    }
    felt_ = show.snapshot();
  }

  void draw(const Show& show, RealTime& time, const Tracking& newest) {
    if (newest.head_tracked) time.listen_from(newest.head);
    Snapshot world = time.world_to_draw();
    if (show.is_live() && presence_ == Presence::here)
      predict_hands(world, tracking_.taken(time.blend()), newest);
    const EntityId seen_by =
        show.is_live() ? world.user()->person->id : standing_at(world, newest.head);

    bool drawn = false;
    headset_.end_frame([&](const Eye& eye) {
      const bool first_eye = !std::exchange(drawn, true);
      if (first_eye)
        renderer_.prepare(world, mind_.draw(show.simulation(), world, newest, seen_by));
      const Target target = target_of(eye);
      renderer_.draw(viewpoint_of(eye, seen_by), target);
      if (first_eye && mirrored_) mirror(target, window_.target());
    });
    if (drawn && mirrored_) window_.swap();
  }

  Target target_of(const Eye& eye) {
    gl::Framebuffer& framebuffer = framebuffers_[eye.texture];
    if (framebuffer.name() == 0) framebuffer = gl::make_framebuffer(eye.texture);
    return {framebuffer.name(),
            {0, 0, eye.width, eye.height},
            eye.srgb ? Encoding::srgb : Encoding::linear};
  }

  Deadline shutdown_;  ///< First, so that it outlasts the closing of all the rest.
  bool failed_ = true;
  bool mirrored_;
  Presence presence_ = Presence::away;
  Calibration calibration_ = Calibration::unasked;
  Window window_;
  Headset headset_;
  Renderer renderer_;
  WornMind mind_;
  std::map<GLuint, gl::Framebuffer> framebuffers_;
  Resampler tracking_;
  Snapshot felt_;  ///< The world as the controllers last told of it.
};

}  // namespace

std::unique_ptr<FrontEnd> open_headset(const Options& options, const Scene& scene) {
  Runtime runtime;
  fmt::print("Headset: {}.\n", runtime.description());
  return std::make_unique<InHeadset>(std::move(runtime), scene.user.value_or(UserSetup{}), options);
}

}  // namespace umwelt
