#include <fmt/format.h>

#include <ranges>

#include "sim/experiment/meter.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {
namespace {

using Names = std::vector<std::string_view>;

void require(const std::string& name, const Names& known, std::string_view lack,
             const Origin& origin) {
  if (name.empty() || std::ranges::count(known, name) > 0) return;
  throw InputError(origin, fmt::format("{} `{}`{}", lack, name, suggestion(name, known)));
}

std::span<const TaskOrder> tasks_of(std::string_view who, const Scene& scene) {
  const auto actor = std::ranges::find(scene.actors, who, &ActorSetup::name);
  if (actor != scene.actors.end()) return actor->tasks;
  return scene.user ? std::span<const TaskOrder>(scene.user->tasks) : std::span<const TaskOrder>();
}

/// The thing or person that a task is chiefly about, or nothing.
std::string named_by(const TaskOrder& order, const Names& names) {
  std::string named;
  for (const auto& [key, argument] : order.arguments) {
    const auto* word = std::get_if<std::string>(&argument);
    if (word == nullptr || std::ranges::count(names, *word) == 0) continue;
    if (named.empty() || key == "what") named = *word;
  }
  return named;
}

}  // namespace

Focus focus_in(const Scene& scene, Focus focus) {
  Names names;
  for (const ActorSetup& actor : scene.actors) names.emplace_back(actor.name);
  if (scene.user) names.emplace_back("user");
  require(focus.who, names, "the scene has no actor or user", focus.origin);
  if (focus.who.empty() && !names.empty()) {
    const auto busy = std::ranges::find_if(
        names, [&](std::string_view name) { return !tasks_of(name, scene).empty(); });
    focus.who = busy != names.end() ? *busy : names.front();
  }

  for (const PasserBySetup& person : scene.passers_by) names.emplace_back(person.name);
  for (const auto* things : {&scene.things, &scene.latecomers}) {
    for (const ThingState& state : *things) names.emplace_back(state.thing->name);
  }
  require(focus.target, names, "the scene has no thing or person", focus.origin);

  Names tasks;
  for (const TaskOrder& order : std::views::reverse(tasks_of(focus.who, scene))) {
    tasks.emplace_back(order.task);
    if (focus.target.empty() && (focus.task.empty() || focus.task == order.task))
      focus.target = named_by(order, names);
  }
  require(focus.task, tasks, focus.who + " has no task", focus.origin);
  return focus;
}

}  // namespace umwelt
