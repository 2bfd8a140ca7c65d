#include "bench/gait/cycles.hpp"

#include <fstream>

#include "assets/bvh.hpp"

namespace umwelt {
namespace {

/// Thigh and shin make up this much of the hip joint's height.
constexpr float limb_share_of_leg = 0.904f;

Vec3 pelvis(const BodyPoints& body) { return (body.sides[left].hip + body.sides[right].hip) / 2; }
float limb_m(const BodyPoints::OneSide& leg) {
  return (leg.knee - leg.hip).norm() + (leg.ankle - leg.knee).norm();
}

/// A foot is down while its ankle or its toes are nearly still. Gives the frames, with their
/// fractions, at which it lands and lifts.
struct Footfalls {
  std::vector<float> landings;
  std::vector<float> lifts;
};

Footfalls footfalls(const std::vector<BodyPoints>& frames, Side side, float frame_s) {
  const auto span = std::max<std::size_t>(1, std::lround(0.017f / frame_s));
  Footfalls falls;
  float before = 0;
  float last_event = -1e6f;
  std::optional<bool> down;
  for (std::size_t i = span; i + span < frames.size(); ++i) {
    const BodyPoints& a = frames[i - span];
    const BodyPoints& b = frames[i + span];
    const float foot = std::min(horizontal(b.sides[side].ankle - a.sides[side].ankle).norm(),
                                horizontal(b.sides[side].toes - a.sides[side].toes).norm());
    const float now = foot / std::max(horizontal(pelvis(b) - pelvis(a)).norm(), 1e-6f) - 0.5f;
    const float at = static_cast<float>(i) - now / (now - before);
    if (!down) down = now < 0;
    if (*down != (now < 0) && (static_cast<float>(i) - last_event) * frame_s > 0.12f) {
      down = now < 0;
      last_event = std::clamp(at, static_cast<float>(i - 1), static_cast<float>(i));
      (*down ? falls.landings : falls.lifts).push_back(last_event);
    }
    before = now;
  }
  return falls;
}

/// Every curve's value in one frame, for a walk along `onward` that started from `origin`.
std::array<float, curve_names.size()> read_curves(const BodyPoints& body, Side side,
                                                  const Vec3& origin, const Vec3& onward) {
  const Vec3 rightward = onward.cross(up());
  const BodyPoints::OneSide& limbs = body.sides[side];
  const auto forward_of_down = [&](const Vec3& v) { return std::atan2(v.dot(onward), -v.y()); };
  const auto yaw = [&](const Vec3& across) {
    return std::atan2(across.dot(onward), across.dot(rightward));
  };
  const Vec3 hips = body.sides[right].hip - body.sides[left].hip;
  const Vec3 upper_arm = (limbs.elbow - limbs.shoulder).normalized();
  const float thigh_rad = forward_of_down(limbs.knee - limbs.hip);
  const float mirror = -sign(side);
  return {
      thigh_rad,
      wrap_angle(thigh_rad - forward_of_down(limbs.ankle - limbs.knee)),
      wrap_angle(forward_of_down(limbs.toes - limbs.ankle) - pi / 2 + 0.5f),
      pelvis(body).y(),
      mirror * (pelvis(body) - origin).dot(rightward),
      mirror * yaw(hips),
      mirror * std::atan2(hips.y(), horizontal(hips).norm()),
      mirror * yaw(body.sides[right].shoulder - body.sides[left].shoulder),
      forward_of_down(upper_arm),
      std::acos(std::clamp(upper_arm.dot((limbs.wrist - limbs.elbow).normalized()), -1.0f, 1.0f))};
}

std::optional<Cycle> read_cycle(const std::vector<BodyPoints>& frames, float frame_s, Side side,
                                float from, float lift, float to) {
  const auto frame = [&](float at) -> const BodyPoints& { return frames[std::lround(at)]; };
  const Vec3 first_half = horizontal(pelvis(frame((from + to) / 2)) - pelvis(frame(from)));
  const Vec3 second_half = horizontal(pelvis(frame(to)) - pelvis(frame((from + to) / 2)));
  const Vec3 onward = (first_half + second_half).normalized();
  const Vec3 hips = frame(from).sides[right].hip - frame(from).sides[left].hip;
  if ((first_half - second_half).norm() > 0.22f * first_half.norm() ||
      hips.normalized().dot(onward.cross(up())) < 0.9f) {
    return std::nullopt;
  }
  const float limb = limb_m(frames[0].sides[side]);
  Cycle cycle{.leg_m = limb / limb_share_of_leg,
              .speed_mps = (first_half + second_half).norm() /
                           ((std::round(to) - std::round(from)) * frame_s),
              .duration_s = (to - from) * frame_s,
              .stance_share = (lift - from) / (to - from)};
  float lowest_ankle_y = std::numeric_limits<float>::infinity();
  for (int sample = 0; sample < samples_per_cycle; ++sample) {
    const float at = mix(from, to, static_cast<float>(sample) / samples_per_cycle);
    const float whole = std::floor(at);
    const auto a = read_curves(frame(whole), side, pelvis(frame(from)), onward);
    const auto b = read_curves(frame(whole + 1), side, pelvis(frame(from)), onward);
    for (std::size_t i = 0; i < a.size(); ++i)
      cycle.curves[i][sample] = mix(a[i], b[i], at - whole);
    lowest_ankle_y = std::min(lowest_ankle_y, frame(at).sides[side].ankle.y());
  }
  const auto adjust = [&](Curve curve, float zero, float unit) {
    for (float& value : cycle.curves[static_cast<std::size_t>(curve)])
      value = (value - zero) / unit;
  };
  // Skeletons put the toe joint at different heights, but any foot is flat early in its stance.
  adjust(Curve::foot,
         cycle[Curve::foot][std::lround(0.33f * cycle.stance_share * samples_per_cycle)], 1);
  adjust(Curve::bob, lowest_ankle_y + limb, cycle.leg_m);
  adjust(Curve::sway, 0, cycle.leg_m);
  return cycle;
}

std::vector<BodyPoints> points_of(const Bvh& bvh, float metres_per_unit) {
  std::vector<BodyPoints> frames;
  for (std::size_t frame = 0; frame < bvh.frame_count; ++frame) {
    const std::vector<Transform> nodes = world_frames(bvh, frame);
    BodyPoints& body = frames.emplace_back();
    for (const Side side : sides) {
      const auto at = [&](const char* name) -> Vec3 {
        return nodes.at(bvh.find((side == left ? "Left" : "Right") + std::string(name))).position *
               metres_per_unit;
      };
      body.sides[side] = {at("UpLeg"), at("Leg"),     at("Foot"), at("ToeBase"),
                          at("Arm"),   at("ForeArm"), at("Hand")};
    }
  }
  return frames;
}

std::vector<std::string> csv_cells(const std::string& line) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (const char letter : line) {
    if (letter == '"') {
      quoted = !quoted;
    } else if (letter == ',' && !quoted) {
      cells.emplace_back();
    } else if (letter != '\r') {
      cells.back() += letter;
    }
  }
  return cells;
}

}  // namespace

BodyPoints points_of(const Pose& pose) {
  BodyPoints body;
  for (const Side side : sides) {
    const auto at = [&](Limb limb) { return pose[joint(side, limb)].position; };
    body.sides[side] = {at(Limb::upper_leg), at(Limb::lower_leg), at(Limb::foot), at(Limb::toes),
                        at(Limb::upper_arm), at(Limb::lower_arm), at(Limb::hand)};
  }
  return body;
}

Samples Cycle::ankle() const {
  Samples ankle;
  for (int i = 0; i < samples_per_cycle; ++i) {
    ankle[i] = (*this)[Curve::foot][i] - (*this)[Curve::hip][i] + (*this)[Curve::knee][i];
  }
  return ankle;
}

std::vector<Cycle> find_cycles(const std::vector<BodyPoints>& frames, float frame_s,
                               const std::string& walker) {
  std::vector<Cycle> cycles;
  for (const Side side : sides) {
    const auto [landings, lifts] = footfalls(frames, side, frame_s);
    for (std::size_t i = 0; i + 1 < landings.size(); ++i) {
      const float lift = *std::ranges::upper_bound(lifts, landings[i]);
      if (auto cycle = read_cycle(frames, frame_s, side, landings[i], lift, landings[i + 1])) {
        cycle->walker = walker;
        cycles.push_back(*cycle);
      }
    }
  }
  return cycles;
}

std::vector<Cycle> recorded_cycles(const std::filesystem::path& mocap, std::string_view kind) {
  enum Column : std::uint8_t { file, subject, description, seconds, unit, hz, clip_kind, source };
  std::vector<Cycle> cycles;
  for (const char* collection : {"cmu", "accad"}) {
    const std::filesystem::path index = mocap / collection / "index.csv";
    std::ifstream lines(index);
    if (!lines) throw std::runtime_error("cannot read " + index.string());
    for (std::string line; std::getline(lines, line);) {
      const std::vector<std::string> row = csv_cells(line);
      if (row.size() <= clip_kind || row[clip_kind] != kind ||
          (row.size() > source && row[source] != "native"))
        continue;
      const Bvh bvh = read_bvh(mocap / collection / row[file]);
      for (Cycle& cycle :
           find_cycles(points_of(bvh, std::stof(row[unit])), bvh.frame_s, row[subject])) {
        // A walk always has a foot down, and a run does not. Some clips go from one to the other.
        if ((cycle.stance_share > 0.5f) == (kind == "walk")) cycles.push_back(std::move(cycle));
      }
    }
  }
  return cycles;
}

}  // namespace umwelt
