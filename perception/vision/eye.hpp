#pragma once
#include "core/random.hpp"
#include "perception/vision/members_in_view.hpp"
#include "perception/vision/retina.hpp"

namespace umwelt {

/// With this many pixels in a glance, a thing's shape or a person's joints are made out.
constexpr int pixels_to_recognise = 12;

/// One person's sight: what is noticed and made out in the views of the retina.
class Eye {
 public:
  Eye(const VisionParams& params, EntityId owner, Random random)
      : params_(params), owner_(owner), random_(random), retina_(params, owner) {}

  /// What has no pixels leaves no trace in the glance, nor in the random stream. Nor does which of
  /// some look-alikes is which.
  void look(const Snapshot& world, const VisibleWorld& visible, Glance& glance);

  /// What each sighting of the last glance truly is. It is for records, not for the mind.
  [[nodiscard]] std::span<const EntityId> noticed() const { return noticed_; }

 private:
  struct Seen {
    EntityId seems;
    const Patch* patch;
  };

  void expose(const Snapshot& world, const VisibleWorld& visible, Glance& glance);
  void overlook_far_members();
  Sighting make_out(const Patch& patch, const Snapshot& world, const Glance& glance);

  VisionParams params_;
  EntityId owner_;
  Random random_;
  Retina retina_;
  MembersInView members_;
  MemberNames member_names_;
  std::vector<Seen> seen_;
  std::vector<EntityId> noticed_;
};

}  // namespace umwelt
