#include "bench/gestures/hand_fit.hpp"

#include <map>
#include <set>

#include "bench/gestures/footage.hpp"

namespace umwelt::bench {
namespace {

constexpr int lessons_per_pose = 1000;

HandShape loosened(HandShape shape, float sigma_rad, Random& random) {
  for (FingerShape& finger : shape) {
    finger.spread_rad += 0.5f * sigma_rad * random.normal();
    for (float& bend_rad : finger.bend_rad) bend_rad += sigma_rad * random.normal();
  }
  return shape;
}

/// Each finger a little longer or shorter, and bent a little otherwise at its knuckle.
HandPoints loosened(HandPoints points, Random& random) {
  for (const Finger finger : fingers) {
    const Eigen::Matrix3f change =
        from_rotation_vector(random.normal_vector() * radians(4)).matrix() *
        random.uniform(0.92f, 1.08f);
    const Vec3 knuckle = points.col(hand_point(finger, 0));
    auto links = points.middleCols<3>(hand_point(finger, 1));
    links = (change * (links.colwise() - knuckle)).colwise() + knuckle;
  }
  return points;
}

class HandLessons {
 public:
  void add_tracked(const HandPose& pose, int count) {
    for (int i = 0; i < count; ++i) add(pose.side, loosened(pose.points(), random_), pose.sign);
  }
  void add_shaped(const HandShape& shape, HandSign sign, int count) {
    for (int i = 0; i < count; ++i)
      add(left, hand_points(left, {}, loosened(shape, radians(5), random_)), sign);
  }
  [[nodiscard]] std::vector<const Lesson*> all() const {
    std::vector<const Lesson*> pointers;
    pointers.reserve(lessons_.size());
    for (const Lesson& lesson : lessons_) pointers.push_back(&lesson);
    return pointers;
  }

 private:
  void add(Side side, HandPoints points, HandSign sign) {
    const float sigma_m = std::min(random_.uniform(0, 0.018f), 0.0105f);
    points = with_noise(points, sigma_m, random_);
    if (random_.uniform() < 0.25f) guess_fingertips(points);
    lessons_.push_back({signs_of(upright(side, points)), static_cast<int>(sign)});
  }

  Random random_{1, "hands"};
  std::vector<Lesson> lessons_;
};

}  // namespace

HandPoints HandPose::points() const {
  HandPoints all;
  all.col(0) = joints[wrist_joint];
  for (const Finger finger : fingers) {
    for (int link = 0; link < 4; ++link)
      all.col(hand_point(finger, link)) = joints[finger_joint(finger, link)];
  }
  return all;
}

std::vector<HandPose> read_hand_poses(const std::filesystem::path& file) {
  using enum HandSign;
  const std::map<std::string, HandSign> signs{
      {"flat", open},        {"flare", open},    {"asl 5", open},   {"asl s", fist},
      {"asl 1", point},      {"asl z", point},   {"pinch", pinch},  {"thumb", thumbs_up},
      {"asl 10", thumbs_up}, {"asl 2", victory}, {"asl v", victory}};
  const std::set<std::string> lookalikes{"asl d", "asl g", "asl x", "asl q",  "asl t",
                                         "asl h", "asl r", "asl u", "vulcan", "vulcan inverse"};
  enum Column : std::uint8_t { person, hand, label, aliases, first_joint };
  std::vector<HandPose> poses;
  for (const std::vector<std::string>& row : read_table(file)) {
    HandPose& pose = poses.emplace_back(HandPose{row[hand] == "left" ? left : right, row[label]});
    if (signs.contains(pose.label)) pose.sign = signs.at(pose.label);
    pose.is_lookalike = lookalikes.contains(pose.label);
    for (std::size_t i = 0; i < 3 * pose.joints.size(); ++i)
      pose.joints[i / 3][static_cast<int>(i % 3)] = std::stof(row.at(first_joint + i));
  }
  return poses;
}

HandPoints with_noise(HandPoints points, float sigma_m, Random& random) {
  for (float& coordinate : points.reshaped()) coordinate += sigma_m * random.normal();
  return points;
}

Network fit_hand(std::span<const HandPose> poses) {
  const Skeleton skeleton = make_skeleton({});
  HandLessons lessons;
  for (const HandPose& pose : poses) {
    if (pose.is_lookalike) continue;
    const int count = lessons_per_pose * (pose.sign == HandSign::none ? 1 : 3);
    lessons.add_tracked(pose, count);
    lessons.add_shaped(hand_from_joints(skeleton, pose.side, pose.joints).shape, pose.sign,
                       count / 3);
  }
  for (std::size_t i = 0; i < hand_sign_names.size(); ++i)
    lessons.add_shaped(shape_of(static_cast<HandSign>(i)), static_cast<HandSign>(i),
                       lessons_per_pose);
  // A controller's grip gives these.
  lessons.add_shaped(curled_hand(0), HandSign::open, lessons_per_pose / 2);
  for (const float curl : {0.25f, 0.4f, 0.55f})
    lessons.add_shaped(curled_hand(curl), HandSign::none, lessons_per_pose / 2);
  return train(lessons.all(), {hand_sign_names.size(), false, {47, 23}, 9000, 0.1f},
               Random(1, "hand"));
}

}  // namespace umwelt::bench
