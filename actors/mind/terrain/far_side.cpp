#include "actors/mind/terrain/far_side.hpp"

namespace umwelt {
namespace {

// In columns.
constexpr std::size_t plain_stretch = 26;
constexpr std::size_t well_in = 16;

constexpr float furthest_m = 9;
/// A relief reaches only so far up and down.
constexpr float furthest_rise_m = 1.15f;

}  // namespace

FarSide::FarSide(const Obstacle& obstacle, const Vec3& here, float height_m)
    : way_(obstacle.way),
      next_(std::ranges::min_element(way_, {}, [&](const Vec3& at) { return apart_m(at, here); }) -
            way_.begin()),
      here_(here),
      point_(way_[next_]),
      height_m_(height_m),
      lowest_y_(obstacle.keeps_above_y.value_or(-Relief::endless)),
      target_(way_.back()) {}

bool FarSide::is_plain(Relief& relief, const Vec3& on, const Vec3& onward) const {
  // A kerb beside the way does it no harm, but a drop does.
  const auto is_ground = [&](Side side) {
    const Relief::Column& beside = relief.at(Vec3(on + onward.cross(up()) * (0.2f * sign(side))));
    return beside.ground_y > on.y() - 0.08f && beside.top_y < on.y() + 0.4f;
  };
  return std::abs(on.y() - way_[next_].y()) < 0.4f && on.y() > lowest_y_ && relief.holds(on) &&
         relief.at(on).ceiling_y > on.y() + height_m_ && std::ranges::all_of(sides, is_ground);
}

void FarSide::step(Relief& relief) {
  const Vec3& next = way_[next_];
  if (apart_m(point_, next) < Relief::cell_m) {
    if (++next_ == way_.size() && stretch_.size() > well_in) target_ = stretch_[well_in];
    return;
  }
  if (std::abs(next.y() - here_.y()) > furthest_rise_m) {
    // She plans the rest from there.
    target_ = {point_.x(), way_[next_ - std::min<std::size_t>(next_, 1)].y(), point_.z()};
    is_across_ = false;
    next_ = way_.size();
    return;
  }
  const Vec3 onward = horizontal(next - point_).normalized();
  point_ += onward * Relief::cell_m;
  const Vec3 on(point_.x(), relief.at(point_).ground_y, point_.z());
  const bool plain = is_plain(relief, on, onward);
  if (!plain || (!stretch_.empty() && std::abs(on.y() - stretch_.back().y()) > 0.1f))
    stretch_.clear();
  if (plain) stretch_.push_back(on);

  if (stretch_.size() > plain_stretch) {
    target_ = stretch_[well_in];
    run_out_ = on;
    next_ = way_.size();
  } else if (apart_m(point_, here_) > furthest_m) {
    target_ = {point_.x(), next.y(), point_.z()};
    is_across_ = false;
    next_ = way_.size();
  }
}

}  // namespace umwelt
