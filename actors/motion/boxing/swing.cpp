#include "actors/motion/boxing/swing.hpp"

#include "core/time.hpp"

namespace umwelt {
namespace {

/// How far a pulled blow goes.
constexpr float pulled_share = 0.4f;

/// Against the stance, for a right hand or foot. The chest's turn is to the left.
struct Trunk {
  float turn_deg;
  float lean_deg;
  float bend_deg;
  float crouch_m;
  float forward_m;
  float sway_m;
};

/// For the right side, in the ground's axes.
struct Form {
  Trunk wound;
  Trunk landed;
  Vec3 drawn;  ///< Where the wind-up takes the fist from its guard, or the foot from its print.
  Vec3 from;   ///< The way back along the last of its path.
  Vec3 elbow;  ///< As it lands.
  Vec3 back;
  float recovery_s;
};

const Form& form_of(Strike strike) {
  static const std::array<Form, 4> forms{{
      {{-16, -3, -2, 0.015f, -0.04f, 0.02f},
       {46, 7, 5, 0.02f, 0.11f, -0.02f},
       {0.07f, -0.07f, 0.11f},
       {0.15f, -0.08f, 1},
       {0.8f, -0.6f, 0},
       {0.15f, 1, 0},
       0.28f},
      {{-24, 2, -6, 0.04f, 0, 0.04f},
       {55, 4, 7, 0.02f, 0.09f, -0.04f},
       {0.22f, -0.12f, 0.08f},
       {1, -0.1f, 0.45f},
       {1, 0.05f, 0.4f},
       {0.2f, 1, -0.4f},
       0.32f},
      {{-18, 9, -9, 0.1f, 0, 0.03f},
       {42, -4, 2, -0.035f, 0.11f, -0.02f},
       {0.07f, -0.33f, 0.06f},
       {0.1f, -1, 0.6f},
       {0.25f, -1, -0.2f},
       {0.1f, -0.3f, -1},
       0.32f},
      {{22, -8, 3, -0.02f, 0.13f, -0.07f},
       {45, -26, 4, 0, 0.22f, -0.08f},
       {-0.05f, 0.42f, -0.5f},
       {0, -0.4f, 1},
       Vec3::Zero(),
       Vec3::Zero(),
       0.5f},
  }};
  return forms[static_cast<std::size_t>(strike)];
}

Vec3 sided(const Vec3& on_the_right, Side side, const Transform& ground) {
  return ground.rotation * on_the_right.cwiseProduct(Vec3(sign(side), 1, 1));
}

/// It speeds up all the way, along a curve that ends going against `from`.
Vec3 along_path(const Vec3& start, const Vec3& end, const Vec3& from, float driven) {
  const float t = driven * driven * (1.3f - 0.3f * driven);
  const Vec3 corner = end + from.normalized() * (0.5f * (end - start).norm());
  return mix(mix(start, corner, t), mix(corner, end, t), t);
}

}  // namespace

Fist mix(const Fist& a, const Fist& b, float t) {
  return {mix(a.wrist, b.wrist, t), mix(a.elbow, b.elbow, t), mix(a.back, b.back, t)};
}

void Swing::step(const std::optional<Attack>& asked) {
  elapsed_s_ += tick_s;
  // Once it is under way, there is no steering it.
  if (asked && asked->number == attack_.number && elapsed_s_ < attack_.wind_up_s)
    attack_.target = asked->target;
}

Swing::Phase Swing::phase(float lead_s) const {
  const float most = attack_.pulled ? pulled_share : 1;
  const float driving_s = elapsed_s_ + lead_s - attack_.wind_up_s;
  const float after_s = elapsed_s_ - attack_.wind_up_s - most * attack_.delivery_s;
  return {smoothstep(0, 0.8f * attack_.wind_up_s + tick_s, elapsed_s_),
          std::clamp(driving_s / attack_.delivery_s, 0.0f, most),
          smoothstep(0.02f, form_of(attack_.strike).recovery_s, after_s)};
}

bool Swing::is_over() const { return phase(0).back >= 1; }

Posture Swing::posture() const {
  const Form& form = form_of(attack_.strike);
  const auto at = [&](float Trunk::* measure, float lead_s) {
    const auto [wound, driven, back] = phase(lead_s);
    return mix(form.wound.*measure * wound, form.landed.*measure, smoothstep(0, 1, driven)) *
           (1 - back);
  };
  // The left shoulder is already in front.
  const float turn = attack_.side == right ? 1.25f : -0.62f;
  return {.lean_rad = radians(at(&Trunk::lean_deg, 0.03f)),
          .bend_rad = sign(attack_.side) * radians(at(&Trunk::bend_deg, 0.03f)),
          .crouch_m = at(&Trunk::crouch_m, 0.05f),
          .setback_m = -at(&Trunk::forward_m, 0.05f),
          .sway_m = sign(attack_.side) * at(&Trunk::sway_m, 0.05f),
          .pelvis_yaw_rad = 0.7f * turn * radians(at(&Trunk::turn_deg, 0.08f)),
          .chest_yaw_rad = turn * radians(at(&Trunk::turn_deg, 0.04f))};
}

Fist Swing::fist(const Fist& guard, const Transform& ground, float scale) const {
  const Form& form = form_of(attack_.strike);
  const auto [wound, driven, back] = phase(0);
  const auto way = [&](const Vec3& on_the_right) {
    return sided(on_the_right, attack_.side, ground);
  };
  const Vec3 from = way(form.from).normalized();
  const float raised = attack_.strike == Strike::hook ? 0.5f * wound : 0;
  Fist out = mix(guard, {guard.wrist, way(form.elbow), way(form.back)},
                 mix(raised, 1, smoothstep(0, 0.9f, driven)));
  // It is thrown through its target, and not at it.
  out.wrist = along_path(guard.wrist + way(form.drawn) * (wound * scale),
                         attack_.target - from * (0.03f * scale), from, driven);
  return mix(out, guard, back);
}

Transform Swing::ankle(const Transform& standing, const Transform& ground, float scale) const {
  const Form& form = form_of(attack_.strike);
  const auto [wound, driven, back] = phase(0);
  const Vec3 from = sided(form.from, attack_.side, ground).normalized();
  const Vec3 chambered = standing.position + sided(form.drawn, attack_.side, ground) * scale;
  Vec3 out = along_path(mix(standing.position, chambered, wound),
                        attack_.target + from * (0.08f * scale), from, driven);
  // It comes back by the way that it went.
  out = mix(mix(out, chambered, back), mix(chambered, standing.position, back), back);
  const Quat held = ground.rotation * about_x(radians(mix(-35, 45, driven * (1 - back))));
  return {out, slerp(standing.rotation, held, wound * smoothstep(1, 0.6f, back))};
}

}  // namespace umwelt
