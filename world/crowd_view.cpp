#include "world/crowd_view.hpp"

#include "assets/rooms/outline.hpp"

namespace umwelt {

CrowdMember CrowdView::operator[](std::size_t index) const {
  const auto& [from, to, height_m, number, crowd, state] = (*passages)[index];
  const auto between = [&](const Vec2& a, const Vec2& b, float y) {
    return at_height(a + (b - a) * share, y);
  };
  return {between(from.place, to.place, floor_y),
          between(from.velocity_mps, to.velocity_mps, 0),
          yaw_of(between(from.facing, to.facing, 0)),
          height_m,
          number,
          crowd,
          state};
}

std::string CrowdView::name_of(std::size_t index) const {
  const Passage& member = (*passages)[index];
  return (*names)[member.crowd] + '.' + std::to_string(member.number);
}

std::string CrowdView::name_of(EntityId member) const {
  const std::size_t both = static_cast<std::uint32_t>(member) - first_member_id;
  return (*names)[both % names->size()] + '.' + std::to_string(both / names->size());
}

std::shared_ptr<const CrowdView> mix(const std::shared_ptr<const CrowdView>& earlier,
                                     const std::shared_ptr<const CrowdView>& later, float t) {
  if (!earlier || !later) return later;
  const auto between = std::make_shared<CrowdView>(*later);
  between->share = mix(earlier->passages == later->passages ? earlier->share : 0, later->share, t);
  return between;
}

}  // namespace umwelt
