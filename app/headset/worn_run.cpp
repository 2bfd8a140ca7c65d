#include "app/headset/worn_run.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/desktop/controls.hpp"
#include "app/headset/guide.hpp"
#include "app/headset/stage.hpp"
#include "app/headset/worn_comfort.hpp"
#include "app/headset/worn_mind.hpp"
#include "app/live/clock.hpp"
#include "app/live/real_time.hpp"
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

enum class Presence : std::uint8_t { away, lost, here };

Presence presence_in(const std::optional<HeadsetFrame>& frame) {
  if (!frame || !frame->focused) return Presence::away;
  return frame->input.tracking.head_tracked ? Presence::here : Presence::lost;
}

class WornRun {
 public:
  WornRun(Show& show, const Scene& scene, Wearer& wearer, const Options& options,
          const FrameWatcher& watcher)
      : show_(show),
        wearer_(wearer),
        view_(wearer.view),
        headset_(view_.headset()),
        watcher_(watcher),
        user_(scene.user.value_or(UserSetup{})),
        skeleton_(make_skeleton(user_.appearance)),
        room_(scene.room && Realignment::is_possible(*scene.room) ? scene.room : nullptr),
        time_(show, wearer.timings),
        mind_(wearer.mind, skeleton_,
              {room_ != nullptr, scene.crowds != nullptr, wearer.usher.has_value()}),
        subtitles_(options) {
    wearer.real_floor.start_at(stage_origin(scene));
    headset_.fit(skeleton_, user_.ground.position);
    mind_.set_notice(std::exchange(wearer.notice, {}));
    if (show.is_live()) talking_.emplace(scene);
    if (!watcher) comfort_.emplace(wearer, scene, skeleton_);
  }

  Ending play() {
    Tracking newest;
    while (!show_.is_over()) {
      if (const std::optional<Ending> ending = prepare_frame(newest)) return *ending;
      std::optional<HeadsetFrame> frame = headset_.begin_frame();
      follow(presence_in(frame));
      newest = presence_ == Presence::here ? frame->input.tracking : Tracking{};
      if (!frame) continue;
      if (presence_ == Presence::here) heed(*frame);
      draw(frame->input.tracking);
    }
    return Ending::finished;
  }

 private:
  /// Heeds the mirror window, and makes the moves of the tracking's frame that are due.
  std::optional<Ending> prepare_frame(const Tracking& newest) {
    if (const std::optional<Ending> ending = realign_if_needed()) return ending;
    WindowInput input = view_.poll();
    std::optional<Usher>& usher = wearer_.usher;
    if (usher && usher->holds_run()) input.typed.clear();
    if (talking_) talking_->heed(input, newest);
    if (usher) usher->menu().heed(input);
    heed(read_controls(input));
    if (comfort_ && comfort_->move_wearer(newest)) tracking_.break_off();
    if (const std::optional<Ending> ending = view_.ending(input)) return ending;
    return usher ? usher->follow(show_.snapshot(), steady_clock_s()) : std::nullopt;
  }

  void heed(const Controls& keys) {
    for (const MindCommand command : keys.mind_commands) wearer_.mind.obey(command);
    if (std::ranges::count(keys.commands, Action::timings) > 0)
      wearer_.timings.show(!wearer_.timings.is_shown());
  }

  /// The run stands still meanwhile.
  std::optional<Ending> realign_if_needed() {
    if (!room_) return std::nullopt;
    const bool is_lost = view_.sees_room() && headset_.has_lost_room();
    if (!std::exchange(wearer_.wants_realigning, false) && !is_lost) return std::nullopt;
    if (is_lost) fmt::print("The runtime moved its space while the headset was away.\n");
    pause();
    wearer_.real_floor.come_back();
    if (comfort_) comfort_->rest();
    return realign(*room_, view_, skeleton_);
  }

  void pause() {
    if (std::exchange(is_running_, false)) time_.pause();
    tracking_.break_off();
  }

  void follow(Presence presence) {
    if (std::exchange(presence_, presence) == presence) return;
    if (comfort_) comfort_->rest();
    if (presence == Presence::here) {
      fmt::print("Running: the headset has focus and is tracked.\n");
      return;
    }
    pause();
    fmt::print("Paused: it has lost {}.\n", presence == Presence::lost ? "tracking" : "focus");
  }

  void heed(HeadsetFrame& frame) {
    if (comfort_) comfort_->heed(frame, show_.snapshot(), mind_.is_palm_open());
    if (comfort_ && comfort_->holds_run()) return pause();
    if (comfort_) {
      const WornMind::Wish wish = mind_.heed(frame, show_.snapshot());
      wearer_.wants_realigning = wish == WornMind::Wish::realign;
      if (wish == WornMind::Wish::menu && wearer_.usher) wearer_.usher->menu().open();
    }
    if (talking_ && !wearer_.mind.is_on() &&
        std::ranges::count(frame.pressed, Button::stick, &ButtonPress::button) > 0)
      talking_->listen_once();
    guide_calibration();
    advance(frame);
    if (show_.is_live()) give_feedback();
  }

  void guide_calibration() {
    using enum Wearer::Calibration;
    const bool awaits = headset_.awaits_calibration();
    if (awaits == (wearer_.calibration == asked) || wearer_.calibration == done) return;
    wearer_.calibration = awaits ? asked : done;
    fmt::print("{}\n", awaits ? "To calibrate the trackers, stand straight and still, looking "
                                "ahead with your arms down."
                              : "The trackers are calibrated.");
  }

  void advance(const HeadsetFrame& frame) {
    is_running_ = true;
    tracking_.add_frame(frame.input);
    time_.advance_to(frame.time_s, [&](float fraction) {
      Input input = tracking_.take(fraction);
      input.strokes = mind_.take_strokes();
      return talking_ ? talking_->with_words(input) : input;
    });
    if (!watcher_ || show_.is_over()) return;
    const std::optional<Transform> eyes = headset_.gaze();
    watcher_({time_.now_s(), headset_.seen_at_s().value_or(steady_clock_s()), headset_.period_s(),
              eyes.value_or(frame.input.tracking.head), eyes.has_value()});
  }

  void give_feedback() {
    for (const Side side : sides) {
      if (const auto pulse = pulse_between(felt_, show_.snapshot(), side)) {
        headset_.vibrate(side, *pulse);
      }
    }
    felt_ = show_.snapshot();
  }

  void draw(const Tracking& newest) {
    if (newest.head_tracked) time_.listen_from(newest.head);
    Snapshot world = time_.world_to_draw();
    if (show_.is_live() && presence_ == Presence::here)
      predict_hands(world, tracking_.taken(time_.blend()), newest);
    const EntityId seen_by =
        show_.is_live() ? world.user()->person->id : standing_at(world, newest.head);
    view_.show(world, seen_by,
               [&] { return diagram_for(world, newest.head, newest.head_tracked, seen_by); });
    if (wearer_.usher) wearer_.usher->note_drawn(view_.is_whole());
    wearer_.timings.add_drawing(view_.cost());
    wearer_.timings.end_frame(headset_.period_s());
  }

  Diagram diagram_for(const Snapshot& world, const Transform& head, bool is_tracked,
                      EntityId seen_by) {
    if (!is_tracked) return {};
    wearer_.timings.begin_overlays();
    const Reader reader{head, headset_point_tan, std::nullopt, seen_by};
    const bool is_held = comfort_ && comfort_->holds_run();
    Diagram diagram = comfort_
                          ? mind_.draw(show_.simulation(), world, reader, comfort_->card(), is_held)
                          : Diagram{reader};
    if (!is_held) {
      subtitles_.draw(show_, head.position, reader, diagram, talking_ ? talking_->prompt() : "");
      wearer_.timings.draw(diagram);
    }
    if (comfort_) comfort_->draw(diagram);
    return diagram;
  }

  Show& show_;
  Wearer& wearer_;
  HeadsetView& view_;
  Headset& headset_;
  const FrameWatcher& watcher_;
  UserSetup user_;
  Skeleton skeleton_;
  std::shared_ptr<const RealRoom> room_;  ///< Null unless there is one that can be realigned.
  RealTime time_;
  WornMind mind_;
  Subtitles subtitles_;
  std::optional<Talking> talking_;
  std::optional<WornComfort> comfort_;  ///< A participant has none.
  Presence presence_ = Presence::away;
  bool is_running_ = false;
  Resampler tracking_;
  Snapshot felt_;  ///< The world as the controllers last told of it.
};

}  // namespace

Ending play_in_headset(Show& show, const Scene& scene, Wearer& wearer, const Options& options,
                       const FrameWatcher& watcher) {
  return WornRun(show, scene, wearer, options, watcher).play();
}

}  // namespace umwelt
