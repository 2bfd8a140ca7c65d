#include <fmt/format.h>

#include "actors/mind/manners.hpp"
#include "actors/mind/pilot.hpp"
#include "actors/mind/task.hpp"
#include "app/command_line/parser.hpp"
#include "app/library/umwelt/umwelt.hpp"
#include "sim/orders.hpp"

namespace umwelt {
namespace {

api::Vector vector_of(const Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }

api::Me outside_view_of(const Me& me, const std::optional<Pilot::Ending>& ending) {
  const Belief& belief = me.belief;
  api::Me view{seconds_at(belief.now()), vector_of(belief.here()),
               vector_of(belief.self().ground.rotation * forward())};
  for (const auto& [id, track] : belief.tracks()) {
    view.tracks[std::string(track.name)] = {
        vector_of(track.position),   vector_of(track.velocity_mps), track.sigma_at(belief.now()),
        seconds_at(track.sensed_at), track.kind == Kind::person,    is_in_sight(belief, track)};
  }
  for (const Heard& heard : belief.sounds()) {
    view.sounds.push_back({std::string(heard.what), heard.words, vector_of(heard.direction),
                           heard.level_db, seconds_at(heard.tick)});
  }
  if (ending) view.ended = {ending->done, ending->reason};
  return view;
}

void write_value(const api::Value& value, Field& field) {
  if (const auto* point = std::get_if<api::Vector>(&value)) {
    field.kind = Field::Kind::list;
    for (const float part : {point->x, point->y, point->z}) {
      field.children.push_back({.origin = field.origin, .key = field.key});
      field.children.back().assign(fmt::to_string(part));
    }
    return;
  }
  const auto* text = std::get_if<std::string>(&value);
  field.assign(text != nullptr ? *text : fmt::to_string(std::get<float>(value)));
}

/// An outside behaviour, whose decisions are checked and carried out as a Python mind's are.
struct OutsideBehaviour {
  std::string task;
  api::Behaviour decide;
  Pilot pilot = {};
  std::optional<api::Order> order = {};  ///< That the pilot has.

  Decision operator()(const Me& me) {
    api::Decision wanted = decide(outside_view_of(me, pilot.ending()));
    if (wanted.status == api::Status::done) return succeed(wanted.reason);
    if (wanted.status == api::Status::failed) return fail(wanted.reason);
    if (!wanted.order || wanted.order != order) direct(wanted);
    Decision decision = pilot.decide(me);
    if (!wanted.reason.empty()) decision.reason = wanted.reason;
    return decision;
  }

  void direct(const api::Decision& wanted) {
    order = wanted.order;
    try {
      pilot.direct(directive_of(intent_of(wanted)));
    } catch (const InputError& error) {
      throw std::invalid_argument(error.what());  // The program is at fault, not its user.
    }
  }

  [[nodiscard]] Field intent_of(const api::Decision& wanted) const {
    Field intent{.kind = Field::Kind::map, .origin = {"the task " + task}};
    const auto add = [&](Field& map, const std::string& key) -> Field& {
      map.kind = Field::Kind::map;
      return map.children.emplace_back(Field{.origin = intent.origin, .key = key});
    };
    if (wanted.order) {
      Field& call = add(add(intent, "do"), wanted.order->task);
      for (const auto& [key, value] : wanted.order->arguments) write_value(value, add(call, key));
      return intent;
    }
    if (wanted.velocity_mps) write_value(*wanted.velocity_mps, add(intent, "velocity"));
    if (wanted.face) write_value(*wanted.face, add(intent, "face"));
    if (wanted.gaze) write_value(*wanted.gaze, add(intent, "gaze"));
    return intent;
  }
};

api::Arguments arguments_of(const TaskOrder& order) {
  api::Arguments arguments;
  for (const auto& [key, argument] : order.arguments) {
    if (const auto* number = std::get_if<float>(&argument)) arguments[key] = *number;
    if (const auto* point = std::get_if<Vec3>(&argument)) arguments[key] = vector_of(*point);
    if (const auto* text = std::get_if<std::string>(&argument)) arguments[key] = *text;
  }
  return arguments;
}

TaskSignature signature_of(const api::Task& task) {
  constexpr std::array by_kind{a_duration, a_length, a_share,  a_count,
                               a_point,    a_thing,  a_person, a_text};
  TaskSignature signature{task.name};
  for (const auto& [key, kind, required] : task.parameters)
    signature.parameters.push_back({key, by_kind.at(static_cast<std::size_t>(kind)), required});
  signature.added = std::make_shared<AddedTask>(AddedTask{[task](const TaskOrder& order) {
    return OutsideBehaviour{task.name, task.start(arguments_of(order))};
  }});
  return signature;
}

}  // namespace

int api::run_command_line(int argc, const char* const* argv, const std::vector<Task>& tasks) {
  std::vector<TaskSignature> signatures;
  for (const Task& task : tasks) {
    if (task.name.empty() || !task.start || std::ranges::count(tasks, task.name, &Task::name) > 1)
      throw std::invalid_argument("the task `" + task.name + "` needs a `start` and its own name");
    signatures.push_back(signature_of(task));
  }
  return run_program(argc, argv, signatures);
}

}  // namespace umwelt
