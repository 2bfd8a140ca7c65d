#pragma once
#include <span>
#include <vector>

#include "app/programme/settings.hpp"

// Settings reach a simulation as overrides of its scene, so that a run's record holds them.
namespace umwelt {

struct Scene;

/// A task that an actor plays with the user, and that has a difficulty.
struct GameWithUser {
  std::string actor;  ///< The path of keys to her,
  std::string path;   ///< and to the task.
  std::string task;
};
std::vector<GameWithUser> games_with_user(const Scene& scene);

/// Each is KEY.PATH=VALUE. None is for a key that one of `given` sets.
std::vector<std::string> overrides_to_suit(const Settings& settings,
                                           std::span<const GameWithUser> games,
                                           std::span<const std::string> given);

/// Whether one of the overrides is for that key.
bool sets_key(std::span<const std::string> overrides, std::string_view key);

}  // namespace umwelt
