#include "sim/members/member_bodies.hpp"

#include "actors/crowd/figures.hpp"
#include "body/figure/wardrobe.hpp"
#include "core/pooled.hpp"
#include "core/random.hpp"
#include "world/crowd_bodies.hpp"

namespace umwelt {
namespace {

using Footings = pooled::Vector<Footprints>;

float luck_of(EntityId member) { return Random(static_cast<std::uint32_t>(member)).uniform(); }

class BodiesInStep final : public CrowdBodies {
 public:
  BodiesInStep(std::shared_ptr<const Footings> before, std::shared_ptr<const Footings> after,
               double began_s)
      : before_(std::move(before)), after_(std::move(after)), began_s_(began_s) {}

  [[nodiscard]] Pose pose_of(const CrowdView& view, std::size_t index,
                             const Skeleton& skeleton) const override {
    return pose_on(skeleton, view[index].ground(),
                   mix((*before_)[index], (*after_)[index], view.share),
                   life_s(view.id_of(index), began_s_ + view.share * crowd::step_s));
  }

  [[nodiscard]] Cycle cycle_of(const CrowdView& view, std::size_t index) const override {
    const Footprints& before = (*before_)[index];
    const Footprints& after = (*after_)[index];
    const float end = after.phase < before.phase ? after.phase + 1 : after.phase;
    const float phase = mix(before.phase, end, view.share);
    return {after.speed_mps, phase < 1 ? phase : phase - 1};
  }

  [[nodiscard]] Pose pose_in(const Cycle& cycle, const Skeleton& skeleton) const override {
    return pose_on(skeleton, {}, steady_footing(skeleton, {}, cycle.speed_mps, cycle.phase), 0);
  }

 private:
  std::shared_ptr<const Footings> before_;
  std::shared_ptr<const Footings> after_;
  double began_s_;
};

}  // namespace

std::shared_ptr<const CrowdView> MemberFeet::embody(const CrowdView& view, Tick tick) {
  if (view.passages != passages_) step(view, tick);
  const auto embodied = pooled::make_shared<CrowdView>(view);
  embodied->bodies = bodies_;
  return embodied;
}

void MemberFeet::step(const CrowdView& view, Tick tick) {
  std::shared_ptr<Footings> amended;  // A copy is made only if someone has come.
  const auto start_as = [&](std::size_t index, const Footprints& footing) -> const Footprints& {
    if (!amended) amended = pooled::make_shared<Footings>(*footings_);
    amended->resize(view.size());
    return (*amended)[index] = footing;
  };
  const auto after = pooled::make_shared<Footings>(view.size());
  for (std::size_t i = 0; i < view.size(); ++i) {
    const CrowdView::Passage& member = (*view.passages)[i];
    if (!is_present(member.state)) continue;
    const Skeleton& skeleton = skeleton_of_cut(0, member.height_m);  // All cuts have the same legs.
    const Spot from{member.from.place, member.from.facing};
    const auto before = [&]() -> const Footprints& {
      if (i < footings_->size() && member.follows((*passages_)[i])) return of(i);
      if (const auto back = returned_.find(i); back != returned_.end())
        return start_as(i, back->second);
      return start_as(i, steady_footing(skeleton, from, member.from.velocity_mps.norm(),
                                        luck_of(view.id_of(i))));
    };
    (*after)[i] =
        stepped(skeleton, before(), from, {member.to.place, member.to.facing}, crowd::step_s);
  }
  bodies_ = pooled::make_shared<BodiesInStep>(amended ? amended : footings_, after,
                                              seconds_at(tick) - view.share * crowd::step_s);
  footings_ = after;
  passages_ = view.passages;
  returned_.clear();
}

float life_s(EntityId member, double time_s) {
  const float luck = luck_of(member);
  return static_cast<float>(time_s * (0.85 + 0.3 * luck) + 997 * luck);
}

}  // namespace umwelt
