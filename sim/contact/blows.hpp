#pragma once

#include "body/wanted_pose.hpp"
#include "core/pooled.hpp"
#include "sim/contact/travel_gauge.hpp"
#include "sim/event.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// Sweeps everyone's fists and feet against the other people's bodies. It stops them there, and
/// notes each blow that lands, is blocked or is dodged.
class Blows {
 public:
  struct Target;

  /// For each person, before their other contacts. `index` counts along the world's people.
  void strike(std::size_t index, WantedPose& wanted, Snapshot& world, std::vector<Event>& events);
  /// That person is leaving the world, and those after them move up.
  void forget(std::size_t index, EntityId id);

 private:
  /// A fist or a foot.
  struct Striker {
    std::optional<Vec3> wanted;  ///< In the last tick.
    Vec3 at = Vec3::Zero();      ///< As bodies let it be.
    TravelGauge gauge;
    int doubted = 0;  ///< Ticks for which it has not been known whether it moves or jumps.
    bool is_stopped = false;
    bool is_through = false;  ///< It is passing through someone, and harmless until it is out.
    std::optional<Tick> struck_at;  ///< Until it has been drawn back, it cannot strike again.
    EntityId eluded_by = EntityId::none;
  };
  struct Boxer {
    std::vector<BodyPart> parts;
    std::array<Striker, 4> strikers;
    pooled::Deque<Vec3> heads;  ///< Where the head has lately been, the oldest first.
  };

  [[nodiscard]] pooled::Vector<Target> targets_near(std::size_t index, const Box& region,
                                                    const Snapshot& world) const;
  void sweep(std::size_t index, std::size_t limb, WantedPose& wanted, Snapshot& world,
             std::vector<Event>& events);
  void note_dodge(std::size_t index, Striker& striker, bool is_thrown, const Snapshot& world,
                  std::vector<Event>& events) const;

  std::vector<Boxer> boxers_;
};

}  // namespace umwelt
