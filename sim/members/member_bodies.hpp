#pragma once
#include <map>

#include "actors/motion/gait/footing.hpp"
#include "core/pooled.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {

/// Gives a crowd's members their footprints. These follow from where they walk, so a run that is
/// played back needs no record of them.
class MemberFeet {
 public:
  /// The view, with bodies. It must be shown each step of the crowd, in order.
  std::shared_ptr<const CrowdView> embody(const CrowdView& view, Tick tick);

  /// As the last step ended.
  [[nodiscard]] const Footprints& of(std::size_t member) const { return (*footings_)[member]; }
  /// She starts the next step so.
  void put_back(std::size_t member, const Footprints& footing) { returned_[member] = footing; }

 private:
  using Footings = pooled::Vector<Footprints>;

  void step(const CrowdView& view, Tick tick);

  std::shared_ptr<const CrowdView::Passages> passages_;
  std::shared_ptr<const Footings> footings_ = pooled::make_shared<Footings>();
  std::shared_ptr<const CrowdBodies> bodies_;
  std::map<std::size_t, Footprints> returned_;
};

/// A member's own clock, so that no two fidget alike.
float life_s(EntityId member, double time_s);

}  // namespace umwelt
