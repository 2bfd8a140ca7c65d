#pragma once
#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

namespace umwelt {

/// The parts of a tick, in their order.
enum class TickStage : std::uint8_t { timeline, crowds, actors, contact, physics, sound, over };

constexpr std::array<std::string_view, 6> tick_stage_names{"timeline", "crowds",  "actors",
                                                           "contact",  "physics", "sound"};

/// Is told as each stage begins, and of `over` at the end. The simulation reads no clock itself.
using StageObserver = std::function<void(TickStage)>;

}  // namespace umwelt
