#include <utility>

#include "actors/motion/demeanour/posture_choice.hpp"
#include "actors/motion/motion.hpp"
#include "body/figure/looks.hpp"
#include "body/figure/recipe.hpp"
#include "body/hand/sensors.hpp"
#include "body/morphs.hpp"
#include "body/posture_names.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

/// A body in an empty world, where it gets every pose that it wants.
struct Player {
  explicit Player(const Appearance& appearance = {})
      : skeleton(make_skeleton(appearance)),
        motion(skeleton, {}, Random(1), appearance),
        now(motion.step({}, Vec3::Zero())) {}

  template <class Watcher>
  void hold(const Intent& intent, double seconds, Watcher each_tick) {
    for (Tick left = ticks_in(seconds); left > 0; --left) {
      before = std::exchange(now, motion.step(intent, now.ground.position, face_m));
      each_tick();
    }
  }
  void hold(const Intent& intent, double seconds) {
    hold(intent, seconds, [] {});
  }

  Skeleton skeleton;
  Motion motion;
  WantedPose now;
  WantedPose before;
  std::optional<float> face_m;
};

Intent feeling(Emotion emotion, float intensity) {
  Intent intent;
  intent.demeanour.emotions[emotion] = intensity;
  return intent;
}

Intent posing(std::string_view posture) { return {.demeanour = {.posture = posture}}; }

Appearance built(Figure figure, float fat, float height_m) {
  Looks looks = looks_of({figure});
  looks.build.fat = fat;
  return {figure, height_m, std::make_shared<Looks>(looks)};
}

/// How far a point is inside the flesh that the skin is made from, by the trunk's nearest joint.
float depth_in_trunk_m(const Player& player, const figure::Recipe& recipe, const Vec3& point) {
  const Pose& rest = player.skeleton.rest;
  Vec3 at_rest = Vec3::Zero();
  for (const Joint part : {Joint::upper_chest, Joint::chest, Joint::spine, Joint::hips}) {
    at_rest = rest[part] * (player.now.pose[part].inverse() * point);
    if (at_rest.y() > rest[part].position.y()) break;
  }
  const Vec3 mm = figure::turned_round(at_rest) * (1000 / player.skeleton.scale);
  // The flesh has arms too, but not where the pose has them.
  if (std::abs(mm.x()) > (mm.y() > 1200 ? 110 : 190) || mm.y() < 850) return -1;
  return -recipe.body(mm) / 1000;
}

const Seat stool{{{0, 0.45f, 0.42f}}, 0.25f};

}  // namespace

TEST_CASE("Every posture that has a name has a recipe, and no other") {
  CHECK(demeanour_recipes().postures.size() == posture_names().size());
  for (const std::string_view name : posture_names())
    CHECK(demeanour_recipes().postures.contains(name));
}

TEST_CASE("Arms stay out of the trunk between any postures, and hands end up out of each other") {
  const Appearance appearance =
      GENERATE(built(Figure::woman, -1, 1.5f), built(Figure::woman, 1, 1.65f),
               built(Figure::man, 0, 1.95f), built(Figure::man, 1, 1.75f));
  const figure::Recipe recipe = figure::read_recipe(appearance);
  Player player(appearance);
  Random random(7);
  for (std::size_t turn = 0; turn < 3 * posture_names().size(); ++turn) {
    // First each from rest, and then in any order.
    const bool from_rest = turn < posture_names().size();
    const std::string_view posture =
        posture_names()[from_rest ? turn : random.next() % posture_names().size()];
    float in_trunk_m = -1;
    float between_hands_m = 1;
    const auto measure = [&] {
      const Pose& pose = player.now.pose;
      std::array<HandSensors, 2> hands;
      for (const Side side : sides) {
        const Transform& wrist = pose[joint(side, Limb::hand)];
        const Vec3& elbow = pose[joint(side, Limb::lower_arm)].position;
        hands[side] = HandRig{&player.skeleton, side}.sensors(wrist, player.now.hands[side]);
        for (const Vec3& point :
             {elbow, mix(elbow, wrist.position, 0.5f), wrist.position, hands[side][3].centre,
              hands[side][11].centre, hands[side][21].centre})
          in_trunk_m = std::max(in_trunk_m, depth_in_trunk_m(player, recipe, point));
      }
      between_hands_m = gap_between_m(hands[left], hands[right]);
    };
    player.hold(posing(posture), 1.8, measure);
    CAPTURE(appearance.height_m, turn, posture);
    CHECK(between_hands_m > -0.008f);
    if (from_rest) player.hold({}, 1.5, measure);
    CHECK(in_trunk_m < 0);
  }
}

TEST_CASE("No joint jumps, however feelings, postures and tasks come and go") {
  Random random(GENERATE(1, 2, 3, 4, 5, 6));
  Player player(built(Figure::man, random.uniform(-1, 1), random.uniform(1.5f, 1.95f)));
  const bool seated = random.next() % 2 == 0;
  if (seated) player.hold({.seat = stool}, 4);
  std::array<Vec3, joint_count> steps;
  steps.fill(Vec3::Zero());
  for (int turn = 0; turn < 40; ++turn) {
    Intent intent = feeling(static_cast<Emotion>(random.next() % emotion_count), random.uniform());
    if (random.uniform() < 0.6f)
      intent.demeanour.posture = posture_names()[random.next() % posture_names().size()];
    if (seated) intent.seat = stool;
    if (!seated && random.uniform() < 0.3f) intent.stride = {{0, 0, -500}, 500, 1.2f};
    if (!intent.stride && random.uniform() < 0.3f)
      intent.hands[right] =
          Reach{player.now.pose[Joint::chest] * Transform{{0.2f, 0, -0.35f}}, relaxed_hand()};
    float jerk_m = 0;
    float turn_rad = 0;
    player.hold(intent, random.uniform(0.3f, 2), [&] {
      for (const Side side : sides) {
        for (const Limb limb : {Limb::eye, Limb::upper_arm, Limb::lower_arm, Limb::hand}) {
          const Transform& now = player.now.pose[joint(side, limb)];
          const Transform& before = player.before.pose[joint(side, limb)];
          const Vec3 step = now.position - before.position;
          jerk_m = std::max(
              jerk_m, (step - std::exchange(steps[index_of(joint(side, limb))], step)).norm());
          turn_rad = std::max(turn_rad, now.rotation.angularDistance(before.rotation));
        }
      }
    });
    CAPTURE(turn, seated, intent.demeanour.posture, intent.hands[right].has_value());
    CHECK(jerk_m < 0.015f);
    CHECK(turn_rad < radians(12));
  }
}

TEST_CASE("A reach takes an arm out of a posture, and ends where it would have without") {
  const std::string_view posture = GENERATE(from_range(posture_names()));
  CAPTURE(posture);
  Player player;
  Intent intent = posing(posture);
  intent.demeanour.emotions[Emotion::fear] = 1;
  player.hold(intent, 2);
  const Vec3 goal(0.15f, 1.1f, -0.5f);
  intent.hands[right] = Reach{{goal}, relaxed_hand()};
  player.hold(intent, 2.5);
  CHECK((player.now.pose[joint(right, Limb::hand)].position - goal).norm() < 0.003f);
}

TEST_CASE("With her right hand full, she puts the left on her heart") {
  Player player;
  Intent intent = posing("hand_on_heart");
  intent.hands[right] = Reach{{{0.2f, 1.05f, -0.25f}}};
  player.hold(intent, 2);
  const Pose& pose = player.now.pose;
  CHECK((pose[joint(left, Limb::hand)].position - pose[Joint::upper_chest].position).norm() <
        0.18f);
}

TEST_CASE("A feeling that has passed leaves the body as if it had never been") {
  Player moved;
  Player calm;
  Intent intent = feeling(Emotion::distress, 1);
  intent.demeanour.startle = 1;
  moved.hold(intent, 3);
  moved.hold({}, 12);
  calm.hold({}, 15);
  for (int i = 0; i < joint_count; ++i)
    CHECK((moved.now.pose.joints[i].position - calm.now.pose.joints[i].position).norm() < 1e-5f);
}

TEST_CASE("Feet step into a stance, and do not slide") {
  Player player;
  const auto apart_m = [&] {
    return (player.now.pose[joint(left, Limb::foot)].position -
            player.now.pose[joint(right, Limb::foot)].position)
        .norm();
  };
  const float usual_m = apart_m();
  float least_moved_m = 0;  // Of the two feet, in any tick.
  const auto watch = [&] {
    const auto moved_m = [&](Side side) {
      const Joint toes = joint(side, Limb::toes);
      return (player.now.pose[toes].position - player.before.pose[toes].position).norm();
    };
    least_moved_m = std::max(least_moved_m, std::min(moved_m(left), moved_m(right)));
  };
  player.hold(posing("hands_on_hips"), 3, watch);
  CHECK(apart_m() > usual_m + 0.12f);
  for (const std::string_view posture : posture_names()) player.hold(posing(posture), 2, watch);
  CHECK(least_moved_m < 0.002f);
}

TEST_CASE("The sad walk with a lower head and less swing than the glad") {
  const auto walk = [](Emotion emotion) {
    Player player;
    Intent intent = feeling(emotion, 0.8f);
    intent.stride = {{0, 0, -50}, 50, 1.2f};
    player.hold(intent, 4);
    Box swept;
    player.hold(intent, 2, [&] {
      swept.extend(player.now.ground.inverse() * player.now.pose[joint(left, Limb::hand)].position);
    });
    return std::pair(pitch_of(player.now.pose[Joint::head].rotation * forward()),
                     swept.sizes().z());
  };
  const auto [sad_rad, sad_m] = walk(Emotion::distress);
  const auto [glad_rad, glad_m] = walk(Emotion::joy);
  CHECK(sad_rad < glad_rad - radians(20));
  CHECK(sad_m < 0.5f * glad_m);
}

TEST_CASE("An emotion that hovers round a threshold keeps its posture") {
  PostureChoice choice;
  Random random(1);
  const NamedPosture* last = nullptr;
  int changes = 0;
  for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
    Demeanour demeanour = feeling(Emotion::reproach, random.uniform(0.25f, 0.35f)).demeanour;
    demeanour.emotions[Emotion::fear] = tick == 0 ? 0 : random.uniform(0.25f, 0.35f);
    const NamedPosture* chosen = choice.step(demeanour, false).posture;
    changes += static_cast<int>(chosen != std::exchange(last, chosen));
  }
  CHECK(changes == 1);
  CHECK(last == &demeanour_recipes().postures.at("arms_crossed"));
}

TEST_CASE("Each emotion has a face of its own, which comes sooner than it goes") {
  const auto distance = [](const Expression& a, const Expression& b) {
    float sum = 0;
    for (int morph = soft_smile; morph < morph_count; ++morph) sum += std::abs(a[morph] - b[morph]);
    return sum;
  };
  std::vector<Expression> faces{Player().now.face};
  for (std::size_t i = 0; i < emotion_count; ++i) {
    CAPTURE(emotion_names[i]);
    Player player;
    const Intent intent = feeling(static_cast<Emotion>(i), 0.4f);
    player.hold(intent, 0.3);
    const Expression full = player.now.face;
    for (const Expression& other : faces) CHECK(distance(full, other) > 0.4f);
    faces.push_back(full);
    player.hold({}, 0.3);
    CHECK(distance(player.now.face, faces.front()) > 0.6f * distance(full, faces.front()));
  }
}

TEST_CASE("A startle shuts the eyes and lifts the shoulders within a fifth of a second") {
  Player player;
  player.hold({}, 0.5);
  const auto neck_m = [&] {
    return player.now.pose[Joint::neck].position.y() -
           player.now.pose[joint(left, Limb::upper_arm)].position.y();
  };
  const float calm_m = neck_m();
  player.hold({.demeanour = {.startle = 1}}, tick_s);
  player.hold({}, 0.08);
  CHECK(player.now.face[blink] > 0.95f);
  player.hold({}, 0.11);
  CHECK(neck_m() < calm_m - 0.025f);
  player.hold({}, 1.5);
  CHECK(neck_m() > calm_m - 0.005f);
}

TEST_CASE("She nods and shakes her head with her eyes on what she looks at") {
  const HeadSign sign = GENERATE(HeadSign::nod, HeadSign::shake);
  Player player;
  const Intent looking{.gaze = Vec3(0, 1.56f, -2)};
  player.hold(looking, 0.5);
  player.hold({.gaze = looking.gaze, .demeanour = {.head_sign = sign}}, tick_s);
  Box swept;
  player.hold(looking, 1.2, [&] {
    swept.extend(player.now.pose[Joint::head].rotation * forward());
    const Transform& eye = player.now.pose[joint(left, Limb::eye)];
    REQUIRE((eye.inverse() * *looking.gaze).head<2>().norm() < 0.02f);
  });
  CHECK(swept.sizes()[sign == HeadSign::nod ? 1 : 0] > radians(10));
  CHECK(swept.sizes()[sign == HeadSign::nod ? 0 : 1] < radians(2));
}

TEST_CASE("Her eyes wander over a face, and leave it more in distress than in anger") {
  const auto watch = [](Emotion emotion, float intensity) {
    Player player;
    player.face_m = 1;
    Intent intent = feeling(emotion, intensity);
    intent.gaze = Vec3(0, 1.56f, -1.07f);
    int away = 0;
    int moving = 0;
    player.hold(intent, 60, [&] {
      const Joint eye = joint(left, Limb::eye);
      const auto line = [&](const WantedPose& body) -> Vec3 {
        return body.pose[eye].rotation * forward();
      };
      away +=
          static_cast<int>((player.now.pose[eye].inverse() * *intent.gaze).head<2>().norm() > 0.1f);
      moving += static_cast<int>((line(player.now) - line(player.before)).norm() > radians(1));
    });
    CHECK(moving > 40);
    return seconds_in(away) / 60;
  };
  CHECK(watch(Emotion::anger, 1) < 0.02f);
  CHECK(watch(Emotion::joy, 0) == Approx(0.12).margin(0.07));
  CHECK(watch(Emotion::distress, 1) > 0.4f);
}
