#include "app/desktop/desktop.hpp"

#include <chrono>

#include "app/desktop/controls.hpp"
#include "app/desktop/hud.hpp"
#include "app/desktop/player.hpp"
#include "app/first_person.hpp"
#include "app/headless/framing.hpp"
#include "app/live/real_time.hpp"
#include "app/posix/signals.hpp"
#include "app/quality.hpp"
#include "render/renderer.hpp"

namespace umwelt {
namespace {

double clock_s() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Desktop : public FrontEnd {
 public:
  explicit Desktop(const Options& options)
      : view_(options.view.empty() ? "user" : options.view),
        window_({options.width, options.height}),
        renderer_(render_quality(options.quality, true)),
        mind_(options),
        framing_(aspect()) {}

  [[nodiscard]] Mode mode() const override { return Mode::desktop; }

  Ending present(Show& show) override {
    if (show.is_live()) player_.emplace(show.snapshot());
    window_.capture_mouse(show.is_live());
    RealTime time(show);
    while (!show.is_over()) {
      if (stop_requested()) return Ending::interrupted;
      if (quit_ || window_.is_closed()) return Ending::quit;
      const Controls controls = read_controls(window_.poll());
      for (const Command command : controls.commands) obey(command);
      for (const MindCommand command : controls.mind_commands) mind_.obey(command);
      if (player_) player_->heed(controls);
      time.advance_to(clock_s(), [&](float) {
        return player_ ? Input{player_->step(show.snapshot())} : Input{};
      });
      draw(show, time);
    }
    return Ending::finished;
  }

 private:
  [[nodiscard]] float aspect() const {
    const Viewport size = window_.target().viewport;
    return static_cast<float>(size.width) / static_cast<float>(size.height);
  }

  void obey(Command command) {
    if (command == Command::help) hud_state_.shows_help = !hud_state_.shows_help;
    if (command == Command::leave) {
      quit_ = !window_.has_mouse();
      window_.capture_mouse(false);
    }
    if (command == Command::use && player_ && !window_.has_mouse()) window_.capture_mouse(true);
  }

  Viewpoint viewpoint(const Snapshot& world) {
    if (player_) {
      // The picture answers the mouse at once, without waiting for the head to turn.
      Viewpoint own = first_person(*world.user(), aspect());
      own.world_from_eye.rotation = player_->gaze();
      return own;
    }
    if (const PersonState* person = world.person(view_)) return first_person(*person, aspect());
    const CameraSetup camera = framing_.follow(world);
    return {camera.world_from_eye, FieldOfView::symmetric(camera.vertical_fov_rad, aspect())};
  }

  void draw(const Show& show, RealTime& time) {
    const Snapshot world = time.world_to_draw();
    const Viewpoint seen_from = viewpoint(world);
    time.listen_from(seen_from.world_from_eye);
    const Target target = window_.target();
    const Reader reader =
        Reader::at_screen(seen_from, target.viewport.width, target.viewport.height);
    renderer_.prepare(world, mind_.draw(show.simulation(), world, reader));
    renderer_.draw(seen_from, target);
    draw_hud(show);
    window_.swap();
  }

  void draw_hud(const Show& show) {
    const Simulation* simulation = show.simulation();
    const bool inset =
        !mind_.is_on() && simulation != nullptr && !simulation->scene().actors.empty();
    hud_state_.actor = inset ? std::optional(mind_.actor(simulation->scene())) : std::nullopt;
    hud_state_.has_mouse = window_.has_mouse();
    if (player_) {
      hud_state_.aim = player_->aim(show.snapshot());
      hud_state_.advice = player_->advice(show.snapshot());
    }
    hud_.draw(show, hud_state_, window_.target().viewport);
  }

  std::string view_;
  Window window_;
  Renderer renderer_;
  MindsEye mind_;
  Hud hud_;
  HudState hud_state_;
  Framing framing_;
  std::optional<Player> player_;
  bool quit_ = false;
};

}  // namespace

std::unique_ptr<FrontEnd> open_desktop(const Options& options) {
  return std::make_unique<Desktop>(options);
}

}  // namespace umwelt
