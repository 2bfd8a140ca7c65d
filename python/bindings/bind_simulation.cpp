#include <fmt/format.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "actors/mind/psyche.hpp"
#include "perception/touch/touch.hpp"
#include "python/bindings/bind.hpp"
#include "python/bindings/inner_life.hpp"
#include "python/bindings/session.hpp"
#include "sim/actor.hpp"
#include "sim/records/input_log.hpp"
#include "sim/records/summary.hpp"
#include "sim/scene/scene_file.hpp"

namespace umwelt::python {
namespace {

struct Handle {
  std::shared_ptr<Guarded> session;

  [[nodiscard]] Run& run() const { return session->get().run(); }
  [[nodiscard]] const Simulation& simulation() const { return session->get().simulation(); }
};

/// One actor from within. Python can find no way from it to the session, which it keeps alive.
struct Inside {
  Handle whole;
  std::size_t index;

  [[nodiscard]] const Actor& actor() const { return whole.simulation().actor(index); }
  [[nodiscard]] const Belief& belief() const { return actor().belief(); }
  [[nodiscard]] const ActorSetup& setup() const { return whole.simulation().scene().actors[index]; }
  /// The tick in which what she takes in at `tick` came to her senses.
  [[nodiscard]] Tick sensed_for(Tick tick) const { return tick - ticks_in(setup().reaction_s); }

  /// Before the first tick her belief has felt nothing, so it is what she is about to feel.
  [[nodiscard]] nb::dict body() const {
    const Snapshot& world = whole.simulation().snapshot();
    if (world.tick > 0) return body_of(belief().self(), belief());
    Feeling first;
    feel(world.people[index], setup().senses.touch, first);
    return body_of(first, belief());
  }
};

void check_driven(const std::vector<std::string>& driven, const Scene& scene) {
  std::vector<std::string_view> names;
  names.reserve(scene.actors.size());
  for (const ActorSetup& actor : scene.actors) names.emplace_back(actor.name);
  for (const std::string& name : driven) {
    if (std::ranges::count(names, name) > 0) continue;
    throw InputError({"minds"},
                     fmt::format("no actor is named `{}`{}", name, suggestion(name, names)));
  }
}

Handle open_session(const std::string& scene, bool is_text, std::optional<std::uint64_t> seed,
                    std::vector<std::string> overrides, const std::vector<std::string>& driven,
                    const std::string& out, int threads) {
  const nb::gil_scoped_release others_run;
  const SceneOptions options{.overrides = std::move(overrides), .seed = seed};
  Scene loaded = is_text ? parse_scene(scene, ".", options) : load_scene(scene, options);
  // A session claims its folder, so all that can be refused comes first.
  check_driven(driven, loaded);
  return {std::make_shared<Guarded>(std::make_unique<Session>(std::move(loaded), out, threads))};
}

/// Of her newest wide view. Until she has one, a spare eye looks for her, which leaves no trace.
template <auto pixels>
nb::bytes wide_view(const Handle& self, std::size_t actor) {
  const Simulation& simulation = self.simulation();
  const View& newest = simulation.glance(actor).wide;
  const std::optional<VisionParams>& vision = simulation.scene().actors[actor].senses.vision;
  if (!vision || !newest.ids.empty()) return buffer(newest.*pixels);
  const Snapshot& world = simulation.snapshot();
  VisibleWorld visible;
  visible.update(world);
  Glance glance;
  Eye(*vision, world.people[actor].person->id, Random(0, "spare")).look(world, visible, glance);
  return buffer(glance.wide.*pixels);
}

nb::list texts(const std::vector<std::string>& all) {
  nb::list list;
  for (const std::string& one : all) list.append(text(one));
  return list;
}

/// Each task, with those of its arguments that are names or words.
nb::list tasks_of(const ActorSetup& setup) {
  nb::list tasks;
  for (const TaskOrder& order : setup.tasks) {
    nb::dict names;
    for (const auto& [key, value] : order.arguments) {
      if (const auto* name = std::get_if<std::string>(&value)) names[text(key)] = text(*name);
    }
    tasks.append(nb::make_tuple(text(order.task), names));
  }
  return tasks;
}

nb::list setups_of(const Handle& self) {
  nb::list setups;
  for (const ActorSetup& setup : self.simulation().scene().actors) {
    const VisionParams vision = setup.senses.vision.value_or(VisionParams{.width = 0, .height = 0});
    nb::dict made;
    made["name"] = text(setup.name);
    made["view_shape"] = nb::make_tuple(vision.height, vision.width);
    made["view_range"] = vision.range_m;
    made["walk_speed"] = setup.walk_speed_mps;
    made["reaction"] = setup.reaction_s;
    made["tasks"] = tasks_of(setup);
    setups.append(made);
  }
  return setups;
}

nb::object place_of(const Handle& self, const std::string& name) {
  const Snapshot& world = self.simulation().snapshot();
  for (const PersonState& state : world.people) {
    if (state.person->name == name) return numbers(state.ground.position);
  }
  for (const auto& [thing, pose] : world.things) {
    if (thing->name == name) return numbers(Vec3(pose * Vec3(thing->shape->bounds().center())));
  }
  return nb::none();
}

nb::dict emotions_of(const Handle& self, std::size_t actor) {
  const Emotions& felt = self.simulation().actor(actor).psyche().feelings.intensities();
  nb::dict made;
  for (std::size_t i = 0; i < emotion_count; ++i) made[text(emotion_names[i])] = felt.values[i];
  return made;
}

nb::dict likings_of(const Handle& self, std::size_t actor) {
  nb::dict made;
  for (const auto& [name, regard] : self.simulation().actor(actor).psyche().regards)
    made[text(name)] = regard.liking;
  return made;
}

nb::dict intent_of(const Handle& self, std::size_t actor) {
  const Intent& intent = self.simulation().intent(actor);
  nb::dict made;
  if (const std::optional<Stride>& stride = intent.stride) {
    const Vec3 way = horizontal(stride->toward - self.simulation().belief(actor).here());
    made["velocity"] = numbers(Vec3(way.normalized() * stride->speed_mps));
  }
  if (intent.face && (!intent.stride || intent.stride->keeps_facing))
    made["face"] = numbers(*intent.face);
  if (intent.gaze) made["gaze"] = numbers(*intent.gaze);
  return made;
}

void bind_inside(nb::module_& module) {
  nb::class_<Inside>(module, "Inside")
      .def("tick", [](const Inside& self) { return self.belief().now(); })
      .def("sight_tick", [](const Inside& self) { return self.belief().last_glance().tick; })
      .def("sight", [](const Inside& self) { return sight_of(self.belief()); })
      .def("body", &Inside::body)
      .def("sounds", [](const Inside& self,
                        Tick since) { return sounds_of(self.belief(), self.sensed_for(since)); })
      .def("touches", [](const Inside& self,
                         Tick since) { return touches_of(self.belief(), self.sensed_for(since)); })
      .def("ending", [](const Inside& self) { return ending_of(self.actor().pilot()); })
      .def("tracks",
           [](const Inside& self) {
             return tracks_of(self.belief(), self.setup().senses.omniscient);
           })
      .def("occupancy", [](const Inside& self, const nb::bytes& points) {
        return occupancy_of(self.belief(), points);
      });
}

void bind_session(nb::module_& module) {
  nb::class_<Handle>(module, "Session")
      .def("step",
           [](const Handle& self, Tick ticks, bool stops_when_over) {
             return texts(self.session->step(ticks, stops_when_over));
           })
      .def("give",
           [](const Handle& self, const std::string& actor, const std::string& intent) {
             self.session->get().give(parse_order(actor, intent, {"the intent for " + actor}));
           })
      .def("say",
           [](const Handle& self, const std::string& words) { self.session->get().say(words); })
      .def("end", [](const Handle& self, const std::string& how) { self.run().end(how); })
      .def("tick", [](const Handle& self) { return self.simulation().snapshot().tick; })
      .def("is_over", [](const Handle& self) { return self.run().is_over(); })
      .def("hash", [](const Handle& self) { return hash_text(self.simulation().hash()); })
      .def("summary", [](const Handle& self) { return summary_text(self.run().summary()); })
      .def("warnings", [](const Handle& self) { return texts(self.simulation().scene().warnings); })
      .def("setups", setups_of)
      .def("place", place_of)
      .def("intent", intent_of)
      .def("emotions", emotions_of)
      .def("likings", likings_of)
      .def("reason", [](const Handle& self,
                        std::size_t actor) { return text(self.simulation().reason(actor)); })
      .def("ids", wide_view<&View::ids>)
      .def("depth", wide_view<&View::depth_m>)
      .def("inside", [](const Handle& self, std::size_t actor) { return Inside{self, actor}; });
}

}  // namespace

void bind_simulation(nb::module_& module) {
  bind_inside(module);
  bind_session(module);
  module.def("open_session", open_session, nb::arg("scene"), nb::arg("is_text"),
             nb::arg("seed").none(), nb::arg("overrides"), nb::arg("driven"), nb::arg("out"),
             nb::arg("threads"));
  module.def("shipped_scenes", [] {
    nb::dict scenes;
    for (const auto& [name, description] : shipped_scenes()) scenes[text(name)] = text(description);
    return scenes;
  });
  nb::list joints;
  for (int i = 0; i < joint_count; ++i) joints.append(text(name_of(joint_at(i))));
  module.attr("JOINTS") = joints;
  module.attr("TICKS_PER_SECOND") = ticks_per_second;
}

}  // namespace umwelt::python
