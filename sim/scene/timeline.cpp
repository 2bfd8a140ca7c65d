#include "sim/scene/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "sim/scene/forms.hpp"
#include "world/mounting.hpp"

namespace umwelt {
namespace {

constexpr Range time_s{0, 86'400};
constexpr Range size_m{0.0001f, 1000};
constexpr Range impulse_ns{-300, 300};
constexpr Range factor{0.001f, 1000};
constexpr std::size_t most_resized_triangles = 10'000'000;

std::optional<Quat> read_yaw(const Field& entry) {
  const Field* yaw = entry.find("yaw");
  if (yaw == nullptr) return std::nullopt;
  return about_y(radians(yaw->number({-3600, 3600})));
}

/// Takes entries in the order of time, keeping track of what is there and in which form.
class TimelineReader {
 public:
  TimelineReader(const Roster& roster, const Scene& scene) : roster_(roster) {
    for (const ThingState& state : scene.things) things_.push_back({state, true});
    for (const ThingState& state : scene.latecomers) things_.push_back({state, false});
    for (const ActorSetup& actor : scene.actors) actors_.push_back(actor.name);
  }

  void read(const Field& entry, const Cue& cue) {
    cue_ = cue;
    const Field& action = entry.one_of({"move", "remove", "add", "resize", "push", "sound"});
    if (action.key == "move") move(entry, action);
    if (action.key == "remove") remove(entry, action);
    if (action.key == "add") add(entry, action);
    if (action.key == "resize") resize(entry, action);
    if (action.key == "push") shove(entry, action);
  }

  std::vector<TimelineEntry> timeline;
  std::vector<TimelineEntry> responses;

 private:
  struct Known {
    ThingState state;
    bool present;
    bool comes_and_goes = false;  ///< At the press of a button, so at no known time.
  };

  /// The things that a name covers, which must be there or, if not `present`, gone.
  std::vector<Known*> named(const Field& name, bool present) {
    std::vector<Known*> found;
    for (const std::size_t index : roster_.find(name, a_thing).things) {
      Known& known = things_[index];
      if (known.present == present || known.comes_and_goes || is_response())
        found.push_back(&known);
    }
    if (found.empty()) {
      name.fail(fmt::format("`{}` is {} there at {:g} s", name.text(), present ? "not" : "already",
                            seconds_at(cue_.tick)));
    }
    return found;
  }

  [[nodiscard]] bool is_response() const { return cue_.button != EntityId::none; }

  void push(const Known& known, TimelineEntry::Change change) {
    (is_response() ? responses : timeline)
        .push_back({cue_.tick, known.state.thing->id, std::move(change), cue_.button});
  }

  void set_present(Known& known, bool present) const {
    if (is_response()) {
      known.comes_and_goes = true;
    } else {
      known.present = present;
    }
  }

  /// A hinge, say, stays where it was fixed.
  static void refuse_if_mounted(const Known& known, const Field& asking) {
    if (!known.state.thing->mounting) return;
    asking.fail(fmt::format(
        "`{}` has a `hinge`, `slider`, `button` or `mover`, so the timeline can only remove it and "
        "add it where it was",
        known.state.thing->name));
  }

  void move(const Field& entry, const Field& name) {
    entry.allow({"time", "on", "delay", "move", "to", "yaw", "seconds", "via", "ease"});
    TimelineEntry::Move change{entry["to"].triple(), read_yaw(entry),
                               ticks_in(entry.number_or("seconds", 0, time_s)),
                               entry.boolean_or("ease", false)};
    if (const Field* via = entry.find("via")) {
      if (change.ticks == 0) via->fail("`via` needs `seconds` for the way to take");
      change.via = via->triple();
    }
    for (const Known* known : named(name, true)) {
      refuse_if_mounted(*known, name);
      push(*known, change);
    }
  }

  void remove(const Field& entry, const Field& name) {
    entry.allow({"time", "on", "delay", "remove"});
    for (Known* known : named(name, true)) {
      set_present(*known, false);
      push(*known, TimelineEntry::Remove{});
    }
  }

  void add(const Field& entry, const Field& what) {
    const bool is_new = what.kind == Field::Kind::map;
    entry.allow(is_new ? std::vector<std::string_view>{"time", "on", "delay", "add"}
                       : std::vector<std::string_view>{"time", "on", "delay", "add", "at", "yaw"});
    for (Known* known : named(is_new ? what["name"] : what, false)) {
      set_present(*known, true);
      if (entry.find("at") != nullptr || entry.find("yaw") != nullptr)
        refuse_if_mounted(*known, what);
      ThingState state = known->state;
      if (const Field* at = entry.find("at")) state.pose.position = at->triple();
      state.pose.rotation = read_yaw(entry).value_or(state.pose.rotation);
      push(*known, TimelineEntry::Add{state});
    }
  }

  void resize(const Field& entry, const Field& name) {
    entry.allow({"time", "on", "delay", "resize", "by", "to"});
    if (is_response()) name.fail("`resize` needs a `time`, and cannot wait for a button");
    const std::vector<Known*> pieces = named(name, true);
    refuse_if_mounted(*pieces.front(), name);
    Box bounds;
    for (const Known* known : pieces) bounds.extend(known->state.thing->shape->bounds());
    const Field& amount = entry.one_of({"by", "to"});
    Vec3 scale = Vec3::Ones();
    if (amount.key == "to") {
      scale = amount.triple(size_m).cwiseQuotient(bounds.sizes().cwiseMax(size_m.low));
    } else {
      scale = amount.kind == Field::Kind::list ? amount.triple(factor)
                                               : Vec3(Vec3::Constant(amount.number(factor)));
    }
    const float longest_m = bounds.sizes().cwiseProduct(scale).maxCoeff();
    if (longest_m < size_m.low || longest_m > any_place_m.high) {
      amount.fail(fmt::format("that makes `{}` {:g} m long", name.text(), longest_m));
    }

    const Vec3 foot(bounds.center().x(), bounds.min().y(), bounds.center().z());
    const Vec3 shift = foot - foot.cwiseProduct(scale);
    for (Known* known : pieces) {
      resized_triangles_ += known->state.thing->shape->mesh().triangles.size();
      if (resized_triangles_ > most_resized_triangles) {
        entry.fail(fmt::format("the timeline resizes over the limit of {} triangles in all",
                               most_resized_triangles));
      }
      known->state = {std::make_shared<const Thing>(scaled(*known->state.thing, scale)),
                      known->state.pose * Transform{shift}};
      push(*known, TimelineEntry::Resize{known->state.thing, shift});
    }
  }

  void shove(const Field& entry, const Field& name) {
    entry.allow({"time", "on", "delay", "push", "part", "impulse"});
    const auto actor = std::ranges::find(actors_, name.text());
    if (actor == actors_.end())
      name.fail(
          fmt::format("no actor is called `{}`{}", name.text(), suggestion(name.text(), actors_)));
    const Field* part = entry.find("part");
    const std::optional<Joint> named = part != nullptr ? joint_named(part->text()) : Joint::chest;
    if (!named) part->fail_expecting("a joint, such as `head`, `chest` or `leftLowerArm`");
    (is_response() ? responses : timeline)
        .push_back({cue_.tick, id_of(things_.size() + (actor - actors_.begin())),
                    TimelineEntry::Push{*named, entry["impulse"].triple(impulse_ns)}, cue_.button});
  }

  const Roster& roster_;
  std::vector<std::string_view> actors_;
  std::vector<Known> things_;
  Cue cue_;
  std::size_t resized_triangles_ = 0;
};

}  // namespace

Cue read_cue(const Field& entry, const Roster& roster, const Scene& scene) {
  const Field* on = entry.find("on");
  if (on == nullptr) {
    if (const Field* delay = entry.find("delay")) delay->fail("`delay` goes with `on`, not `time`");
    return {ticks_in(entry["time"].number(time_s))};
  }
  if (entry.find("time") != nullptr)
    on->fail("an entry has a `time` or is `on` a button, not both");
  const std::size_t index = roster.find(*on, a_thing).things.front();
  const std::size_t at_start = scene.things.size();
  const Thing& thing =
      *(index < at_start ? scene.things[index] : scene.latecomers[index - at_start]).thing;
  if (!is_button(thing))
    on->fail(fmt::format("`{}` is no button; give it `button: true`", on->text()));
  return {ticks_in(entry.number_or("delay", 0, time_s)), thing.id};
}

void read_timeline(const Field& root, const Roster& roster, Scene& scene) {
  TimelineReader reader(roster, scene);
  std::multimap<Tick, const Field*> by_time;
  for (const Field& entry : root.items_of("timeline")) {
    if (entry.find("sound") != nullptr) continue;
    entry.allow({"time", "on", "delay", "move", "remove", "add", "resize", "to", "at", "yaw",
                 "seconds", "via", "ease", "by", "push", "part", "impulse"});
    if (const Cue cue = read_cue(entry, roster, scene); cue.button != EntityId::none) {
      reader.read(entry, cue);
    } else {
      by_time.emplace(cue.tick, &entry);
    }
  }
  for (const auto& [tick, entry] : by_time) reader.read(*entry, {tick});
  scene.timeline = std::move(reader.timeline);
  scene.responses = std::move(reader.responses);
}

}  // namespace umwelt
