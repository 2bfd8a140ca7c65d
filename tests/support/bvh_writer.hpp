#pragma once
#include <fmt/format.h>

#include <string>
#include <vector>

#include "body/skeleton.hpp"

namespace umwelt::test {

/// The ways in which exporters write the same motion differently.
struct BvhDialect {
  float metres_per_unit = 0.01f;
  Transform file_from_world;
  /// Gives each limb and each joint of the trunk axes of its own, so that the zero pose is a knot.
  bool has_own_axes = false;
};

/// Writes a skeleton's poses as a BVH file, with VRM's names.
class BvhWriter {
 public:
  explicit BvhWriter(const Skeleton& skeleton, BvhDialect dialect = {})
      : rest_(skeleton.rest), dialect_(std::move(dialect)) {
    text_ = "HIERARCHY\n";
    add_joint(Joint::hips);
  }

  [[nodiscard]] std::string write(const std::vector<Pose>& poses, float frame_s) const {
    std::string text =
        text_ + fmt::format("MOTION\nFrames: {}\nFrame Time: {}\n", poses.size(), frame_s);
    for (const Pose& pose : poses) {
      text += lengths(dialect_.file_from_world * pose[Joint::hips].position);
      for (const Joint which : order_) {
        const Quat parent =
            which == Joint::hips ? Quat::Identity() : node_turn(pose, parent_of(which));
        text += angles(parent.conjugate() * node_turn(pose, which));
      }
      text += '\n';
    }
    return text;
  }

 private:
  /// Z first, and the others from what is left, which holds in gimbal lock too.
  static std::string angles(const Quat& turn) {
    const Vec3 y = turn * up();
    const float z_rad = std::atan2(-y.x(), y.y());
    const Eigen::Matrix3f m = (about_z(-z_rad) * turn).toRotationMatrix();
    return fmt::format(" {:.4f} {:.4f} {:.4f}", degrees(z_rad),
                       degrees(std::atan2(m(2, 1), m(1, 1))),
                       degrees(std::atan2(m(0, 2), m(0, 0))));
  }

  [[nodiscard]] Quat axes_at_rest(Joint which) const {
    if (!dialect_.has_own_axes) return Quat::Identity();
    const bool in_limb =
        index_of(which) >= trunk_joint_count && index_of(parent_of(which)) >= trunk_joint_count;
    if (in_limb) return axes_at_rest(parent_of(which));
    const auto quarters = static_cast<float>(index_of(which));
    return about_y(pi / 2 * (quarters + 1)) * about_z(pi / 2 * quarters);
  }

  [[nodiscard]] Quat node_turn(const Pose& pose, Joint which) const {
    return dialect_.file_from_world.rotation * pose[which].rotation *
           rest_[which].rotation.conjugate() * axes_at_rest(which);
  }

  [[nodiscard]] std::string lengths(const Vec3& v_m) const {
    const Vec3 v = v_m / dialect_.metres_per_unit;
    return fmt::format("{:.5f} {:.5f} {:.5f}", v.x(), v.y(), v.z());
  }

  void add_joint(Joint which) {
    const bool is_root = which == Joint::hips;
    const Joint parent = parent_of(which);
    text_ += fmt::format("{} {}\n{{\nOFFSET {}\nCHANNELS {} Zrotation Xrotation Yrotation\n",
                         is_root ? "ROOT" : "JOINT", name_of(which),
                         lengths(axes_at_rest(parent).conjugate() *
                                 (rest_[which].position - rest_[parent].position)),
                         is_root ? "6 Xposition Yposition Zposition" : "3");
    order_.push_back(which);
    for (int i = 1; i < joint_count; ++i) {
      if (parent_of(joint_at(i)) == which) add_joint(joint_at(i));
    }
    if (order_.back() == which) {
      const Vec3 tip = rest_[which].rotation * forward() * 0.02f;
      text_ += fmt::format("End Site\n{{\nOFFSET {}\n}}\n",
                           lengths(axes_at_rest(which).conjugate() * tip));
    }
    text_ += "}\n";
  }

  Pose rest_;
  BvhDialect dialect_;
  std::string text_;
  std::vector<Joint> order_;
};

}  // namespace umwelt::test
