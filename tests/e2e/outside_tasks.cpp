// A program made with the library, whose tasks try what the example does not.
#include <limits>
#include <stdexcept>
#include <umwelt/umwelt.hpp>

namespace {

using namespace umwelt::api;

/// Walks toward the last bell that she heard.
Behaviour start_home_in(const Arguments& /*arguments*/) {
  return [](const Me& me) -> Decision {
    Decision decision;
    for (const Sound& sound : me.sounds) {
      if (sound.what == "bell") decision.velocity_mps = sound.direction;
    }
    return decision;
  };
}

/// Has the name of a shipped task.
Behaviour start_sip(const Arguments& /*arguments*/) {
  return [](const Me& me) -> Decision {
    if (me.forward.x > 0.9f) return {Status::done, "turned instead"};
    return {.face = Vector{9, 0, 0}, .gaze = Vector{9, 1.5f, 0}};
  };
}

Behaviour start_blunder(const Arguments& arguments) {
  return [how = std::get<std::string>(arguments.at("how"))](const Me& me) -> Decision {
    if (me.time_s < 1.5) return {};
    if (how == "order") return {.order = Order{"walk_too"}};
    if (how == "number") return {.gaze = Vector{std::numeric_limits<float>::quiet_NaN()}};
    throw std::runtime_error("blundered");
  };
}

}  // namespace

int main(int argc, char** argv) {
  return run_command_line(argc, argv,
                          {{"home_in", {}, start_home_in},
                           {"sip", {}, start_sip},
                           {"blunder", {{"how", Kind::text}}, start_blunder}});
}
