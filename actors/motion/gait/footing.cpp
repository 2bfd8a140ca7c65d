#include "actors/motion/gait/footing.hpp"

#include "actors/crowd/plane.hpp"
#include "actors/motion/gait/swing.hpp"
#include "actors/motion/gaze.hpp"
#include "assets/rooms/outline.hpp"
#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

using crowd::rightward;
using crowd::unit_or;

/// Slower than this, she keeps her feet where they are for as long as they are under her.
constexpr float standing_mps = 0.15f;
constexpr float slack_m = 0.08f;
constexpr float slack_cosine = 0.92f;
constexpr float deepest_sink_m = 0.14f;

float fraction_of(float x) { return x - std::floor(x); }
float phase_of(const Footprints& footing, Side side) {
  return fraction_of(footing.phase + (side == left ? 0 : 0.5f));
}
float stage_at(float phase, const Pace& pace) {
  return phase < pace.stance_share ? phase / pace.stance_share
                                   : 1 + (phase - pace.stance_share) / (1 - pace.stance_share);
}

/// `own_mps` is in the body's frame. Among others, one keeps to the short steps of someone who may
/// have to stop.
Pace pace_at(const Skeleton& skeleton, const Vec3& own_mps) {
  const Travel travel{.velocity_mps = own_mps, .stop_in_m = 0};
  return pace_of(fitted_gaits(), skeleton, travel, {}, 0);
}

/// A foot lands where the body will be this much later.
float lead_s(const Skeleton& skeleton, const Pace& pace) {
  return std::min(0.395f * pace.stance_s(),
                  0.39f * skeleton.scale / std::max(pace.speed_mps, 0.1f));
}

/// As `print_under`, with no quaternion to pay for.
Spot spot_under(const Skeleton& skeleton, Side side, const Spot& body, float speed_mps) {
  const float narrowing = mix(0.92f, 0.62f, smoothstep(0.2f, 1.1f, speed_mps));
  const Vec3& at_rest = skeleton.rest[joint(side, Limb::foot)].position;
  const Vec2 across = rightward(body.facing);
  return {body.place + across * (at_rest.x() * narrowing) - body.facing * at_rest.z(),
          body.facing * 0.9962f + across * (0.0872f * sign(side))};
}

/// Keeps a landing on its own side of the other foot.
Spot clear_of(const Spot& standing, Side swinging, Spot landing, float scale) {
  const Vec2 outward = rightward(landing.facing) * sign(swinging);
  const Vec2 apart = landing.place - standing.place;
  const float least_m =
      0.12f * scale * smoothstep(0.4f, 0.2f, std::abs(apart.dot(landing.facing)) / scale);
  landing.place += outward * std::max(least_m - apart.dot(outward), 0.0f);
  return landing;
}

Spot between(const Spot& a, const Spot& b, float t) {
  return {a.place + (b.place - a.place) * t,
          unit_or(a.facing + (b.facing - a.facing) * t, b.facing)};
}

const Spot& latest_print(const Footprints::Leg& leg) { return leg.stage > 1 ? leg.to : leg.from; }

bool are_under(const Skeleton& skeleton, const Footprints& footing, const Spot& body) {
  return std::ranges::all_of(sides, [&](Side side) {
    const Spot home = spot_under(skeleton, side, body, 0);
    const Spot& print = latest_print(footing.legs[side]);
    return (home.place - print.place).norm() < slack_m &&
           home.facing.dot(print.facing) > slack_cosine;
  });
}

/// How much of the cycle goes by in a step.
float advance_of(const Skeleton& skeleton, const Footprints& before, const Spot& body,
                 const Vec2& velocity_mps, const Pace& pace, float step_s) {
  // A step hurries if the other leg is about to run out of length.
  float strain = 0;
  for (const Footprints::Leg& leg : before.legs) {
    const Vec2 off = body.place - leg.from.place;
    if (leg.stage >= 1 || off.dot(velocity_mps) <= 0) continue;
    // It stretches less to the side and to the front than behind.
    const float along_m = off.dot(body.facing);
    const Vec2 shares(along_m / (along_m > 0 ? 0.56f : 0.36f),
                      off.dot(rightward(body.facing)) / 0.32f);
    strain = std::max(strain, shares.norm() / skeleton.scale);
  }
  const float haste =
      1 + 1.2f * smoothstep(0.45f, 0.1f, pace.running) * smoothstep(0.8f, 1.25f, strain);
  float advance = haste * step_s / pace.cycle_s;
  if (pace.speed_mps > standing_mps || !are_under(skeleton, before, body)) return advance;
  // A foot that is up comes down, and no other is lifted.
  for (const Side side : sides) {
    if (before.legs[side].stage <= 1)
      advance = std::min(advance, pace.stance_share - 0.002f - phase_of(before, side));
  }
  return std::max(advance, 0.0f);
}

Transform print_of(const Spot& spot, float y) {
  return {at_height(spot.place, y), about_y(yaw_of(at_height(spot.facing, 0)))};
}

Spot spot_of(const Transform& print) {
  return {on_plan(print.position), unit_or(on_plan(print.rotation * forward()), {0, -1})};
}

Foot foot_of(const Skeleton& skeleton, const Footprints& footing, Side side, const Pace& pace,
             float floor_y) {
  const Footprints::Leg& leg = footing.legs[side];
  Foot foot{.print = print_of(leg.from, floor_y),
            .pitch_rad = standing_pitch_rad(pace, std::min(leg.stage, 1.0f)),
            .phase = leg.stage * pace.stance_share,
            .stage = leg.stage};
  if (leg.stage <= 1) {
    foot.ankle = rolled_ankle(skeleton, foot.print, foot.pitch_rad);
    foot.toes = foot.print.rotation * about_x(std::max(foot.pitch_rad, 0.0f));
    return foot;
  }
  foot.swing = {foot.print, foot.pitch_rad, pace.stance_share};
  foot.print = print_of(leg.to, floor_y);
  foot.phase = mix(pace.stance_share, 1, leg.stage - 1);
  swing(skeleton, pace, {}, foot);
  return foot;
}

/// Rests at -1, 0 and 1 in no plain order, and takes a moment to get from one to the next.
float wandering(float time) {
  const float wave = std::sin(time) + 0.7f * std::sin(2.37f * time);
  return smoothstep(0.55f, 1.0f, wave) - smoothstep(-0.55f, -1.0f, wave);
}

}  // namespace

Footprints steady_footing(const Skeleton& skeleton, const Spot& body, float speed_mps,
                          float phase) {
  const Pace pace = pace_at(skeleton, forward() * speed_mps);
  // At rest, both feet are down.
  Footprints footing{.phase = speed_mps > standing_mps ? phase : std::floor(2 * phase) / 2 + 0.02f,
                     .speed_mps = speed_mps,
                     .striding = pace.striding};
  for (const Side side : sides) {
    const float own = phase_of(footing, side);
    const auto print_in = [&](float cycles) {
      const float ahead_m = speed_mps * (lead_s(skeleton, pace) + cycles * pace.cycle_s);
      return spot_under(skeleton, side, {body.place + body.facing * ahead_m, body.facing},
                        speed_mps);
    };
    footing.legs[side] = {print_in(-own), print_in(1 - own), stage_at(own, pace)};
  }
  return footing;
}

Footprints stepped(const Skeleton& skeleton, const Footprints& before, const Spot& from,
                   const Spot& to, float step_s) {
  constexpr float easing_s = 0.2f;
  const Vec2 velocity_mps = (to.place - from.place) / step_s;
  const Pace pace =
      pace_at(skeleton, {velocity_mps.dot(rightward(to.facing)), 0, -velocity_mps.dot(to.facing)});
  const float advance = advance_of(skeleton, before, to, velocity_mps, pace, step_s);
  Footprints after{before.legs, fraction_of(before.phase + advance),
                   mix(before.speed_mps, pace.speed_mps, step_s / easing_s),
                   mix(before.striding, pace.striding, step_s / easing_s)};
  for (const Side side : sides) {
    Footprints::Leg& leg = after.legs[side];
    const float own = phase_of(after, side);
    const float stage = stage_at(own, pace);
    if (own < phase_of(before, side) - 0.25f) {
      leg = {latest_print(leg), leg.to, std::min(stage, 1.0f)};
      continue;
    }
    const float was = leg.stage;
    // A change of pace does not take a leg back through its cycle.
    leg.stage = advance > 0 ? std::max(was, stage) : was;
    if (leg.stage <= 1) continue;
    const float in_s = (1 - own) * pace.cycle_s + lead_s(skeleton, pace);
    const Spot wanted = clear_of(
        latest_print(before.legs[other(side)]), side,
        spot_under(skeleton, side, {to.place + velocity_mps * in_s, to.facing}, pace.speed_mps),
        skeleton.scale);
    leg.to = between(leg.to, wanted, was <= 1 ? 1 : smoothstep(2.25f, 1.55f, leg.stage));
  }
  return after;
}

Footprints mix(const Footprints& before, const Footprints& after, float t) {
  Footprints now{
      after.legs, fraction_of(before.phase + fraction_of(after.phase - before.phase) * t),
      mix(before.speed_mps, after.speed_mps, t), mix(before.striding, after.striding, t)};
  for (const Side side : sides) {
    const Footprints::Leg& was = before.legs[side];
    Footprints::Leg& leg = now.legs[side];
    const bool lands = leg.stage < was.stage;
    const float stage = mix(was.stage, leg.stage + (lands ? 2.0f : 0.0f), t);
    if (lands && stage < 2) leg = {was.from, leg.from};
    if (!lands && was.stage > 1) leg.to = between(was.to, leg.to, t);
    leg.stage = stage < 2 ? stage : stage - 2;
  }
  return now;
}

Footprints footing_of(const Gait& gait) {
  Footprints footing{.speed_mps = gait.pace().speed_mps, .striding = gait.striding()};
  for (const Side side : sides) {
    const Foot& foot = gait.feet()[side];
    // In the tick that it lands, a foot still has the stage of its swing.
    footing.legs[side] = {spot_of(foot.swing ? foot.swing->from : foot.print), spot_of(foot.print),
                          foot.lands ? 0 : std::min(foot.stage, foot.swing ? 1.999f : 1)};
  }
  // The leg that is further on keeps the time.
  const Side leader = footing.legs[left].stage > footing.legs[right].stage ? left : right;
  const float stage = footing.legs[leader].stage;
  const float stance = gait.pace().stance_share;
  const float own = stage > 1 ? mix(stance, 1, stage - 1) : std::max(stage * stance - 0.002f, 0.5f);
  footing.phase = fraction_of(own + (leader == left ? 0 : 0.5f));
  return footing;
}

Gait gait_of(const Skeleton& skeleton, const Transform& ground, const Footprints& footing) {
  Pace pace = pace_at(skeleton, forward() * footing.speed_mps);
  pace.striding = footing.striding;
  const float floor_y = ground.position.y();
  return {Feet({foot_of(skeleton, footing, left, pace, floor_y),
                foot_of(skeleton, footing, right, pace, floor_y)},
               footing.speed_mps < standing_mps),
          pace};
}

Pose pose_on(const Skeleton& skeleton, const Transform& ground, const Footprints& footing,
             float life_s) {
  const Gait gait = gait_of(skeleton, ground, footing);
  const float weight = smoothstep(0.3f, 0, footing.speed_mps) * wandering(0.21f * life_s);
  Posture posture = gait.swayed(skeleton, {.sway_m = 0.03f * skeleton.scale * weight,
                                           .pelvis_roll_rad = radians(3) * weight,
                                           .breath = std::sin(1.5f * life_s)});
  Pose pose;
  pose_trunk(skeleton, ground, posture, pose);
  // With no memory to rise by, the hips are let up as a far foot leaves the ground.
  std::array<float, 2> bearing{};
  for (const Side side : sides) {
    const float stage = footing.legs[side].stage;
    bearing[side] = smoothstep(1.3f, 1, stage) + smoothstep(1.6f, 2, stage);
  }
  posture.sink_m += std::min(excess_height_m(skeleton, gait.feet(), pose[Joint::hips], bearing),
                             deepest_sink_m * skeleton.scale);
  posture.sink_m += 0.004f * footing.striding;  // Or a knee would snap straight.
  pose_trunk(skeleton, ground, posture, pose);
  gait.pose_legs(skeleton, pose);

  const float aside_rad = radians(mix(32, 14, footing.striding)) * wandering(0.45f * life_s + 2);
  pose_head(skeleton, pose, ground.rotation * about_y(aside_rad) * about_x(radians(-4.5f)));
  const Transform chest = ground.inverse() * pose[Joint::upper_chest];
  for (const Side side : sides)
    solve_arm(skeleton, pose, side,
              ground * hanging_wrist(skeleton, side, chest, gait.arm_swing(side)));
  return pose;
}

}  // namespace umwelt
