#include "app/headset/in_headset.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/desktop/controls.hpp"
#include "app/headset/guide.hpp"
#include "app/headset/stage.hpp"
#include "app/headset/worn_mind.hpp"
#include "app/live/clock.hpp"
#include "app/live/real_time.hpp"
#include "app/mind/palette.hpp"
#include "app/participant/booth.hpp"
#include "app/participant/card_stand.hpp"
#include "app/speech/subtitles.hpp"
#include "app/speech/talking.hpp"
#include "xr/predicted_hands.hpp"
#include "xr/room/realignment.hpp"
#include "xr/tracking/resampler.hpp"

namespace umwelt {
namespace {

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

class InHeadset : public FrontEnd, public Booth {
 public:
  InHeadset(Runtime runtime, const Scene& scene, const UserSetup& user, const Options& options)
      : view_(std::move(runtime), user, options),
        headset_(view_.headset()),
        skeleton_(make_skeleton(user.appearance)),
        stage_(user.ground.position),
        room_(scene.room && Realignment::is_possible(*scene.room) ? scene.room : nullptr),
        mind_(options, skeleton_, room_ != nullptr, scene.crowds != nullptr),
        subtitles_(options),
        wants_realigning_(options.realign || (shows_real_room() && !headset_.has_stage())) {
    move_stage_to(stage_origin(scene));
    if (options.ar && !view_.sees_room()) {
      mind_.set_notice("There is no passthrough, so you see stand-ins and not your real room.");
    } else if (shows_real_room() && room_->marks.empty() && !wants_realigning_) {
      const char* notice =
          "This room has no marks, so it may not lie on yours. Choose Realign on your palm, or "
          "trace your own with 'umwelt room --trace'.";
      fmt::print("{}\n", notice);
      mind_.set_notice(notice);
    }
  }

  [[nodiscard]] Mode mode() const override { return Mode::headset; }

  Ending present(Show& show) override {
    try {
      const Ending ending = play(show);
      view_.mark_saved();
      return ending;
    } catch (const RuntimeLost& lost) {
      fmt::print(stderr, "umwelt: the OpenXR runtime was lost ({}). The run ends at {:.2f} s.\n",
                 lost.what(), seconds_at(show.snapshot().tick));
      return Ending::runtime_lost;
    }
  }

  Booth* booth() override { return this; }

  Ending present_trial(Show& show, const FrameWatcher& watcher) override {
    move_stage_to(stage_origin(show.simulation()->scene()));
    presence_ = Presence::away;
    tracking_ = {};
    felt_ = {};
    watcher_ = watcher;
    return present(show);
  }

  std::optional<Ending> ask(Card& card) override {
    CardStand stand(card, "Touch a button with a fingertip or a controller.");
    try {
      while (!stand.is_answered()) {
        const WindowInput input = view_.poll();
        if (const std::optional<Ending> ending = view_.ending(input)) return ending;
        stand.heed(input);
        if (const std::optional<HeadsetFrame> frame = headset_.begin_frame())
          show_card(stand, *frame);
      }
    } catch (const RuntimeLost& lost) {
      fmt::print(stderr, "umwelt: the OpenXR runtime was lost ({}).\n", lost.what());
      return Ending::runtime_lost;
    }
    return std::nullopt;
  }

 private:
  void move_stage_to(const Vec3& origin) {
    if (origin == stage_) return;
    headset_.place(Transform{origin - std::exchange(stage_, origin)} * headset_.scene_from_space());
  }

  void show_card(CardStand& stand, const HeadsetFrame& frame) {
    std::vector<Vec3> tips;
    if (presence_in(frame) == Presence::here) {
      stand.follow({frame.input.tracking.head, headset_point_tan});
      for (const std::optional<Pointer>& pointer : frame.pointers) {
        if (pointer) tips.push_back(pointer->tip);
      }
      if (stand.touch(tips)) {
        for (const Side side : sides) headset_.vibrate(side, {0.4f, 0.03f});
      }
    }
    view_.show({}, EntityId::none, [&] {
      Diagram diagram = stand.draw();
      for (const Vec3& tip : tips) diagram.dots.push_back({tip, palette::truth(), 0.006f, 3});
      return diagram;
    });
  }

  Ending play(Show& show) {
    RealTime time(show);
    if (show.is_live()) talking_.emplace(show.simulation()->scene());
    view_.warm_up(show.snapshot());
    fmt::print("Waiting for the headset to be put on. Ctrl-C ends the run.\n");
    Tracking newest;
    while (!show.is_over()) {
      if (const std::optional<Ending> ending = realign_if_needed(time)) return *ending;
      WindowInput input = view_.poll();
      if (talking_) talking_->heed(input, newest);
      if (const std::optional<Ending> ending = view_.ending(input)) return *ending;
      for (const MindCommand command : read_controls(input).mind_commands) mind_.obey(command);
      const std::optional<HeadsetFrame> frame = headset_.begin_frame();
      follow(presence_in(frame), time);
      newest = presence_ == Presence::here ? frame->input.tracking : Tracking{};
      if (!frame) continue;
      if (presence_ == Presence::here) advance(show, time, *frame);
      draw(show, time, frame->input.tracking);
    }
    return Ending::finished;
  }

  [[nodiscard]] bool shows_real_room() const { return room_ && view_.sees_room(); }

  /// The run stands still meanwhile.
  std::optional<Ending> realign_if_needed(RealTime& time) {
    const bool is_lost = shows_real_room() && headset_.has_lost_room();
    if (!std::exchange(wants_realigning_, false) && !is_lost) return std::nullopt;
    if (is_lost) fmt::print("The runtime moved its space while the headset was away.\n");
    time.pause();
    tracking_.break_off();
    return realign(*room_, view_, skeleton_);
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
    wants_realigning_ = !watcher_ && mind_.heed(frame, show.snapshot());
    if (talking_ && !mind_.is_on() && std::ranges::count(frame.pressed, Button::stick) > 0)
      talking_->listen_once();
    guide_calibration();
    tracking_.add_frame(frame.input);
    time.advance_to(frame.time_s, [&](float fraction) {
      Input input =
          talking_ ? talking_->with_words(tracking_.take(fraction)) : tracking_.take(fraction);
      input.strokes = mind_.take_strokes();
      return input;
    });
    if (watcher_ && !show.is_over()) {
      const std::optional<Transform> eyes = headset_.gaze();
      watcher_({time.now_s(), headset_.seen_at_s().value_or(steady_clock_s()), headset_.period_s(),
                eyes.value_or(frame.input.tracking.head), eyes.has_value()});
    }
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
    view_.show(world, seen_by, [&] {
      Diagram diagram = watcher_ ? Diagram{{newest.head, headset_point_tan}}
                                 : mind_.draw(show.simulation(), world, newest, seen_by);
      if (newest.head_tracked)
        subtitles_.draw(show, newest.head.position, Reader(diagram.reader), diagram,
                        talking_ ? talking_->prompt() : "");
      return diagram;
    });
  }

  HeadsetView view_;
  Headset& headset_;
  Skeleton skeleton_;
  Vec3 stage_;                            ///< Where its middle was last put in the scene.
  std::shared_ptr<const RealRoom> room_;  ///< Null unless there is one that can be realigned.
  WornMind mind_;
  Subtitles subtitles_;
  std::optional<Talking> talking_;
  bool wants_realigning_;
  Presence presence_ = Presence::away;
  Calibration calibration_ = Calibration::unasked;
  FrameWatcher watcher_;  ///< Set in an experiment, whose participant is shown no mind.
  Resampler tracking_;
  Snapshot felt_;  ///< The world as the controllers last told of it.
};

}  // namespace

std::unique_ptr<FrontEnd> open_headset(const Options& options, const Scene& scene) {
  if (options.realign) check_realignable(scene.room.get(), "--realign");
  Runtime runtime;
  fmt::print("Headset: {}.\n", runtime.description());
  return std::make_unique<InHeadset>(std::move(runtime), scene, scene.user.value_or(UserSetup{}),
                                     options);
}

}  // namespace umwelt
