#include "sim/records/parting.hpp"

#include <fmt/format.h>

#include "perception/memory/belief.hpp"
#include "sim/records/json_string.hpp"

namespace umwelt {
namespace {

using Difference = std::optional<std::string>;

std::string length_text(float length_m) {
  if (length_m < 0.001f) return "under 1 mm";
  return length_m < 1 ? fmt::format("{:.0f} mm", 1000 * length_m)
                      : fmt::format("{:.2f} m", length_m);
}

/// The most telling one: knowing or not, and else the largest shift.
Difference between_tracks(const Belief& was, const Belief& is) {
  for (const auto& [id, track] : is.tracks()) {
    if (was.find(track.name) == nullptr) return fmt::format("knows of {}, and did not", track.name);
  }
  Difference shifted;
  float largest_m = 0;
  for (const auto& [id, track] : was.tracks()) {
    const Track* now = is.find(track.name);
    if (now == nullptr) return fmt::format("does not know of {}, and did", track.name);
    const float shift_m = (now->position - was.find(track.name)->position).norm();
    if (shift_m <= largest_m) continue;
    largest_m = shift_m;
    shifted =
        fmt::format("believes {} to be {} from where she did", track.name, length_text(shift_m));
  }
  return shifted;
}

Difference between_beliefs(const Belief& was, const Belief& is) {
  if (Difference tracks = between_tracks(was, is)) return tracks;
  if (was.sounds().size() > is.sounds().size())
    return fmt::format("has not heard {}, and had", was.sounds().back().what);
  if (was.sounds().size() < is.sounds().size())
    return fmt::format("has heard {}, and had not", is.sounds().back().what);
  if (!is.sounds().empty() && was.sounds().back().direction != is.sounds().back().direction)
    return fmt::format("hears {} from another side", is.sounds().back().what);
  if (was.touches().size() != is.touches().size()) return "has felt other touches";
  for (const Side side : sides) {
    if (was.self().hands[side].touches.size() != is.self().hands[side].touches.size())
      return "feels something else in her hand";
  }
  if (was.last_glance().wide.depth_m != is.last_glance().wide.depth_m)
    return "has taken in another view of the place";
  return std::nullopt;
}

Difference between_bodies(const PersonState& was, const PersonState& is) {
  Difference moved;
  float largest = 0;
  for (int i = 0; i < joint_count; ++i) {
    const Transform& before = was.pose.joints[i];
    const Transform& now = is.pose.joints[i];
    const float shift_m = (now.position - before.position).norm();
    const float change = shift_m + (now.rotation.coeffs() - before.rotation.coeffs()).norm();
    if (change <= largest) continue;
    largest = change;
    moved = fmt::format("moves her {} another way", name_of(joint_at(i)));
  }
  return moved;
}

Difference between_paths(const PersonState& was, const PersonState& is) {
  constexpr float visible_m = 0.05f;
  if ((is.ground.position - was.ground.position).norm() > visible_m) return "stands somewhere else";
  for (const Side side : sides) {
    const Joint hand = joint(side, Limb::hand);
    if ((is.pose[hand].position - was.pose[hand].position).norm() > visible_m)
      return fmt::format("has her {} somewhere else", name_of(hand));
  }
  return std::nullopt;
}

constexpr std::array<std::pair<std::string_view, std::optional<Parting> Partings::*>, 4> respects{
    {{"belief", &Partings::belief},
     {"action", &Partings::action},
     {"path", &Partings::path},
     {"decision", &Partings::decision}}};

}  // namespace

void Partings::compare(const Simulation& recorded, const Simulation& changed) {
  const std::vector<ActorSetup>& others = changed.scene().actors;
  for (std::size_t was = 0; was < recorded.scene().actors.size(); ++was) {
    const std::string& name = recorded.scene().actors[was].name;
    const auto is = static_cast<std::size_t>(std::ranges::find(others, name, &ActorSetup::name) -
                                             others.begin());
    const auto note = [&](std::optional<Parting>& parting, Difference how) {
      if (how) parting = {changed.snapshot().tick, name, std::move(*how)};
    };
    if (is == others.size()) {
      for (const auto& [respect, member] : respects) {
        if (!(this->*member)) note(this->*member, "is not there");
      }
      continue;
    }
    if (!path)
      note(path, between_paths(recorded.snapshot().people[was], changed.snapshot().people[is]));
    if (!belief) note(belief, between_beliefs(recorded.belief(was), changed.belief(is)));
    if (!action)
      note(action, between_bodies(recorded.snapshot().people[was], changed.snapshot().people[is]));
    if (!decision && recorded.reason(was) != changed.reason(is))
      note(decision, fmt::format(R"(goes by "{}", and went by "{}")", changed.reason(is),
                                 recorded.reason(was)));
  }
}

std::string Partings::text() const {
  std::string lines;
  for (const auto& [respect, member] : respects) {
    const std::optional<Parting>& parting = this->*member;
    lines += parting ? fmt::format("In {} the runs part at tick {} ({:.3f} s): {} {}.\n", respect,
                                   parting->tick, seconds_at(parting->tick), parting->actor,
                                   parting->how)
                     : fmt::format("In {} the runs never part.\n", respect);
  }
  return lines;
}

std::string Partings::json() const {
  std::string text = "{\n  \"format\": 1";
  for (const auto& [respect, member] : respects) {
    const std::optional<Parting>& parting = this->*member;
    text += fmt::format(",\n  \"{}\": ", respect);
    text += parting ? fmt::format(R"({{"tick": {}, "t": {:.4f}, "actor": {}, "how": {}}})",
                                  parting->tick, seconds_at(parting->tick),
                                  json_string(parting->actor), json_string(parting->how))
                    : "null";
  }
  return text + "\n}\n";
}

}  // namespace umwelt
