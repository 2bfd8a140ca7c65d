#pragma once
#include <map>
#include <span>

#include "perception/percepts.hpp"
#include "perception/vision/members_in_view.hpp"

namespace umwelt {

class Belief;
struct Snapshot;
struct Thing;

/// A control condition, and no human sense: every glance makes out all things and people, without
/// error, wherever they are. It gives no velocities and no intentions, and it is as late as sight.
class Omniscience {
 public:
  explicit Omniscience(EntityId owner) : owner_(owner) {}

  /// Replaces the sightings of a glance, which the eye may have filled. Its pixels stay.
  void reveal(const Snapshot& world, Glance& glance);
  /// Just before such a glance is seen, gives the belief what it would otherwise take from pixels:
  /// where surfaces are, what is gone, and which look-alike is which.
  void prepare(Glance& glance, Belief& belief);

  [[nodiscard]] std::span<const EntityId> noticed() const { return noticed_; }

 private:
  struct Fixture {
    std::shared_ptr<const Thing> thing;
    std::optional<Recognition> last;
    std::optional<Recognition> mapped;
  };

  void reveal_members(const CrowdView& crowd, const Vec3& here, Glance& glance);
  void map_if_settled(const Sighting& sighting, Belief& belief);

  EntityId owner_;
  MemberNames member_names_;
  std::vector<EntityId> noticed_;
  std::map<EntityId, Fixture> fixtures_;
};

}  // namespace umwelt
