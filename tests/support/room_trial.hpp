#pragma once
#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "assets/rooms/facets.hpp"
#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "body/coarse_body.hpp"
#include "core/surfaces.hpp"
#include "tests/support/scenario.hpp"

// Trials in a real room. What is reachable and what is hidden is judged on its true triangles, with
// nothing of her planner or her eyes.
namespace umwelt::test {

struct ReachTrial {
  bool reached = false;
  std::string reason;
  float gap_m = 0;      ///< From where she ends to the piece's box, on the plan.
  int crossings = 0;    ///< Ticks in which a surface cut a bone of her trunk or her legs.
  float highest_m = 0;  ///< That she stood above the floor.
  float nearest_m = 1;  ///< From her hips or her chest to any surface.
};

/// The user is curled up at one place, and she stands at another.
struct Hideaway {
  Vec3 watcher;
  Transform user;
  float user_height_m = 0;
};

struct HidingTrial {
  bool was_hidden = true;  ///< From her true eyes, all the while.
  bool seen_hidden = false;
  bool seen_standing = false;
};

class RoomTrials {
 public:
  /// A piece is reached from this near its box, and so reachable if she could stand a little
  /// nearer.
  static constexpr float reached_m = 1;
  static constexpr float reachable_m = 0.85f;

  struct Furniture {
    std::string name;
    RealRoom::Piece piece;
    EntityId id;
  };

  explicit RoomTrials(const std::filesystem::path& room)
      : scene_(parse_scene(fmt::format("room: \"{}\"\nactors: [name: ada]", room.string()))) {
    for (const auto& [thing, pose] : scene_.things)
      surfaces_.push_back({thing->id, thing->shape.get(), pose});
    for (const RealRoom::Piece& piece : scene_.room->pieces) {
      const auto state = std::ranges::find_if(scene_.things, [&](const ThingState& one) {
        return one.thing->name.starts_with(piece.label) &&
               one.pose.position == piece.world_from_box.position;
      });
      if (!is_flat(piece) && state != scene_.things.end())
        furniture_.push_back({state->thing->name, piece, state->thing->id});
    }
    flood_floor();
  }

  [[nodiscard]] const std::vector<Furniture>& furniture() const { return furniture_; }

  [[nodiscard]] bool is_reachable(const Furniture& goal) const {
    return std::ranges::any_of(floor_,
                               [&](const Vec3& place) { return gap_m(goal, place) < reachable_m; });
  }

  /// Places on the open floor, each as far as can be from those before it.
  [[nodiscard]] std::vector<Vec3> starts(std::size_t count) const {
    std::vector places{floor_.front()};
    while (places.size() < count) {
      places.push_back(std::ranges::max(floor_, {}, [&](const Vec3& place) {
        float nearest_m = widest_room_m;
        for (const Vec3& other : places) nearest_m = std::min(nearest_m, (other - place).norm());
        return nearest_m;
      }));
    }
    return places;
  }

  [[nodiscard]] ReachTrial try_reaching(const Furniture& goal, const Vec3& start,
                                        bool knows_all) const {
    Scene scene = scene_;
    ActorSetup& setup = scene.actors[0];
    setup.ground.position = start;
    setup.tasks = {{"walk_to", {{"goal", goal.name}}}};
    for (const Surface& surface : knows_all ? surfaces_ : Surfaces())
      setup.knows.push_back(surface.id);
    Scenario run(std::move(scene));
    const PersonState& ada = run.world().people[0];
    ReachTrial trial;
    run.run([&] {
      trial.crossings += is_cut(ada.pose) ? 1 : 0;
      trial.highest_m = std::max(trial.highest_m, ada.ground.position.y() - start.y());
      for (const Joint part : {Joint::hips, Joint::chest}) {
        if (const auto near = nearest(surfaces_, {ada.pose[part].position}, trial.nearest_m))
          trial.nearest_m = near->gap_m;
      }
    });
    trial.gap_m = gap_m(goal, ada.ground.position);
    trial.reached = run.outcome().state == TaskState::done && trial.gap_m < reached_m;
    trial.reason = run.outcome().reason;
    return trial;
  }

  /// Up to `most` places where someone so tall fits and is wholly hidden, with this piece in front
  /// of their head, from somewhere on the open floor.
  [[nodiscard]] std::vector<Hideaway> hideaways(const Furniture& cover, float height_m,
                                                std::size_t most) const {
    const Curled body = curled(height_m);
    const std::vector<Vec3> watchers = starts(40);
    std::vector<Hideaway> found;
    const Vec3 middle = at_height(on_plan(cover.piece.world_from_box.position), floor_.front().y());
    for (int i = 0; i < 41 * 41 * 8 && found.size() < most; ++i) {
      const Transform place{
          middle + Eigen::Vector3i(i / 8 % 41 - 20, 0, i / 8 / 41 - 20).cast<float>() * 0.1f,
          cover.piece.world_from_box.rotation * about_y(static_cast<float>(i % 8) * pi / 4)};
      const auto is_taken = [&](const Hideaway& other) {
        return (other.user.position - place.position).norm() < 0.3f;
      };
      if (gap_m(cover, place.position) > 0.7f || std::ranges::any_of(found, is_taken) ||
          !fits(body, place))
        continue;
      const Vec3 head = place * body.pose[Joint::head].position;
      const auto watcher = std::ranges::find_if(watchers, [&](const Vec3& ground) {
        // Her eyes sway, and come forward as she looks down.
        const Vec3 eyes = ground + up() * 1.6f;
        const auto first = between(eyes, head);
        return first && first->id == cover.id && horizontal(head - ground).norm() > 0.8f &&
               hides(eyes, place, body.skin) &&
               hides(eyes + horizontal(head - ground).normalized() * 0.2f, place, body.skin);
      });
      if (watcher != watchers.end()) found.push_back({*watcher, place, height_m});
    }
    return found;
  }

  /// She stares at the place for two seconds. Then the user stands up.
  [[nodiscard]] HidingTrial try_hiding(const Hideaway& hideaway) const {
    Scene scene = scene_;
    const Vec3 place = hideaway.user.position;
    scene.actors[0].ground = {hideaway.watcher, about_y(yaw_of(place - hideaway.watcher))};
    scene.actors[0].tasks = {{"watch", {{"at", Vec3(place + up() * 0.6f)}, {"seconds", 9.0f}}}};
    // Until the first tracking comes they stand, so that is out of the room.
    scene.user = {.ground = {place + Vec3(widest_room_m, 0, 0)},
                  .appearance = {Figure::man, hideaway.user_height_m}};
    Scenario run(std::move(scene));
    const auto meshes = coarse_meshes(run.world().user()->person->skeleton);
    HidingTrial trial;
    for (Tick tick = 0; tick < ticks_in(2); ++tick) {
      run.step(head_at(hideaway.user, curled_share * hideaway.user_height_m));
      if (tick % 6 != 0) continue;
      // A gap in a scan may show a strip of them between vertices, so now and then all is sampled.
      const float apart_m = tick % 48 == 6 ? 0.01f : 1;
      trial.was_hidden =
          trial.was_hidden && hides(between_eyes(run.world().people[0].pose).position, {},
                                    skin_of(meshes, run.world().user()->pose, apart_m));
    }
    trial.seen_hidden = run.event("ada", "saw", "user") != nullptr;
    for (Tick tick = 0; tick < ticks_in(1); ++tick)
      run.step(head_at(hideaway.user, 0.93f * hideaway.user_height_m));
    trial.seen_standing = run.event("ada", "saw", "user") != nullptr;
    return trial;
  }

 private:
  /// How high the eyes of someone on their heels are, with the head down, against their height.
  static constexpr float curled_share = 0.3f;

  struct Curled {
    Pose pose;
    std::vector<Vec3> skin;
  };

  static Input head_at(const Transform& ground, float height_m) {
    return {{true, ground * Transform{up() * height_m, about_x(radians(-40))}}};
  }

  static std::vector<Vec3> skin_of(const std::vector<std::pair<Joint, CoarseMesh>>& meshes,
                                   const Pose& pose, float apart_m = 1) {
    std::vector<Vec3> skin;
    for (const auto& [part, coarse] : meshes) {
      const Mesh& mesh = coarse.mesh;
      const auto add = [&, frame = pose[part]](const Vec3& point) {
        skin.push_back(frame * point);
      };
      std::ranges::for_each(mesh.positions, add);
      if (apart_m >= 1) continue;
      for (const Triangle& triangle : mesh.triangles) Facet(mesh, triangle).sample(apart_m, add);
    }
    return skin;
  }

  static Curled curled(float height_m) {
    Scenario run(fmt::format("user: {{height: {}, at: [50, 0]}}", height_m));
    for (int tick = 0; tick < 45; ++tick) run.step(head_at({}, curled_share * height_m));
    const PersonState& user = *run.world().user();
    return {user.pose, skin_of(coarse_meshes(user.person->skeleton), user.pose)};
  }

  static float gap_m(const Furniture& goal, const Vec3& place) {
    return distance_m(goal.piece,
                      at_height(on_plan(place), goal.piece.world_from_box.position.y()));
  }

  [[nodiscard]] Surfaces above_the_floor() const { return Surfaces(surfaces_).subspan(1); }

  [[nodiscard]] std::optional<Nearness> between(const Vec3& from, const Vec3& to) const {
    return cast(surfaces_, from, (to - from).normalized(), (to - from).norm());
  }

  [[nodiscard]] bool hides(const Vec3& eyes, const Transform& place,
                           std::span<const Vec3> skin) const {
    return std::ranges::all_of(
        skin, [&](const Vec3& point) { return between(eyes, place * point).has_value(); });
  }

  [[nodiscard]] bool is_cut(const Pose& pose, const Transform& place = {}) const {
    std::vector<Joint> ends{Joint::spine, Joint::chest, Joint::upper_chest, Joint::neck,
                            Joint::head};
    for (const Side side : sides) {
      for (const Limb limb : {Limb::upper_leg, Limb::lower_leg, Limb::foot})
        ends.push_back(joint(side, limb));
    }
    return std::ranges::any_of(ends, [&](Joint end) {
      const Vec3 from = place * pose[parent_of(end)].position;
      const Vec3 bone = place * pose[end].position - from;
      return cast(above_the_floor(), from, bone.normalized(), bone.norm()).has_value();
    });
  }

  /// In the room, clear of its surfaces, and not shut up inside a piece.
  [[nodiscard]] bool fits(const Curled& body, const Transform& place) const {
    const auto is_clear = [&](Joint part) {
      const Vec3 point = place * body.pose[part].position;
      return encloses(scene_.room->outline, on_plan(point)) &&
             !nearest(above_the_floor(), {point}, 0.1f);
    };
    const Vec3 head = place * body.pose[Joint::head].position;
    return std::ranges::all_of(std::array{Joint::head, Joint::chest, Joint::hips}, is_clear) &&
           !is_cut(body.pose, place) && std::ranges::any_of(floor_, [&](const Vec3& open) {
             return (open - head).norm() < 1.5f && !between(open + up() * 0.4f, head);
           });
  }

  /// Where a post 0.6 m thick and as tall as she is can slide to from her start, in 5 cm steps.
  void flood_floor() {
    const Vec3 start = scene_.actors[0].ground.position;
    std::set<std::pair<int, int>> tried;
    std::vector<std::pair<int, int>> open{{0, 0}};
    while (!open.empty()) {
      const auto [x, z] = open.back();
      open.pop_back();
      const Vec3 place = start + Eigen::Vector3i(x, 0, z).cast<float>() * 0.05f;
      if (!tried.emplace(x, z).second || !has_room_for_a_post(place)) continue;
      floor_.push_back(place);
      open.insert(open.end(), {{x - 1, z}, {x + 1, z}, {x, z - 1}, {x, z + 1}});
    }
  }

  [[nodiscard]] bool has_room_for_a_post(const Vec3& place) const {
    for (int level = 2; level <= 15; ++level) {
      if (nearest(above_the_floor(), {place + up() * (0.1f * static_cast<float>(level))}, 0.3f))
        return false;
    }
    return encloses(scene_.room->outline, on_plan(place));
  }

  Scene scene_;
  std::vector<Surface> surfaces_;
  std::vector<Furniture> furniture_;
  std::vector<Vec3> floor_;
};

}  // namespace umwelt::test
