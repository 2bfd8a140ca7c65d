#include "sim/flock_stage.hpp"

#include "audio/acoustics/soundscape.hpp"
#include "core/pooled.hpp"
#include "world/crowd_view.hpp"
#include "world/flock_view.hpp"

namespace umwelt {
namespace {

using namespace flock;

/// A sound startles if it sets in at this level, and this far above the background.
constexpr float startling_db = 66;
constexpr float standing_out_db = 15;
/// No bird heeds a person or a thing that is further than this from all of them.
constexpr float heeded_within_m = 25;

class WorldOutlook final : public Outlook {
 public:
  WorldOutlook(const Snapshot& world, const Soundscape& sounds, std::span<const Walker> walkers,
               const Box& region)
      : sounds_(sounds), walkers_(walkers), now_(world.tick) {
    for (const ThingState& state : world.things) {
      const Box bounds = grown(transformed(state.pose, state.thing->shape->bounds()), 0.01f);
      if (bounds.intersects(region)) things_.emplace_back(bounds, &state);
    }
  }

  [[nodiscard]] std::span<const Walker> walkers() const override { return walkers_; }

  [[nodiscard]] std::optional<SurfacePoint> cast(const Vec3& from, const Vec3& unit_way,
                                                 float within_m) const override {
    if (unit_way.isZero()) return std::nullopt;
    const Box line = Box(from).extend(Vec3(from + unit_way * within_m));
    std::optional<SurfacePoint> first;
    for (const auto& [bounds, state] : things_) {
      if (!bounds.intersects(line)) continue;
      const Transform& pose = state->pose;
      const auto hit = state->thing->shape->cast(pose.inverse() * from,
                                                 pose.rotation.conjugate() * unit_way, within_m);
      if (!hit) continue;
      first = {pose * hit->position, pose.rotation * hit->normal, hit->distance_m};
      within_m = hit->distance_m;
    }
    return first;
  }

  [[nodiscard]] std::optional<Vec3> bang_at(const Vec3& place) const override {
    const float least = power_of(std::max(startling_db, sounds_.background_db() + standing_out_db));
    for (const Emission& sound : sounds_.emissions()) {
      if (sound.power <= least) continue;
      const double age_s = sound.age_heard(place, now_);
      if (age_s < 0 || age_s > 1.5 * glance_s) continue;
      const Passage passage = sounds_.passage(sound, age_s, place, least);
      const float open = (passage.open.gain * sound.waveform->spectrum).sum();
      const float through = (passage.through.gain * sound.waveform->spectrum).sum();
      if (sound.power * (open + through) > least)
        return (open >= through ? passage.open : passage.through).direction;
    }
    return std::nullopt;
  }

 private:
  const Soundscape& sounds_;
  std::span<const Walker> walkers_;
  Tick now_;
  pooled::Vector<std::pair<Box, const ThingState*>> things_;
};

Box region_of(const FlockView& flocks) {
  Box region;
  for (const Bird& bird : flocks.birds) region.extend(bird.pose.position);
  return grown(region, heeded_within_m);
}

}  // namespace

FlockStage::FlockStage(const Scene& scene, Snapshot& world) : setup_(scene.flocks) {
  const auto names = std::make_shared<std::vector<std::string>>();
  for (const Setup& setup : setup_->flocks) {
    Random random(scene.seed, setup.name);
    std::vector<Flier>& flock = flocks_.emplace_back();
    for (const Vec3& perch : setup.perches) {
      const float yaw_rad = random.uniform(-pi, pi);
      flock.push_back({.shown = {.pose = {perch, about_y(yaw_rad)},
                                 .beat = random.uniform(),
                                 .flock = static_cast<std::uint16_t>(names->size()),
                                 .number = static_cast<std::uint16_t>(flock.size()),
                                 .species = setup.species},
                       .random = Random(random.next()),
                       .yaw_rad = yaw_rad,
                       .boldness = random.uniform(0.8f, 1.25f),
                       .for_s = random.uniform()});
    }
    names->push_back(setup.name);
  }
  names_ = names;
  show(world);
}

void FlockStage::step(const Soundscape& sounds, Snapshot& world, std::vector<Event>& events) {
  note_walkers(world);
  const WorldOutlook outlook(world, sounds, walkers_, region_of(*world.flocks));
  for (std::size_t i = 0; i < flocks_.size(); ++i) {
    const Setup& setup = setup_->flocks[i];
    for (Flier& bird : flocks_[i]) {
      if ((world.tick + bird.shown.number) % ticks_per_glance == 0) {
        const Noticed noticed = glance(bird, flocks_[i], setup, outlook);
        if (bird.is_aloft()) {
          decide_aloft(bird, noticed, setup, outlook);
        } else if (const auto fright = decide_on_foot(bird, noticed, setup, outlook)) {
          events.push_back({world.tick, world.flocks->name_of(bird.shown), "took_off",
                            std::string(fright->cause)});
        }
      }
      bird.for_s += tick_s;
      bird.left_s -= tick_s;
      if (!bird.is_aloft()) {
        move_on_foot(bird);
        continue;
      }
      move_aloft(bird, outlook);
      if (!bird.is_aloft())
        events.push_back({world.tick, world.flocks->name_of(bird.shown), "landed", "ground"});
    }
  }
  show(world);
}

// Birds glance in turn, so what they see of people may be a glance old.
void FlockStage::note_walkers(const Snapshot& world) {
  if (world.tick % ticks_per_glance != 1) return;
  walkers_.clear();
  const pooled::Map<EntityId, Vec3> before = std::exchange(last_places_, {});
  for (const PersonState& state : world.people) {
    const Vec3& place = last_places_[state.person->id] = state.ground.position;
    const auto was = before.find(state.person->id);
    const Vec3 way = was == before.end() ? Vec3(Vec3::Zero()) : horizontal(place - was->second);
    walkers_.push_back({place, clamp_length(way / glance_s, 6)});
  }
  const Box region = region_of(*world.flocks);
  for (std::size_t i = 0; world.crowd && i < world.crowd->size(); ++i) {
    const CrowdMember member = (*world.crowd)[i];
    if (member.present() && region.contains(member.position))
      walkers_.push_back({member.position, member.velocity_mps});
  }
}

void FlockStage::show(Snapshot& world) const {
  const auto view = pooled::make_shared<FlockView>(FlockView{names_});
  for (const std::vector<Flier>& flock : flocks_) {
    for (const Flier& bird : flock) view->birds.push_back(bird.shown);
  }
  world.flocks = view;
}

void FlockStage::add_to(Hash& hash) const {
  for (const std::vector<Flier>& flock : flocks_) {
    for (const Flier& bird : flock) hash.add(bird.shown.pose);
  }
}

}  // namespace umwelt
