#include "app/programme/suiting.hpp"

#include <fmt/format.h>

#include "sim/scene/scene.hpp"

namespace umwelt {
namespace {

struct Knob {
  enum Owner : std::uint8_t { of_actor, of_task };

  std::string_view task;
  Owner owner;
  std::string_view key;
  float easy;
  float hard;
};

constexpr std::array knobs{Knob{"spar", Knob::of_actor, "reaction", 0.35f, 0.12f},
                           Knob{"spar", Knob::of_task, "wind_up", 0.5f, 0.2f},
                           Knob{"spar", Knob::of_task, "aggression", 0.3f, 0.8f},
                           Knob{"spar", Knob::of_task, "feints", 0.1f, 0.4f},
                           Knob{"rally", Knob::of_task, "backhands", 0, 0.5f},
                           Knob{"rally", Knob::of_task, "wide", 0, 0.6f},
                           Knob{"hide_and_seek", Knob::of_actor, "reaction", 0.35f, 0.12f},
                           Knob{"hide_and_seek", Knob::of_actor, "walk_speed", 0.9f, 1.6f},
                           Knob{"find", Knob::of_actor, "reaction", 0.35f, 0.12f},
                           Knob{"find", Knob::of_actor, "walk_speed", 0.9f, 1.6f}};

bool is_with_user(const TaskOrder& order) {
  return std::ranges::any_of(order.arguments, [](const auto& argument) {
    const auto* name = std::get_if<std::string>(&argument.second);
    return name != nullptr && *name == "user";
  });
}

}  // namespace

std::vector<GameWithUser> games_with_user(const Scene& scene) {
  std::vector<GameWithUser> games;
  for (const ActorSetup& actor : scene.actors) {
    for (std::size_t i = 0; i < actor.tasks.size(); ++i) {
      const TaskOrder& order = actor.tasks[i];
      if (is_with_user(order) && std::ranges::count(knobs, order.task, &Knob::task) > 0)
        games.push_back({actor.name, i, order.task});
    }
  }
  return games;
}

std::vector<std::string> overrides_to_suit(const Settings& settings,
                                           std::span<const GameWithUser> games,
                                           std::span<const std::string> given) {
  std::vector<std::string> overrides;
  const auto set = [&](const std::string& key, const auto& value) {
    if (!sets_key(given, key) && !sets_key(overrides, key))
      overrides.push_back(fmt::format("{}={}", key, value));
  };
  if (settings.height_cm) set("user.height", *settings.height_cm / 100.0);
  for (const GameWithUser& game : games) {
    const auto set_in_task = [&](std::string_view key, const auto& value) {
      const std::string task = fmt::format("actors.{}.do.{}.{}", game.actor, game.entry, game.task);
      set(task + ".with", "user");  // A bare `spar: user` has to become a map.
      set(fmt::format("{}.{}", task, key), value);
    };
    if (settings.left_handed && game.task == "rally") set_in_task("forehand", "left");
    if (settings.difficulty == Difficulty::normal) continue;
    for (const Knob& knob : knobs) {
      if (knob.task != game.task) continue;
      const float value = settings.difficulty == Difficulty::easy ? knob.easy : knob.hard;
      if (knob.owner == Knob::of_task) {
        set_in_task(knob.key, value);
      } else {
        set(fmt::format("actors.{}.{}", game.actor, knob.key), value);
      }
    }
  }
  return overrides;
}

bool sets_key(std::span<const std::string> overrides, std::string_view key) {
  return std::ranges::any_of(overrides, [&](std::string_view one) {
    return one.starts_with(key) && one.substr(key.size()).starts_with('=');
  });
}

}  // namespace umwelt
