#include "actors/motion/speech/strokes.hpp"

#include "perception/gestures/hand_sign.hpp"

namespace umwelt {
namespace {

HandShape loose(float share) { return mix(HandShape{}, relaxed_hand(), share); }

/// With the elbow bent, as in talk; a straight arm would be an order.
HandStroke pointing(const Vec3& toward) {
  const float outward_rad = std::atan2(toward.x(), toward.z());
  if (std::abs(outward_rad) > radians(125)) {
    const HandShape thumb_out = shape_of(HandSign::thumbs_up);
    return {{{0.14f, -0.2f, 0.5f}, {0, 0.7f, 0.7f}, {-1, 0, 0}, thumb_out},
            {{0.2f, -0.04f, 0.34f}, {0.1f, 1, 0.1f}, {-1, 0, 0.1f}, thumb_out},
            0.2f,
            0.5f};
  }
  const float yaw_rad = std::clamp(outward_rad, radians(-45), radians(95));
  const Vec3 level(std::sin(yaw_rad), 0, std::cos(yaw_rad));
  const Vec3 inward(-level.z(), 0, level.x());
  const float rise = std::clamp(toward.normalized().y(), -0.7f, 0.8f);
  const float out = std::clamp(toward.norm() - 0.8f, 0.45f, 0.8f);
  const Vec3 wrist = (level + up() * (0.7f * rise - 0.3f)).normalized() * out;
  const Vec3 along = (toward - wrist).normalized();
  const HandShape finger = mix(shape_of(HandSign::point), relaxed_hand(), 0.15f);
  const Vec3 palm = 0.8f * inward - up();
  return {{wrist - 0.2f * level + 0.04f * up(), along + 0.5f * up(), palm, finger},
          {wrist, along, palm, finger},
          0.22f,
          0.6f};
}

/// The hand is lifted and cocked, and drops on to its place.
HandStroke dropped_on(const HandHold& to, float by, float held_s) {
  return {{to.wrist + Vec3(-0.15f, 1, -0.2f) * by, to.along + up() * (3.5f * by),
           to.palm + Vec3(-0.5f, 0, 0), mix(to.shape, relaxed_hand(), 0.6f)},
          to,
          0.17f,
          held_s};
}

}  // namespace

bool takes_both_hands(AccentKind kind) {
  return kind == AccentKind::large || kind == AccentKind::small || kind == AccentKind::shrug;
}

HandStroke stroke_for(AccentKind kind, const Vec3& toward, float variety) {
  using enum AccentKind;
  switch (kind) {
    case point:
      return pointing(toward);
    case first_of_two:
    case second_of_two:
      return dropped_on({{0.27f, -0.55f, 0.44f}, {0.55f, 0.1f, 1}, {-0.35f, 1, 0}, loose(0.4f)},
                        0.13f, 0.7f);
    case large:
      return {{{0.02f, -0.38f, 0.5f}, {-0.2f, 0.4f, 1}, {-1, 0, 0}, loose(0.7f)},
              {{0.42f, -0.36f, 0.5f}, {0.5f, 0.35f, 1}, {-1, 0.2f, 0.4f}, loose(0.25f)},
              0.24f,
              0.5f};
    case small:
      return {{{0.03f, -0.42f, 0.48f}, {-0.1f, 0.4f, 1}, {-1, 0, 0}, loose(0.6f)},
              {{-0.15f, -0.4f, 0.48f}, {-0.2f, 0.45f, 1}, {-1, 0, -0.2f}, loose(0.7f)},
              0.2f,
              0.5f};
    case shrug:
      return {{{0.08f, -0.6f, 0.42f}, {0.1f, 0, 1}, {-1, 0.5f, 0}, loose(0.9f)},
              {{0.32f, -0.48f, 0.38f}, {0.9f, 0.1f, 1}, {-0.2f, 1, 0}, loose(0.35f)},
              0.24f,
              0.55f};
    case greeting:
      return {{{0.12f, -0.28f, 0.46f}, {-0.15f, 1, 0.6f}, {-0.6f, 0, 1}, loose(0.7f)},
              {{0.27f, -0.16f, 0.42f}, {0.25f, 1, 0.25f}, {-0.2f, 0, 1}, loose(0.25f)},
              0.2f,
              0.35f};
    case denial:
      return {{{-0.1f, -0.44f, 0.48f}, {-0.45f, 0.35f, 1}, {-0.3f, -1, 0.2f}, loose(0.6f)},
              {{0.2f, -0.52f, 0.48f}, {0.35f, 0.3f, 1}, {0, -1, 0.3f}, loose(0.25f)},
              0.19f,
              0.3f};
    case here:
      return dropped_on({{-0.02f, -0.58f, 0.5f},
                         {-0.1f, -0.8f, 1},
                         {-0.3f, -1, -0.6f},
                         shape_of(HandSign::point)},
                        0.15f, 0.4f);
    case myself:
      return {{{-0.06f, -0.36f, 0.46f}, {-0.8f, 0.45f, 0.5f}, {-0.5f, 0, -1}, loose(0.8f)},
              {{-0.12f, -0.31f, 0.34f}, {-1, 0.5f, -0.05f}, {0, 0, -1}, loose(0.5f)},
              0.19f,
              0.45f};
    case yourself:
      return dropped_on({{0, -0.54f, 0.56f}, {-0.05f, 0.05f, 1}, {-0.8f, 1, 0}, loose(0.4f)}, 0.1f,
                        0.3f);
    case question:
      return dropped_on({{0.16f, -0.56f, 0.46f}, {0.4f, 0.05f, 1}, {-0.3f, 1, 0}, loose(0.4f)},
                        0.1f, 0.7f);
    case assent:
    case beat:
      break;
  }
  return dropped_on({{mix(0, 0.13f, variety), -0.56f, 0.46f},
                     {mix(-0.15f, 0.25f, variety), 0.12f, 1},
                     {-1, mix(0.1f, 0.9f, variety), 0},
                     loose(0.55f)},
                    0.13f, 0.25f);
}

}  // namespace umwelt
