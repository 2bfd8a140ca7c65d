#include "xr/openxr/vive_trackers.hpp"

namespace umwelt::openxr {
namespace {

constexpr std::array<const char*, body_spot_count> role_names{
    "waist",     "chest",      "left_elbow", "right_elbow",
    "left_knee", "right_knee", "left_foot",  "right_foot"};

std::string role_path(std::size_t spot) {
  return std::string("/user/vive_tracker_htcx/role/") + role_names[spot];
}

}  // namespace

ViveTrackers::ViveTrackers(const System& system, Actions& actions) : actions_(&actions) {
  if (!system.takes_vive_trackers) return;
  for (std::size_t spot = 0; spot < body_spot_count; ++spot)
    roles_[spot] = actions.path(role_path(spot));
  pose_ = actions.create(XR_ACTION_TYPE_POSE_INPUT, "body", "Body tracker", roles_);
  std::vector<XrActionSuggestedBinding> bindings;
  for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
    bindings.push_back({pose_, actions.path(role_path(spot) + "/input/grip/pose")});
    spaces_[spot] = actions.create_space(pose_, roles_[spot]);
  }
  actions.suggest("htc/vive_tracker_htcx", bindings);
}

BodySpots ViveTrackers::read(XrSpace base, XrTime time) const {
  BodySpots trackers;
  for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
    if (!spaces_[spot] || !actions_->is_active(pose_, roles_[spot])) continue;
    // One that is hidden from the base stations stays valid for a while, and flies off.
    const Location location = locate(spaces_[spot].get(), base, time);
    if (location.is_tracked) trackers[spot] = location.pose;
  }
  return trackers;
}

}  // namespace umwelt::openxr
