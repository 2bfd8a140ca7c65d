#include "sim/scene/people.hpp"

#include <fmt/format.h>

#include <set>

#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "core/surfaces.hpp"
#include "sim/scene/avatars.hpp"
#include "sim/scene/characters.hpp"
#include "sim/scene/clear_floor.hpp"
#include "sim/scene/clips.hpp"
#include "sim/scene/gestures.hpp"
#include "sim/scene/networks.hpp"
#include "sim/scene/placing.hpp"
#include "sim/scene/sounds.hpp"
#include "sim/scene/tasks.hpp"
#include "sim/scene/voices.hpp"
#include "sim/vocabulary.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_actors = 1000;
constexpr std::uint64_t longest_view_px = 2048;
constexpr double most_held_pixels = 128e6;

/// [x, y, z], or [x, z] on the floor.
Vec3 ground_point(const Field& field, const Scene& scene) {
  if (field.children.size() != 2) return field.triple();
  return {field.pair().x(), scene.room ? scene.room->floor_y : 0, field.pair().y()};
}

/// The piece of the room that someone who stood there would be in. Null if none.
const RealRoom::Piece* piece_at(const Vec3& point, const Scene& scene) {
  std::vector<Surface> surfaces;
  for (const auto& [thing, pose] : std::span(scene.things).subspan(1))
    surfaces.push_back({thing->id, thing->shape.get(), pose});
  for (const RealRoom::Piece& piece : scene.room->pieces) {
    for (const float height_m : {0.2f, 0.45f, 0.7f, 1.0f}) {
      const Vec3 part = point + up() * height_m;
      // The box that was fitted round a corner sofa holds open floor too.
      if (!is_flat(piece) && distance_m(piece, part) == 0 &&
          (!piece.fitted || nearest(surfaces, {part}, 0.18f)))
        return &piece;
    }
  }
  return nullptr;
}

/// Warns of an `at` that is outside the room's walls, or in a piece. From a piece, it is moved.
Vec3 checked_start(const Field& at, const Scene& scene, std::span<const Transform> others,
                   Sources& sources) {
  Vec3 point = ground_point(at, scene);
  if (!scene.room) return point;
  const RealRoom& room = *scene.room;
  const bool is_outside = !room.outline.empty() && !encloses(room.outline, on_plan(point));
  const RealRoom::Piece* piece = is_outside ? nullptr : piece_at(point, scene);
  if (!is_outside && piece == nullptr) return point;
  ClearFloor floor(room, scene.things);
  for (const Transform& other : others) floor.take(other.position);
  const std::optional<Vec3> clear = floor.nearest_to(point);
  std::string warning = is_outside ? "this `at` is outside the room's walls"
                                   : fmt::format("this `at` is in the room's {}", piece->label);
  if (clear) {
    warning += fmt::format("; {} [{:.1f}, {:.1f}]",
                           is_outside ? "there is clear floor at" : "they start instead at",
                           clear->x(), clear->z());
  }
  sources.warn(at.origin, warning);
  return is_outside ? point : clear.value_or(point);
}

/// Where each of `people` starts. In a real room, those with no `at` get a clear spot, and face
/// another, or alone, the middle of the open floor.
std::vector<Transform> read_grounds(std::span<const Field* const> people, const Scene& scene,
                                    Sources& sources) {
  const auto needs_a_spot = [&](const Field* person) {
    return scene.room && person->find("at") == nullptr;
  };
  std::optional<ClearFloor> floor;
  if (std::ranges::any_of(people, needs_a_spot)) floor.emplace(*scene.room, scene.things);
  std::vector<Transform> grounds;
  for (const Field* person : people) {
    const Field* at = person->find("at");
    const Vec3 point =
        at != nullptr ? checked_start(*at, scene, grounds, sources) : Vec3(Vec3::Zero());
    grounds.push_back({ground_at(point, scene.things)});
    if (floor && at != nullptr) floor->take(point);
  }
  for (std::size_t i = 0; i < people.size(); ++i) {
    if (!needs_a_spot(people[i])) continue;
    const std::optional<Vec3> spot =
        people[i]->key == "user" ? floor->place_a_bystander() : floor->place_a_person();
    if (!spot) people[i]->fail("the room has no clear floor to stand on; give them an `at`");
    grounds[i].position = ground_at(*spot, scene.things);
  }
  for (std::size_t i = 0; i < people.size(); ++i) {
    Vec3 faced = grounds[i].position;
    if (needs_a_spot(people[i]))
      faced =
          people.size() > 1 ? grounds[i == 0 ? people.size() - 1 : 0].position : floor->middle();
    if (const Field* facing = people[i]->find("facing")) faced = ground_point(*facing, scene);
    const Vec3 toward = horizontal(faced - grounds[i].position);
    if (toward.norm() > 1e-4f) grounds[i].rotation = about_y(yaw_of(toward));
  }
  return grounds;
}

/// One style's name, or how much of each.
WalkStyle read_style(const Field& field) {
  if (field.kind == Field::Kind::scalar) {
    constexpr std::array<WalkStyle, 4> named{{{}, {.tired = 1}, {.happy = 1}, {.brisk = 1}}};
    return named[field.choice({"plain", "tired", "happy", "brisk"})];
  }
  field.allow({"tired", "happy", "brisk"});
  return {field.number_or("tired", 0, {0, 1}), field.number_or("happy", 0, {0, 1}),
          field.number_or("brisk", 0, {0, 1})};
}

std::optional<VisionParams> read_vision(const Field& field) {
  VisionParams vision;
  if (field.kind == Field::Kind::scalar)
    return field.boolean() ? std::optional(vision) : std::nullopt;
  field.allow({"fov", "size", "range", "rate", "fovea", "noise", "miss_rate"});
  if (const Field* fov = field.find("fov")) vision.fov_rad = radians(fov->number({1, 200}));
  if (const Field* size = field.find("size")) {
    if (size->items().size() != 2) size->fail_expecting("[width, height]");
    vision.width = static_cast<int>(size->children[0].whole(1, longest_view_px));
    vision.height = static_cast<int>(size->children[1].whole(1, longest_view_px));
  }
  vision.range_m = field.number_or("range", vision.range_m, {0.1f, 1000});
  vision.rate_hz = field.number_or("rate", vision.rate_hz, {0.1f, ticks_per_second});
  vision.fovea = field.boolean_or("fovea", vision.fovea);
  vision.noise = field.number_or("noise", vision.noise, {0, 0.5f});
  vision.miss_rate = field.number_or("miss_rate", vision.miss_rate, {0, 1});
  return vision;
}

MemoryParams read_memory(const Field& field) {
  field.allow({"megabytes", "forget"});
  MemoryParams memory;
  if (const Field* size = field.find("megabytes")) {
    memory.most_bytes = static_cast<std::size_t>(size->number({0.1f, 4000}) * 1e6f);
  }
  if (const Field* forget = field.find("forget"))
    memory.forget_after_s = forget->number({1, 86'400});
  return memory;
}

Senses read_senses(const Field& field) {
  Senses senses;
  if (field.kind == Field::Kind::scalar)
    return field.boolean() ? senses : Senses{std::nullopt, std::nullopt, false};
  field.allow({"vision", "hearing", "touch", "omniscient"});
  if (const Field* vision = field.find("vision")) senses.vision = read_vision(*vision);
  if (const Field* hearing = field.find("hearing")) senses.hearing = read_hearing(*hearing);
  senses.touch = field.boolean_or("touch", senses.touch);
  senses.omniscient = field.boolean_or("omniscient", senses.omniscient);
  return senses;
}

std::vector<EntityId> read_knows(const Field& field, const Roster& roster, const Scene& scene) {
  std::set<EntityId> known;
  for (const Field& name :
       field.kind == Field::Kind::scalar ? std::span(&field, 1) : field.items()) {
    if (name.scalar == "all") {
      for (const ThingState& state : scene.things) {
        if (!state.thing->movable()) known.insert(state.thing->id);
      }
    } else {
      for (const std::size_t index : roster.find(name, a_thing).things) {
        if (index >= scene.things.size()) {
          name.fail(
              fmt::format("`{}` is not there at the start: the timeline adds it", name.text()));
        }
        known.insert(id_of(index));
      }
    }
  }
  return {known.begin(), known.end()};
}

ActorSetup read_actor(const Field& field, TaskReader tasks, const Scene& scene) {
  const Roster& roster = tasks.roster;
  Sources& sources = tasks.sources;
  ActorSetup actor{.name = field["name"].text()};
  actor.appearance = read_appearance(field, actor.appearance, sources);
  if (const Field* style = field.find("style")) actor.style = read_style(*style);
  const float usual_mps = actor.walk_speed_mps * actor.style.blend(1, -0.35f, 0.05f, 0.28f);
  actor.walk_speed_mps = field.number_or("walk_speed", usual_mps, {0.1f, 5});
  actor.reaction_s = field.number_or("reaction", actor.reaction_s, {0, 10});
  if (const Field* knows = field.find("knows")) actor.knows = read_knows(*knows, roster, scene);
  if (const Field* senses = field.find("senses")) actor.senses = read_senses(*senses);
  if (const Field* memory = field.find("memory")) actor.memory = read_memory(*memory);
  actor.attends = field.boolean_or("attention", actor.attends);
  actor.dynamics = field.boolean_or("dynamics", actor.dynamics);
  if (const Field* gestures = field.find("gestures"))
    actor.gestures = read_repertoire(*gestures, sources);
  if (const Field* voice = field.find("voice")) actor.voice = read_voice(*voice, actor);
  if (const Field* character = field.find("character"))
    actor.character = read_character(*character, roster);
  tasks.doer = actor.name;
  if (const Field* list = field.find("do")) actor.tasks = tasks.list(*list);
  actor.repeats = field.boolean_or("repeat", actor.repeats);
  return actor;
}

/// She holds each glance until she has reacted to it.
double held_pixels(const ActorSetup& actor) {
  const std::optional<VisionParams>& vision = actor.senses.vision;
  if (!vision) return 0;
  return (2.0 + vision->rate_hz * actor.reaction_s) * vision->width * vision->height;
}

/// The user's `bones` are the avatar's if there is one, and else the motion's.
Field motion_keys(Field user) {
  if (user.find("avatar") != nullptr)
    std::erase_if(user.children, [](const Field& entry) { return entry.key == "bones"; });
  return user;
}

UserSetup read_user(const Field& field, const TaskReader& tasks) {
  Sources& sources = tasks.sources;
  field.allow({"at", "facing", "look", "height", "figure", "build", "age", "skin", "hair",
               "clothes", "avatar", "do", "motion", "scale", "up", "animation", "bones", "tracking",
               "play_area"});
  UserSetup user{.has_at = field.find("at") != nullptr};
  user.appearance = read_appearance(field, user.appearance, sources);
  if (const Field* list = field.find("do")) user.tasks = tasks.list(*list);
  if (const Field* motion = field.find("motion")) {
    user.motion = sources.resolve(*motion);
  }
  if (const Field* area = field.find("play_area")) user.play_area_m = area->pair({0.5f, 1000});
  user.capture = read_user_capture(motion_keys(field), sources);
  if (const Field* tracking = field.find("tracking")) {
    tracking->allow({"noise", "delay", "dropouts", "body"});
    user.faults = {tracking->number_or("noise", 0, {0, 0.5f}),
                   tracking->number_or("delay", 0, {0, 2}),
                   tracking->number_or("dropouts", 0, {0, 20}), tracking->boolean_or("body", true)};
  }
  return user;
}

}  // namespace

void read_people(const Field& root, Sources& sources, Roster& roster, Scene& scene,
                 std::span<const TaskSignature> added_tasks) {
  // All are named first, because a task may speak of someone listed later.
  const std::span<const Field> actors = root.items_of("actors", most_actors);
  for (const Field& actor : actors) {
    actor.allow({"name",  "at",       "facing",   "look",    "height",   "figure",    "build",
                 "age",   "skin",     "hair",     "clothes", "avatar",   "bones",     "walk_speed",
                 "style", "reaction", "knows",    "senses",  "memory",   "attention", "dynamics",
                 "do",    "repeat",   "gestures", "voice",   "character"});
    const std::string& name = roster.new_name(actor["name"]);
    roster.add(name, {{}, name});
  }
  const Field* user = root.find("user");
  if (user != nullptr) roster.add("user", {{}, "user"});

  const Vocabulary vocabulary = task_vocabulary(added_tasks);
  const Networks networks = read_networks(root, roster, sources);
  std::vector<const Field*> people;
  double pixels = 0;
  for (const Field& actor : actors) {
    scene.actors.push_back(
        read_actor(actor, {{}, vocabulary.actor, roster, sources, networks}, scene));
    people.push_back(&actor);
    if (pixels += held_pixels(scene.actors.back()); pixels > most_held_pixels) {
      actor.fail(
          fmt::format("the actors' glances are over the limit of {:g} million pixels in all; "
                      "lower their vision's `size` or `rate`, or their `reaction`",
                      most_held_pixels / 1e6));
    }
  }
  if (user != nullptr) {
    scene.user = read_user(*user, {"user", vocabulary.stand_in, roster, sources, networks});
    people.push_back(user);
  }
  const std::vector<Transform> grounds = read_grounds(people, scene, sources);
  for (std::size_t i = 0; i < scene.actors.size(); ++i) scene.actors[i].ground = grounds[i];
  if (scene.user) scene.user->ground = grounds.back();
}

}  // namespace umwelt
