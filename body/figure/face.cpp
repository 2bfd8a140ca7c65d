#include "body/figure/face.hpp"

namespace umwelt::figure {
namespace {

/// How far the skin follows the jaw: fully at the lower lip, and less round the mouth's corners.
float jaw_share(const Vec3& point, float lip, const FaceCurves& curves) {
  constexpr float at_corners = 0.4f;
  const float half_width = curves.face().mouth.half_width;
  const float stretch = 20 + 0.8f * std::max(0.0f, std::abs(point.x()) - half_width);
  const float parted = mix(smoothstep(0, stretch, std::abs(curves.above_mouth(point))), 1,
                           arch(point.x() / half_width, 0.6f));
  const float off_the_neck = smoothstep(-5, 50, point.z()) * smoothstep(-140, -108, point.y());
  return mix(at_corners, lip > 0 ? 0 : 1, parted) * off_the_neck;
}

Vec3 pulled(const Vec3& point, const Pull& pull) {
  const auto toward_left = [&](const Vec3& p) -> Vec3 {
    return pull.offset * bell((p - pull.centre).cwiseQuotient(pull.radii).norm());
  };
  return toward_left(point) + mirrored(toward_left(mirrored(point)));
}

float lip_rise(const Vec3& point, float lip, const MorphRecipe& morph, const FaceCurves& curves) {
  return (lip > 0 ? morph.upper_lip : -morph.lower_lip) *
         arch(point.x() / curves.face().mouth.half_width, 0.55f) *
         bell(curves.above_mouth(point) / 15) * smoothstep(30, 50, point.z());
}

/// The corners slide round the teeth, and the lips stretch or gather between them.
Vec3 mouth_move(const Vec3& point, float lip, const MorphRecipe& morph, const FaceCurves& curves) {
  const float u = point.x() / curves.face().mouth.half_width;
  const float out = std::abs(u);
  const float off_slit = curves.above_mouth(point);
  const float near =
      bell(std::max(out - 1, 0.0f) / 0.85f) * bell(off_slit / 19) * smoothstep(25, 50, point.z());
  const float along = std::tanh(1.3f * out) / std::tanh(1.3f);
  const float bow = mix(out * out, 1, smoothstep(0.7f, 1.3f, out));
  const Vec2& corners = morph.corners;
  const float forward_mm = mix(morph.pout.y(), morph.pout.x(), smoothstep(-1, 1, lip + off_slit));
  return near * Vec3(std::copysign(along, u) * corners.x(), bow * corners.y(),
                     -corners.x() * (0.15f + 0.55f * bow) +
                         forward_mm * bell(out / 0.8f) * bell(off_slit / 12));
}

/// From 1 along the middle of a crease to 0 away from it.
float in_crease(const Vec3& point, const Crease& crease) {
  if (point.z() < FaceCurves::front_z) return 0;
  const Vec3 seen(std::abs(point.x()), point.y(), 0);
  const auto spans = static_cast<float>(crease.line.size() - 1);
  float most = 0;
  for (std::size_t i = 1; i < crease.line.size(); ++i) {
    const Vec3 from(crease.line[i - 1].x(), crease.line[i - 1].y(), 0);
    const Vec3 to(crease.line[i].x(), crease.line[i].y(), 0);
    const float share = share_along(from, to, seen);
    const float off = (mix(from, to, share) - seen).norm() / crease.width;
    if (off > 3) continue;
    const float t = (static_cast<float>(i - 1) + share) / spans;
    // One that starts on the midline goes on in its mirror image.
    most = std::max(most, bell(off) * arch(crease.line[0].x() == 0 ? t : 1.8f * t - 0.85f, 1));
  }
  return most;
}

Vec3 lid_slide(const Vec3& point, bool is_upper, const MorphRecipe& morph,
               const FaceCurves& curves) {
  const float u = curves.eye_u(point.x());
  if (std::abs(u) >= 1 || point.z() <= curves.face().eye.centre.z() - 5) return Vec3::Zero();
  const float top = curves.upper_lid(u);
  const float bottom = curves.lower_lid(u);
  const float rise =
      (top - bottom) *
      (is_upper ? (morph.lid_slant * u - morph.upper_lid) * smoothstep(13, 2, point.y() - top)
                : morph.lower_lid * smoothstep(14, 0, bottom - point.y()));
  if (rise == 0) return Vec3::Zero();
  return curves.on_skin(point.x(), point.y() + rise) - curves.on_skin(point.x(), point.y());
}

Vec3 about_the_jaw(const Vec3& point, float angle_rad) {
  const Vec3 hinge(0, -22, -5);
  return hinge + about_x(angle_rad) * (point - hinge);
}

}  // namespace

float FaceCurves::eye_u(float x) const {
  return 2 * (std::abs(x) - face_.lids.inner_x) / (face_.lids.outer_x - face_.lids.inner_x) - 1;
}

float FaceCurves::eye_x(float u) const {
  return mix(face_.lids.inner_x, face_.lids.outer_x, (u + 1) / 2);
}

float FaceCurves::eye_line(float u) const {
  return face_.eye.centre.y() - 1.6f + face_.lids.tilt * std::clamp(u, -1.0f, 1.0f);
}

// The upper lid peaks toward the nose, and the lower dips away from it.
float FaceCurves::upper_lid(float u) const {
  return eye_line(u) + face_.lids.upper * arch(u, 0.72f) * (1 - 0.16f * u);
}

float FaceCurves::lower_lid(float u) const {
  return eye_line(u) - face_.lids.lower * arch(u, 0.8f) * (1 + 0.2f * u);
}

float FaceCurves::outside_eye(const Vec3& point) const {
  if (point.z() < face_.eye.centre.z()) return 9;
  const float u = eye_u(point.x());
  return std::max(point.y() - upper_lid(u), lower_lid(u) - point.y()) +
         15 * std::max(0.0f, std::abs(u) - 1);
}

float FaceCurves::above_mouth(const Vec3& point) const {
  const Face::Mouth& mouth = face_.mouth;
  const float u = std::min(std::abs(point.x()) / mouth.half_width, 1.25f);
  const float middle_dip = 0.6f * bell(u / 0.2f);
  return point.y() - (mouth.y + mouth.corner_lift * u * u * (0.4f + 0.6f * u) - middle_dip);
}

float FaceCurves::lip_height(float x, float lip) const {
  const float u = x / face_.mouth.half_width;
  const float cupids_bow = 1 - 0.15f * bell(u / 0.14f);
  return 0.01f + (lip > 0 ? face_.mouth.upper_lip * arch(u, 1.05f) * cupids_bow
                          : face_.mouth.lower_lip * arch(u, 0.9f));
}

Vec3 FaceCurves::on_skin(float x, float y) const {
  constexpr float before_the_nose = 110;
  const Placement& frame = face_.frame;
  return frame.to_local(head_.solid.hit(frame.to_body({x, y, before_the_nose}), -Vec3::UnitZ()));
}

Vec3 FaceCurves::normal_at(const Vec3& point) const {
  return head_.solid.normal(face_.frame.to_body(point));
}

Vec3 warped_normal(const Vec3& point, const Vec3& normal,
                   const std::function<Vec3(const Vec3&)>& warp) {
  const Vec3 u = normal.cross(std::abs(normal.y()) < 0.99f ? up() : forward()).normalized() * 0.4f;
  const Vec3 v = normal.cross(u);
  return (warp(point + u) - warp(point - u)).cross(warp(point + v) - warp(point - v)).normalized();
}

Shift shift_of(const Vertex& vertex, const MorphRecipe& morph, const FaceCurves& curves) {
  float shade = vertex.finish == Finish::mouth ? morph.dim : 0;
  if (vertex.anchor == Anchor::none || vertex.anchor == Anchor::skull) return {.shade = shade};
  const Placement& frame = curves.face().frame;
  const Vec3 rest = frame.to_local(vertex.position);
  const float u = curves.eye_u(rest.x());
  const bool on_upper_lid = rest.y() > mix(curves.lower_lid(u), curves.upper_lid(u), 0.3f);

  const float on_side = morph.one_sided ? smoothstep(-14, 10, rest.x()) : 1;

  const auto warp = [&](const Vec3& point) {
    if (vertex.anchor == Anchor::jawbone) return about_the_jaw(point, morph.jaw_rad);
    if (vertex.anchor == Anchor::tongue) {
      const Vec3 tip(0, morph.tongue.x(), morph.tongue.y());
      return about_the_jaw(point + tip * smoothstep(45, 70, point.z()) * bell(point.x() / 22),
                           morph.jaw_rad);
    }
    Vec3 move = up() * lip_rise(point, vertex.lip, morph, curves) +
                mouth_move(point, vertex.lip, morph, curves);
    for (const Pull& pull : morph.pulls) move += pulled(point, pull);
    for (const Crease& crease : morph.creases) move.z() -= crease.depth * in_crease(point, crease);
    if (vertex.anchor == Anchor::skin) move += lid_slide(point, on_upper_lid, morph, curves);
    return about_the_jaw(point + move * on_side,
                         morph.jaw_rad * jaw_share(point, vertex.lip, curves));
  };
  for (const Crease& crease : morph.creases)
    shade = std::max(shade, crease.shade * in_crease(rest, crease) * on_side);
  const Vec3 offset = warp(rest) - rest;
  if (offset.norm() < 0.02f && shade < 0.01f) return {};
  return {offset * frame.scale, warped_normal(rest, vertex.normal, warp) - vertex.normal, 0, shade};
}

}  // namespace umwelt::figure
