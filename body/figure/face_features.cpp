#include "body/figure/face.hpp"
#include "body/figure/strands.hpp"
#include "core/random.hpp"

namespace umwelt::figure {
namespace {

/// Sections at even steps of t, from 0 to 1.
std::vector<Section> path_of(int steps, const std::function<Section(float)>& section_at) {
  std::vector<Section> path;
  for (int step = 0; step <= steps; ++step) {
    path.push_back(section_at(static_cast<float>(step) / static_cast<float>(steps)));
  }
  return path;
}

Section lying_on_skin(const FaceCurves& curves, const Vec2& at, float lift, float half_width,
                      float thickness, const Vec3& colour) {
  const Vec3 point = curves.on_skin(at.x(), at.y());
  const Vec3 outward = curves.normal_at(point);
  return {point + outward * lift, outward, half_width, thickness, colour};
}

/// One dark line along the upper lid, thickest toward the temple, that ends in a wing.
Clay make_lashes(const FaceCurves& curves) {
  constexpr float on_lid = 19.0f / 22;
  const Face::Lashes& lashes = curves.face().lashes;
  const auto path = path_of(22, [&](float t) {
    const float u = -std::cos(pi * std::min(t / on_lid, 1.0f));
    const float on_wing = saturate((t - on_lid) / (1 - on_lid));
    const float width = lashes.width * mix(0.12f, 1, smoothstep(-1.1f, 0.6f, u)) *
                        (1 - 0.25f * smoothstep(0.8f, 1, u)) * (1 - 0.95f * on_wing);
    const Vec2 at = Vec2(curves.eye_x(u), curves.upper_lid(0.985f * u) + 0.55f * width) +
                    Vec2(1, 0.5f) * (on_wing * lashes.wing);
    return lying_on_skin(curves, at, 0.35f * width, width, 0.7f * width, lashes.colour);
  });
  return sweep(path, Profile::line, Finish::matte, 0.8f);
}

Clay make_lid_fold(const FaceCurves& curves) {
  const Face& face = curves.face();
  const auto path = path_of(14, [&](float t) {
    const float u = mix(-0.85f, 0.95f, t);
    const Vec2 at(curves.eye_x(u), curves.upper_lid(0.92f * u) + 2.4f + 1.3f * face.lashes.width);
    return lying_on_skin(curves, at, 0.45f, 0.45f * arch(2 * t - 1, 1) + 0.02f, 0.1f,
                         face.lids.colour * 0.8f);
  });
  return sweep(path, Profile::line, Finish::skin, 1);
}

Clay make_brow(const FaceCurves& curves) {
  const Face::Brow& brow = curves.face().brow;
  const auto path = path_of(16, [&](float t) {
    const Knot knot = spline(brow.curve, t);
    return lying_on_skin(curves, knot.head<2>(), 0.35f + knot.z(), knot.w(),
                         std::min(brow.thickness, knot.w()), brow.colour);
  });
  return sweep(path, Profile::line, Finish::matte, 0.8f);
}

/// A row of teeth is one smooth band that darkens toward the back. Single teeth look creepy.
Clay make_teeth(const FaceCurves& curves, bool is_upper) {
  const Face::Mouth& mouth = curves.face().mouth;
  const float front = curves.on_skin(0, mouth.y).z();
  const Vec3 centre =
      is_upper ? Vec3(0, mouth.y + 2.2f, front - 32) : Vec3(0, mouth.y - 7.2f, front - 35);
  const float half_width = mouth.half_width - (is_upper ? 0.0f : 3.0f);
  const auto path = path_of(14, [&](float t) {
    const float angle = (2 * t - 1) * (is_upper ? 1.47f : 0.91f);
    const Vec3 outward(std::sin(angle), 0, std::cos(angle));
    const Vec3 point =
        centre + Vec3(half_width * outward.x(), 2.2f * angle * angle, 26 * outward.z());
    const float light = is_upper ? bell(angle * angle / 0.8f) : 0.6f * bell(angle / 0.55f);
    return Section{point, outward, is_upper ? 5.2f : 3.6f, 1.5f,
                   mix(Vec3(0.05f, 0.01f, 0.01f), Vec3(0.95f, 0.9f, 0.83f), light)};
  });
  return sweep(path, Profile::strap, Finish::mouth, 0.7f);
}

Clay make_tongue(const FaceCurves& curves) {
  const float y = curves.face().mouth.y;
  const Vec3 tip(0, y - 7.5f, curves.on_skin(0, y).z() - 13);
  const auto path = path_of(6, [&](float t) {
    const float size = std::sqrt(t + 0.003f);
    return Section{tip - Vec3(0, 0, 32.4f * t * t), up(), 20 * size, 7 * size,
                   Vec3(0.45f, 0.08f, 0.08f) * (1 - 0.9f * t)};
  });
  return sweep(path, Profile::strap, Finish::mouth, 0.3f);
}

/// From the middle of the pupil outward: how far from the axis each ring is, and its colour.
std::vector<std::pair<float, Vec3>> eye_rings(const Face::Eye& eye) {
  const Vec3 pupil(0.004f, 0.003f, 0.003f);
  const Vec3 white(0.86f, 0.83f, 0.81f);
  const float iris = eye.iris_radius;
  return {{0, pupil},
          {0.45f * iris, pupil},
          {0.5f * iris, eye.colour * 0.6f},
          {0.7f * iris, eye.colour * 1.15f},
          {0.87f * iris, eye.colour * 0.7f},
          {0.98f * iris, eye.colour * 0.12f},
          {1.05f * iris, white},
          {0.63f * eye.radius, white},
          {0.8f * eye.radius, {0.69f, 0.61f, 0.58f}},
          {0.93f * eye.radius, {0.65f, 0.5f, 0.47f}},
          {eye.radius, {0.52f, 0.33f, 0.32f}}};
}

/// Its front half.
Clay make_eyeball(const Face::Eye& eye, Side side) {
  constexpr Index around = 32;
  const Vec3 centre = side == left ? eye.centre : mirrored(eye.centre);
  const Quat outward = about_y(radians(side == left ? 3 : -3));  // Parallel eyes look crossed.
  Clay clay;
  for (const auto& [radius, colour] : eye_rings(eye)) {
    const auto ring = static_cast<Index>(clay.vertices.size());
    Random fibres(1, "iris");
    for (Index k = 0; k < around; ++k) {
      const float angle = 2 * pi * static_cast<float>(k) / around;
      const float sine = radius / eye.radius;
      const Vec3 direction(sine * std::cos(angle), sine * std::sin(angle), arch(sine, 0.5f));
      // An iris is brightest opposite the light.
      const float glow = (1 - 0.65f * std::sin(angle)) * fibres.uniform(0.85f, 1.15f);
      // A cornea bulges, which keeps the catchlight on the iris.
      const Vec3 normal = direction.cwiseProduct(Vec3(1.9f, 1.9f, 1)).normalized();
      clay.add({{.position = centre + outward * direction * eye.radius,
                 .normal = outward * normal,
                 .colour = colour * (radius < eye.iris_radius ? glow : 1),
                 .finish = Finish::eye}});
      const Index next = (k + 1) % around;
      if (ring > 0) clay.add_quad(ring - around + k, ring + k, ring + next, ring - around + next);
    }
  }
  return clay;
}

Clay paired(Clay feature) {
  mirror(feature);
  return feature;
}

}  // namespace

Clay make_features(const FaceCurves& curves) {
  Clay features;
  const auto add = [&](Clay feature, Anchor anchor, Joint carrier = Joint::head) {
    for (Vertex& v : feature.vertices) {
      v.position = curves.face().frame.to_body(v.position);
      v.anchor = anchor;
      v.binding.joints.fill(static_cast<std::uint8_t>(carrier));
    }
    features.append(feature);
  };
  add(paired(make_lashes(curves)), Anchor::skin);
  add(paired(make_lid_fold(curves)), Anchor::decal);
  add(paired(make_brow(curves)), Anchor::decal);
  add(make_teeth(curves, true), Anchor::skull);
  add(make_teeth(curves, false), Anchor::jawbone);
  add(make_tongue(curves), Anchor::tongue);
  for (const Side side : sides) {
    add(make_eyeball(curves.face().eye, side), Anchor::skull, joint(side, Limb::eye));
  }
  return features;
}

}  // namespace umwelt::figure
