#include "body/figure/strands.hpp"

#include "core/random.hpp"

namespace umwelt::figure {
namespace {

struct ProfilePoint {
  float across;
  float outward;
  float shade = 1;
};

std::vector<ProfilePoint> points_of(Profile profile) {
  if (profile == Profile::line) return {{-1, 0}, {0, 1}, {1, 0}, {0, -0.6f}};
  if (profile == Profile::strap) {
    return {{-1, 0}, {-0.75f, 0.9f}, {0.75f, 0.9f}, {1, 0}, {0.75f, -0.9f}, {-0.75f, -0.9f}};
  }
  return {{-1, -0.15f, 0.6f}, {-0.65f, 0.7f, 1},    {-0.36f, 0.92f, 1.15f}, {-0.22f, 0.74f, 0.7f},
          {0.05f, 1, 1.2f},   {0.6f, 0.72f, 0.92f}, {1, -0.15f, 0.6f},      {0, -0.7f, 0.5f}};
}

float fraction(int index, int last) {
  return static_cast<float>(index) / static_cast<float>(std::max(last, 1));
}

/// A point of the sheet that the guides span; both coordinates go from 0 to 1.
Knot between_guides(const Fan& fan, float across, float along) {
  std::vector<Knot> row(fan.guides.size());
  std::ranges::transform(fan.guides, row.begin(),
                         [&](const auto& guide) { return spline(guide, along); });
  return spline(row, across);
}

std::vector<Section> strap_path(const Part& part, const Fan& fan, int index) {
  std::vector<Section> path;
  for (int step = 0; step <= fan.steps; ++step) {
    const Knot knot =
        between_guides(fan, fraction(index, fan.count - 1), fraction(step, fan.steps));
    const Vec3 point = part.frame.to_body(knot.head<3>());
    const Vec3 outward =
        part.centre ? (point - *part.centre).normalized() : part.solid.normal(point);
    path.push_back({point, outward, fan.half_width, fan.thickness, fan.colour});
  }
  return path;
}

/// How one lock differs from its neighbours.
struct Quirks {
  float across;
  float width;
  float length;
  float rise;
  float tone;
  float sheen_height;
  float wave_rad;
};

Quirks draw_quirks(const Locks& locks, int index, Random& random) {
  const int count = locks.fan.count;
  const float spread = locks.jitter / 8;
  const bool is_outermost = index == 0 || index == count - 1;
  const float stray = is_outermost ? 0 : spread / static_cast<float>(count);
  return {.across = fraction(index, count - 1) + random.uniform(-stray, stray),
          .width = 1 + random.uniform(-spread, spread),
          .length = 1 - random.uniform(0, 0.03f * locks.jitter),
          .rise = random.uniform(0, locks.jitter),
          .tone = random.uniform(-0.175f, 0.175f),
          .sheen_height = random.uniform(0.45f, 0.65f),
          .wave_rad = random.uniform(-0.9f, 0.9f)};
}

/// Darker at the root, with a painted band of sheen round the crown.
Vec3 hair_colour(const Vec3& base, const Quirks& quirks, float along, const Vec3& outward) {
  const Vec3 colour = base * (mix(0.8f, 1.15f, smoothstep(0, 0.6f, along)) + quirks.tone);
  const float sheen = bell((outward.y() - quirks.sheen_height) / 0.16f);
  return colour + (0.8f * colour + Vec3(0.012f, 0.01f, 0.008f)) * sheen;
}

/// Where the part lies under a guide's point: toward its centre, or else nearest.
Vec3 laid_on(const Part& part, Vec3 point) {
  constexpr float well_outside = 260;
  if (part.centre) {
    const Vec3 direction = (point - *part.centre).normalized();
    return part.solid.hit(*part.centre + direction * well_outside, -direction);
  }
  for (int step = 0; step < 6; ++step) point -= part.solid.normal(point) * part.solid(point);
  return point;
}

std::vector<Section> lock_path(const Part& part, const Locks& locks, const Quirks& quirks) {
  constexpr float wavelength = 105;
  const Fan& fan = locks.fan;
  std::vector<Section> path;
  for (int step = 0; step <= fan.steps; ++step) {
    const float even = fraction(step, fan.steps);
    const float along = mix(even, smoothstep(0, 1, even), 0.45f);  // Denser at root and tip.
    const Knot knot = between_guides(fan, quirks.across, along * quirks.length);
    // Waves go by height, so neighbours ripple nearly together. They grow toward the ends.
    const float wave_rad = 2 * pi * knot.y() / wavelength + quirks.wave_rad;
    const float wave = locks.wave * smoothstep(0.2f, 0.8f, along);
    const Vec3 aside = Vec3(knot.z(), 0, -knot.x()).normalized() * (wave * std::cos(wave_rad));
    const Vec3 on_cap = laid_on(part, part.frame.to_body(knot.head<3>() + aside));
    const Vec3 outward = part.solid.normal(on_cap);

    const float grown = smoothstep(0, 0.3f, along);
    const float tip = saturate((along - locks.taper_from) / (1 - locks.taper_from));
    const float size = mix(locks.root_width, 1, grown) * (1 - 0.96f * tip * tip);
    path.push_back({on_cap + outward * (knot.w() + quirks.rise * grown +
                                        wave * (0.7f + 0.7f * std::sin(wave_rad))),
                    outward, fan.half_width * quirks.width * size, fan.thickness * size,
                    hair_colour(fan.colour, quirks, along, outward)});
  }
  return path;
}

}  // namespace

Knot spline(std::span<const Knot> knots, float t) {
  const int last = static_cast<int>(knots.size()) - 1;
  if (last == 0) return knots[0];
  const float along = t * static_cast<float>(last);
  const int span = std::min(static_cast<int>(along), last - 1);
  const float u = along - static_cast<float>(span);
  const Knot& b = knots[span];
  const Knot& c = knots[span + 1];
  const Knot a = span > 0 ? knots[span - 1] : Knot(2 * b - c);
  const Knot d = span + 1 < last ? knots[span + 2] : Knot(2 * c - b);
  return b + u / 2 * (c - a + u * (2 * a - 5 * b + 4 * c - d + u * (3 * (b - c) + d - a)));
}

Clay sweep(std::span<const Section> path, Profile profile, Finish finish, float flatten) {
  const std::vector<ProfilePoint> points = points_of(profile);
  const auto around = static_cast<Index>(points.size());
  const float strands = 1.3f * path[path.size() / 2].half_width;
  Clay clay;
  for (Index i = 0; i < path.size(); ++i) {
    const Section& section = path[i];
    const Vec3 along =
        path[i + 1 < path.size() ? i + 1 : i].centre - path[i > 0 ? i - 1 : i].centre;
    const Vec3 side = along.cross(section.outward).normalized();
    const Vec3 out = side.cross(along).normalized();
    for (const auto& [across, outward, shade] : points) {
      const float lean_out = outward < -0.5f ? outward : outward + flatten + 0.15f;
      clay.add({{.position = section.centre + side * (across * section.half_width) +
                             out * (outward * section.thickness),
                 .normal = (side * (across * (1 - flatten)) + out * lean_out).normalized(),
                 .colour = section.colour * shade,
                 .finish = finish}});
      if (profile == Profile::lock) clay.vertices.back().grain = {side * 0.3f, across * strands};
    }
    for (Index k = 0; i > 0 && k < around; ++k) {
      const Index next = (k + 1) % around;
      const Index ring = i * around;
      clay.add_quad(ring - around + k, ring - around + next, ring + next, ring + k);
    }
  }
  return clay;
}

void add_strands(Clay& clay, const Part& part) {
  const auto add = [&](const Fan& fan, const std::vector<Section>& path, Profile profile) {
    Clay strand = sweep(path, profile, part.finish, 0.45f);
    if (fan.mirrored) mirror(strand);
    clay.append(strand);
  };
  for (const Fan& fan : part.straps) {
    for (int i = 0; i < fan.count; ++i) add(fan, strap_path(part, fan, i), Profile::strap);
  }
  Random random(1, "locks");
  for (const Locks& locks : part.locks) {
    for (int i = 0; i < locks.fan.count; ++i) {
      add(locks.fan, lock_path(part, locks, draw_quirks(locks, i, random)), Profile::lock);
    }
  }
}

}  // namespace umwelt::figure
