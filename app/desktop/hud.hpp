#pragma once
#include <string>

#include "app/desktop/overlay.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

class Scrubber;

struct HudState {
  std::string aim;                   ///< Under the crosshair.
  std::string advice;                ///< In a corner, clear of the hands.
  std::optional<std::size_t> actor;  ///< Whose view is inset, if anyone's.
  const Scrubber* scrubber = nullptr;
  bool shows_minds = true;
  bool shows_help = true;
  bool has_mouse = false;
  bool has_crowd = false;
  bool has_menu = false;
  bool is_overhead = false;
};

/// What lies over the picture: crosshair, help, and an actor's own view with her reason.
class Hud {
 public:
  void draw(const Show& show, const HudState& state, const Viewport& viewport);

 private:
  void show_actor(const Simulation& simulation, std::size_t actor);

  Overlay overlay_;
  gl::Texture view_;
};

}  // namespace umwelt
