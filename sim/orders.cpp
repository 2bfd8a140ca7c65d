#include "sim/orders.hpp"

#include <fmt/format.h>

#include "actors/mind/pilot.hpp"
#include "actors/mind/task.hpp"
#include "sim/scene/networks.hpp"
#include "sim/scene/scene.hpp"
#include "sim/scene/tasks.hpp"
#include "sim/vocabulary.hpp"

namespace umwelt {
namespace {

constexpr float fastest_mps = 5;
constexpr float farthest_head_shift_m = 0.3f;
constexpr std::size_t longest_reason = 200;

std::optional<Vec3> point_or_none(const Field& map, std::string_view key) {
  const Field* point = map.find(key);
  return point != nullptr ? std::optional(point->triple()) : std::nullopt;
}

Quat read_rotation(const Field& field) {
  if (field.items().size() != 4) field.fail_expecting("a quaternion, [x, y, z, w]");
  Quat rotation;
  for (int i = 0; i < 4; ++i) rotation.coeffs()[i] = field.children[i].number({-1.01f, 1.01f});
  if (rotation.norm() < 0.5f) field.fail_expecting("a quaternion of length 1");
  return rotation.normalized();
}

Directive::Hand read_hand(const Field& field) {
  field.allow({"at", "rotation", "curl"});
  Directive::Hand hand{.at = field["at"].triple(), .curl = field.number_or("curl", 0, {0, 1})};
  if (const Field* rotation = field.find("rotation")) hand.rotation = read_rotation(*rotation);
  return hand;
}

Directive::Blow read_blow(const Field& field) {
  field.allow({"kind", "side", "target"});
  const Directive::Blow blow{
      static_cast<Strike>(field["kind"].choice({"straight", "hook", "uppercut", "kick"})),
      static_cast<Side>(field["side"].choice({"left", "right"})), field["target"].triple()};
  if (blow.strike == Strike::kick && blow.side == left) field.fail("only the right foot kicks");
  return blow;
}

Directive::Boxing read_boxing(const Field& field) {
  field.allow({"opponent", "guard", "head_shift", "blow"});
  Directive::Boxing boxing{field["opponent"].triple(), field.number_or("guard", 1, {0, 1})};
  if (const auto shift_m = point_or_none(field, "head_shift"))
    boxing.head_shift_m = clamp_length(*shift_m, farthest_head_shift_m);
  if (const Field* blow = field.find("blow")) boxing.blow = read_blow(*blow);
  return boxing;
}

bool mentions(const Field& field, const std::string& name) {
  return field.scalar == name || std::ranges::any_of(field.children, [&](const Field& part) {
           return mentions(part, name);
         });
}

/// Things go by the names that they have in percepts. It has only those that the task mentions, so
/// that no "did you mean" can tell a mind of what she has never sensed.
Roster roster_for(const Field& task, const Scene& scene) {
  Roster roster;
  const auto add = [&](const std::string& name, std::vector<std::size_t> things = {}) {
    if (mentions(task, name)) roster.add(name, {std::move(things), name});
  };
  std::size_t index = 0;
  for (const auto* things : {&scene.things, &scene.latecomers}) {
    for (const ThingState& state : *things) add(state.thing->name, {index++});
  }
  for (const ActorSetup& actor : scene.actors) add(actor.name);
  for (const PasserBySetup& other : scene.passers_by) add(other.name);
  if (scene.user) add("user");
  return roster;
}

/// With no scene to ask, whatever the task names is taken to be of the kind that it needs.
Roster roster_for(const Field& task) {
  Roster roster;
  for (const Field& call : task.children) {
    const auto known = std::ranges::find(all_tasks(), call.key,
                                         [](const Task& one) { return one.signature.task; });
    if (known == all_tasks().end()) continue;
    for (const TaskParameter& parameter : known->signature.parameters) {
      const Field* value = call.find(parameter.key);
      if (value == nullptr || value->kind != Field::Kind::scalar) continue;
      const std::string& name = value->scalar;
      if (std::ranges::count(parameter.words, name) > 0) continue;
      if ((parameter.accepts & a_person) != 0) roster.add(name, {{}, name});
      if ((parameter.accepts & a_thing) != 0) roster.add(name, {{0}, name});
    }
  }
  return roster;
}

TaskOrder read_task(const Field& task, const std::string& doer, const Roster& roster) {
  std::vector<TaskSignature> signatures = task_vocabulary().actor;
  // A clip is a file, and a run lists its files before it starts.
  std::erase_if(signatures, [](const TaskSignature& signature) {
    return std::ranges::count(signature.parameters, a_performance, &TaskParameter::accepts) > 0;
  });
  Sources none;
  const Networks networks = read_networks({}, roster, none);
  return TaskReader{doer, signatures, roster, none, networks}
      .list({.kind = Field::Kind::list, .key = "do", .children = {task}})
      .front();
}

Directive read_directive(const Field& intent, const std::string& doer, const Scene* scene) {
  intent.allow({"velocity", "face", "gaze", "left_hand", "right_hand", "boxing", "do", "reason"});
  Directive directive{.face = point_or_none(intent, "face"), .gaze = point_or_none(intent, "gaze")};
  if (const auto velocity_mps = point_or_none(intent, "velocity"))
    directive.velocity_mps = clamp_length(horizontal(*velocity_mps), fastest_mps);
  for (const Side side : sides) {
    const Field* hand = intent.find(side == left ? "left_hand" : "right_hand");
    if (hand == nullptr) continue;
    if (intent.find("boxing") != nullptr) hand->fail("`boxing` needs both hands for itself");
    directive.hands[side] = read_hand(*hand);
  }
  if (const Field* boxing = intent.find("boxing")) directive.boxing = read_boxing(*boxing);
  if (const Field* reason = intent.find("reason")) {
    directive.reason = reason->text();
    if (directive.reason.size() > longest_reason)
      reason->fail(fmt::format("`reason` may have {} bytes at most", longest_reason));
  }
  if (const Field* task = intent.find("do")) {
    if (intent.children.size() > (intent.find("reason") != nullptr ? 2U : 1U))
      task->fail("a task has the whole body, so only `reason` can go with `do`");
    directive.task =
        read_task(*task, doer, scene != nullptr ? roster_for(*task, *scene) : roster_for(*task));
  }
  return directive;
}

}  // namespace

std::size_t actor_of(const Order& order, const Scene& scene) {
  const auto found = std::ranges::find(scene.actors, order.actor, &ActorSetup::name);
  if (found == scene.actors.end())
    order.intent.fail(fmt::format("the scene has no actor `{:.100}`", order.actor));
  return static_cast<std::size_t>(found - scene.actors.begin());
}

std::optional<Directive> directive_of(const Order& order, const Scene& scene) {
  const Field& intent = order.intent;
  if (intent.kind == Field::Kind::nothing) return std::nullopt;
  return read_directive(intent, order.actor, &scene);
}

Directive directive_of(const Field& intent) { return read_directive(intent, "do", nullptr); }

void check_orders(const Orders& orders, const Scene& scene) {
  for (const Order& order : orders.list) {
    actor_of(order, scene);
    directive_of(order, scene);
  }
}

}  // namespace umwelt
