#include "app/programme/suiting.hpp"

#include <fmt/format.h>

#include "assets/yaml.hpp"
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

bool names_user(const Field& field) {
  return field.scalar == "user" || std::ranges::count(field.children, "user", &Field::scalar) > 0;
}

void find_games(const Field& field, const std::string& actor, const std::string& path,
                std::vector<GameWithUser>& games) {
  for (std::size_t i = 0; i < field.children.size(); ++i) {
    const Field& child = field.children[i];
    const bool is_item = field.kind == Field::Kind::list;
    const std::string further = path + '.' + (is_item ? std::to_string(i) : child.key);
    if (!is_item && names_user(child) && std::ranges::count(knobs, child.key, &Knob::task) > 0) {
      games.push_back({actor, further, child.key});
    } else {
      find_games(child, actor, further, games);
    }
  }
}

}  // namespace

std::vector<GameWithUser> games_with_user(const Scene& scene) {
  // By its text, as overrides count the entries that the reader has skipped.
  const Field root = parse_yaml(scene.as_run, "the scene");
  std::vector<GameWithUser> games;
  if (scene.actors.empty()) return games;
  for (const Field& actor : root["actors"].children) {
    const std::string path = "actors." + actor["name"].text();
    find_games(actor, path, path, games);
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
      set(game.path + ".with", "user");  // A bare `spar: user` has to become a map.
      set(fmt::format("{}.{}", game.path, key), value);
    };
    if (settings.left_handed && game.task == "rally") set_in_task("forehand", "left");
    if (settings.difficulty == Difficulty::normal) continue;
    for (const Knob& knob : knobs) {
      if (knob.task != game.task) continue;
      const float value = settings.difficulty == Difficulty::easy ? knob.easy : knob.hard;
      if (knob.owner == Knob::of_task) {
        set_in_task(knob.key, value);
      } else {
        set(fmt::format("{}.{}", game.actor, knob.key), value);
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
