#include "perception/gestures/limb_signs.hpp"

#include <utility>

namespace umwelt {
namespace {

constexpr std::array lags_s{0.0f, 0.033f, 0.067f, 0.1f, 0.15f, 0.22f, 0.32f, 0.48f};
constexpr int sign_count = 81;

}  // namespace

bool is_astir(const Sketcher& sketcher, StrikingLimb limb) {
  const Sketch& now = sketcher.now();
  const Vec3 moved = now.marks.col(limb.end()) - sketcher.ago(0.12f).col(limb.end());
  return now.seen[limb.end()] && moved.norm() > 0.07f * limb.length_m(now);
}

Signs signs_of(const Sketcher& sketcher, StrikingLimb limb) {
  const Sketch& now = sketcher.now();
  std::array<Marks, lags_s.size()> past;
  for (std::size_t i = 0; i < past.size(); ++i) past[i] = sketcher.ago(lags_s[i]);
  const auto way = [&](int when, int from, int to) -> Vec3 {
    return past[when].col(to) - past[when].col(from);
  };

  Signs signs(sign_count);
  int count = 0;
  const float per_m = 1 / limb.length_m(now);
  const auto put = [&](const Vec3& vector) {
    signs.segment<3>(std::exchange(count, count + 3)) = now.own(limb.side, vector) * per_m;
  };
  // How it lies now, and how it changed back to each of those times.
  const auto put_course = [&](int from, int to, std::initializer_list<int> times) {
    put(way(0, from, to));
    int later = 0;
    for (const int when : times)
      put(way(std::exchange(later, when), from, to) - way(when, from, to));
  };
  const int root = limb.root();
  const int twin = StrikingLimb{other(limb.side), limb.is_leg}.root();
  put_course(root, root + 2, {1, 2, 3, 4, 5, 6, 7});
  put_course(root, root + 1, {2, 4});
  put_course(twin, twin + 2, {3, 6});
  put_course(twin, root, {3});
  put(way(0, root, head_mark));
  put(past[0].col(root) - past[3].col(root));
  put(past[3].col(root) - past[6].col(root));
  // Arms fly about in a kick, and a run has a swing of its own.
  for (const Side side : {limb.side, other(limb.side)}) {
    const int crosswise = StrikingLimb{side, !limb.is_leg}.root();
    put(way(0, crosswise, crosswise + 2));
    signs[count++] = way(0, crosswise, crosswise + 1).y() * per_m;
  }

  const auto span = [&](int when) { return way(when, root, root + 2).norm() * per_m; };
  const auto out = [&](int when) { return horizontal(way(when, root, root + 2)).norm() * per_m; };
  signs[count++] = span(0);
  signs[count++] = out(0);
  for (const int when : {1, 3, 5}) {
    signs[count++] = span(0) - span(when);
    signs[count++] = out(0) - out(when);
    signs[count++] = (way(0, root, root + 2) - way(when, root, root + 2)).norm() * per_m;
  }
  for (const int shown : {root, root + 1, twin + 2, mark_of(limb.side, Landmark::knee)})
    signs[count++] = now.seen[shown] ? 1 : 0;
  signs[count++] = 10 * std::min(now.step_s, 0.1f);
  return signs;
}

}  // namespace umwelt
