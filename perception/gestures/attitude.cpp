#include "perception/gestures/attitude.hpp"

#include "body/morphs.hpp"
#include "perception/memory/track.hpp"

namespace umwelt {
namespace {

// Places are as (outward on that side, up the trunk, ahead) from the base of the neck, in the
// metres of a figure 1.70 m tall. Only wrists and head count for much, since a headset tracks no
// more.

struct Hand {
  Vec3 wrist;
  Vec3 palm;                  ///< Unit, out of it.
  Vec3 knuckles;              ///< From between the eyes, in the head's own axes.
  std::optional<float> curl;  ///< From 0, flat, to 1, a fist.

  [[nodiscard]] bool within(const Vec3& low, const Vec3& high) const {
    return Box(low, high).contains(wrist);
  }
  [[nodiscard]] bool is_fist() const { return curl && *curl > 0.8f; }
  [[nodiscard]] bool hangs() const { return within({0.1f, -1, -0.2f}, {0.34f, -0.46f, 0.26f}); }
};

struct Bearing {
  std::array<std::optional<Hand>, 2> hands;
  float lean_rad = 0;   ///< Forward, from hips to neck.
  float hunch_rad = 0;  ///< Of the chest, beyond that.
  float head_pitch_rad = 0;
  bool seated = false;
  bool still = false;
  bool legs_crossed = false;

  template <class Test>
  [[nodiscard]] bool both(Test test) const {
    return hands[left] && hands[right] && test(*hands[left]) && test(*hands[right]);
  }
  template <class Test>
  [[nodiscard]] bool just_one(Test test) const {
    return (hands[left] && test(*hands[left])) != (hands[right] && test(*hands[right]));
  }
  /// Whether no hand that shows is busy.
  [[nodiscard]] bool idle() const {
    return std::ranges::all_of(hands, [&](const std::optional<Hand>& hand) {
      return !hand || hand->hangs() || (seated && hand->wrist.y() < -0.3f);
    });
  }
  /// Negative where the wrists have passed each other.
  [[nodiscard]] float apart() const { return hands[left]->wrist.x() + hands[right]->wrist.x(); }
  [[nodiscard]] bool has_arms_crossed() const {
    return both([](const Hand& hand) {
             return hand.within({-0.3f, -0.42f, 0}, {0.12f, -0.1f, 0.32f});
           }) &&
           apart() < 0.02f;
  }
};

std::optional<Bearing> bearing_of(const Track& person, Tick since) {
  // An avatar's flesh may hang on any of these.
  std::optional<Tick> latest;
  for (const Joint part : {Joint::chest, Joint::upper_chest}) {
    if (person.joint_seen(part, since))
      latest = std::max(latest, person.body->seen_at[index_of(part)]);
  }
  if (!latest) return std::nullopt;
  // Joints from different glances would not fit together on someone who moves.
  const auto seen = [&](Joint which) { return person.joint_seen(which, *latest); };
  const Transform chest = seen(Joint::upper_chest) ? *seen(Joint::upper_chest)
                                                   : *seen(Joint::chest) * Transform{0.12f * up()};
  const std::optional<Transform> hips = seen(Joint::hips);
  const std::optional<Transform> neck = seen(Joint::neck);
  const Vec3 origin = neck ? neck->position : chest * Vec3(0, 0.16f, 0.017f);
  const Vec3 spine = hips ? Vec3(origin - hips->position) : chest.rotation * Vec3(0, 0.49f, 0.022f);
  const float scale = std::max(spine.norm() / 0.49f, 0.2f);
  const Vec3 across = chest.rotation * Vec3::UnitX();
  const Quat trunk = look_along(spine.cross(across), spine) * about_x(radians(-2.6f));
  const std::optional<Transform> head = seen(Joint::head);
  // A head that shows gives its eyes as well.
  const bool has_eyes = head && seen(joint(left, Limb::eye));
  const Transform eyes = has_eyes
                             ? between_eyes(person.body->pose)
                             : Transform{origin + trunk * Vec3(0, 0.14f, -0.08f) * scale, trunk};

  Bearing bearing{.head_pitch_rad = pitch_of(eyes.rotation * forward()),
                  .still = person.velocity_mps.norm() < 0.3f};
  // A lean bends the whole back, and a hunch only the top of it.
  const float chest_rad = -pitch_of(chest.rotation * forward());
  const std::optional<Transform> waist = seen(Joint::spine);
  bearing.lean_rad = waist ? -pitch_of(waist->rotation * forward()) / 0.8f : chest_rad;
  bearing.hunch_rad = waist ? chest_rad - 1.1f * bearing.lean_rad : 0;
  bearing.seated = origin.y() - person.position.y() < 1.2f * scale;
  for (const Side side : sides) {
    const std::optional<Transform> thigh = seen(joint(side, Limb::upper_leg));
    if (!thigh) continue;
    const float upright = (thigh->rotation * up()).y();
    bearing.seated = upright < 0.5f;
    if (!bearing.seated && upright < 0.92f) bearing.still = false;  // On the way down, or up.
  }
  const std::optional<Transform> left_knee = seen(joint(left, Limb::lower_leg));
  const std::optional<Transform> right_knee = seen(joint(right, Limb::lower_leg));
  if (bearing.seated && bearing.still && left_knee && right_knee) {
    const Vec3 apart = (right_knee->position - left_knee->position) / scale;
    bearing.legs_crossed = std::abs(apart.y()) > 0.07f && apart.dot(across) < 0.07f;
  }
  for (const Side side : sides) {
    std::optional<Transform> wrist = seen(joint(side, Limb::hand));
    // An elbow that shows tells where its forearm goes.
    if (const auto elbow = seen(joint(side, Limb::lower_arm)); elbow && !wrist)
      wrist = *elbow * Transform{forward() * (0.227f * scale)};
    if (!wrist) continue;
    const auto own = [&](const Vec3& way) -> Vec3 {
      return (trunk.conjugate() * way).cwiseProduct(Vec3(sign(side), 1, -1));
    };
    Hand& hand = bearing.hands[side].emplace(
        Hand{own(wrist->position - origin) / scale, own(wrist->rotation * -up()),
             eyes.inverse() * (*wrist * Vec3(forward() * (0.09f * scale))) / scale});
    if (const auto link = seen(joint(side, middle_finger, 1)))
      hand.curl = link->rotation.angularDistance(wrist->rotation) / pi;
  }
  return bearing;
}

struct Meaning {
  std::string_view posture;
  float warmth;
  float dominance;
  bool (*fits)(const Bearing&);
};

/// The first that fits is taken.
constexpr std::array meanings{
    Meaning{"cheer", 0.8f, 0.5f,
            [](const Bearing& f) {
              return f.both(
                  [](const Hand& h) { return h.within({0.14f, 0.12f, -0.2f}, {0.6f, 1, 0.25f}); });
            }},
    Meaning{"cower", -0.3f, -1,
            [](const Bearing& f) {
              return f.both([](const Hand& h) {
                return h.within({-0.1f, -0.2f, 0.08f}, {0.25f, 0.25f, 0.36f}) && !h.is_fist() &&
                       h.palm.z() > 0.4f;
              });
            }},
    Meaning{"facepalm", -0.4f, -0.2f,
            [](const Bearing& f) {
              return f.just_one([](const Hand& h) {
                return (h.knuckles - Vec3(0, 0.01f, -0.06f)).norm() < 0.07f && !h.is_fist();
              });
            }},
    Meaning{"hand_to_chin", 0.2f, 0.1f,
            [](const Bearing& f) {
              return f.just_one([](const Hand& h) { return h.wrist.y() > -0.2f; }) &&
                     f.just_one([](const Hand& h) {
                       return (h.knuckles - Vec3(0, -0.13f, -0.04f)).norm() < 0.075f;
                     });
            }},
    Meaning{"hug_self", -0.4f, -0.8f,
            [](const Bearing& f) {
              return f.has_arms_crossed() &&
                     std::abs(f.hands[left]->wrist.y() - f.hands[right]->wrist.y()) > 0.1f;
            }},
    Meaning{"hands_together", 0.6f, -0.5f,
            [](const Bearing& f) {
              return f.both([](const Hand& h) {
                return h.within({0, -0.3f, 0.08f}, {0.09f, -0.05f, 0.3f}) && h.palm.x() < -0.7f &&
                       h.curl.value_or(0) < 0.35f;
              });
            }},
    Meaning{"arms_crossed", -0.7f, 0.3f, [](const Bearing& f) { return f.has_arms_crossed(); }},
    Meaning{"hand_on_heart", 0.9f, -0.2f,
            [](const Bearing& f) {
              return f.just_one([](const Hand& h) {
                return h.within({-0.1f, -0.29f, 0.05f}, {0.12f, -0.08f, 0.23f}) &&
                       h.palm.z() < -0.7f && h.curl.value_or(1) < 0.35f;
              });
            }},
    Meaning{"hands_behind", 0.1f, 0.4f,
            [](const Bearing& f) {
              return f.both([](const Hand& h) {
                return h.within({-0.15f, -0.65f, -0.35f}, {0.15f, -0.3f, -0.06f});
              });
            }},
    Meaning{"hands_on_hips", -0.4f, 0.9f,
            [](const Bearing& f) {
              return f.both([](const Hand& h) {
                return h.within({0.11f, -0.48f, -0.1f}, {0.3f, -0.28f, 0.11f});
              });
            }},
    Meaning{"legs_crossed", 0, 0.3f, [](const Bearing& f) { return f.legs_crossed; }},
    Meaning{"hands_clasped", 0.3f, -0.5f,
            [](const Bearing& f) {
              return f.both([&](const Hand& h) {
                return h.within({-0.05f, -0.62f, 0.06f}, {0.13f, f.seated ? -0.3f : -0.38f, 0.27f});
              }) && f.apart() < 0.18f;
            }},
    Meaning{"open", 0.8f, 0.2f,
            [](const Bearing& f) {
              return f.both([](const Hand& h) {
                return h.within({0.24f, -0.52f, 0.05f}, {0.65f, -0.15f, 0.45f}) &&
                       h.palm.y() + h.palm.z() > 0.5f && !h.is_fist();
              });
            }},
    Meaning{"fists", -1, 0.8f,
            [](const Bearing& f) {
              return f.both([](const Hand& h) { return h.wrist.y() < -0.36f; }) &&
                     std::ranges::all_of(f.hands,
                                         [](const auto& h) { return !h->curl || h->is_fist(); }) &&
                     (f.hands[left]->curl || f.hands[right]->curl);
            }},
    Meaning{"slump", -0.2f, -0.8f,
            [](const Bearing& f) {
              // Trackers on hips and chest bend a back evenly.
              const bool stoops =
                  f.still && !f.seated && f.hunch_rad + 1.1f * f.lean_rad > radians(22);
              return f.idle() && (stoops || f.hunch_rad > radians(f.seated ? 23 : 14)) &&
                     f.head_pitch_rad < radians(-5);
            }},
    Meaning{"lean_in", 0.7f, 0.1f,
            [](const Bearing& f) {
              return f.idle() && f.still && f.head_pitch_rad > radians(-15) &&
                     f.lean_rad > radians(9) && f.lean_rad < radians(26) &&
                     f.hunch_rad < radians(10);
            }},
    Meaning{"lean_back", -0.5f, 0.2f, [](const Bearing& f) {
              // Seated, it says no more than that the seat has a back.
              return f.idle() && f.still && !f.seated && f.lean_rad < radians(-5);
            }}};

float smile_on(const Expression& face) {
  const float glad =
      face[smile] + 0.5f * face[closed_smile] + 0.3f * smoothstep(0.6f, 1, face[soft_smile]);
  const float sour = std::max(face[brow_down] - face[inner_brow_up], 0.0f) +
                     0.5f * (face[nose_wrinkle] + face[corners_down] + face[smirk]);
  return std::clamp(glad - sour, -1.0f, 1.0f);
}

}  // namespace

std::optional<Attitude> attitude_of(const Track& person, Tick since) {
  const std::optional<Bearing> bearing = bearing_of(person, since);
  if (!bearing) return std::nullopt;
  Attitude attitude;
  const auto* const meaning =
      std::ranges::find_if(meanings, [&](const Meaning& one) { return one.fits(*bearing); });
  if (meaning != meanings.end()) attitude = {meaning->posture, meaning->warmth, meaning->dominance};
  const RememberedBody& body = *person.body;
  if (body.face_read_at && *body.face_read_at >= since) attitude.smile = smile_on(body.face);
  return attitude;
}

}  // namespace umwelt
