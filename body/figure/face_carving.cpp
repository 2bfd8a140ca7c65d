#include <map>

#include "body/figure/face.hpp"

namespace umwelt::figure {
namespace {

bool spans_mouth(const Vec3& point, const FaceCurves& curves) {
  return point.z() > FaceCurves::front_z && point.x() < curves.face().mouth.half_width;
}

bool is_on_slit(const Vec3& point, const FaceCurves& curves) {
  return spans_mouth(point, curves) && std::abs(curves.above_mouth(point)) < 0.002f;
}

void open_eye(Clay& clay, const FaceCurves& curves) {
  cut(clay, [&](const Vec3& point) { return curves.outside_eye(point); });
  drop_triangles(clay, [&](const Vertex& v) { return curves.outside_eye(v.position) < 0.02f; });
}

/// Gives each lip its own edge, joined to the other only at the corner, whose x is returned.
float slit_mouth(Clay& clay, const FaceCurves& curves) {
  cut(
      clay, [&](const Vec3& point) { return curves.above_mouth(point); },
      [&](const Vec3& point) { return spans_mouth(point, curves); });
  float corner_x = 0;
  for (Vertex& v : clay.vertices) {
    const bool on_slit = is_on_slit(v.position, curves);
    v.lip = on_slit || curves.above_mouth(v.position) > 0 ? 1 : -1;
    if (on_slit) corner_x = std::max(corner_x, v.position.x());
  }
  std::map<Index, Index> lower_twins;
  for (Triangle& triangle : clay.triangles) {
    if (curves.above_mouth(clay.centre_of(triangle)) >= 0) continue;
    for (Index& corner : triangle) {
      if (!is_on_slit(clay.at(corner), curves) || clay.at(corner).x() == corner_x) continue;
      const auto [twin, is_new] = lower_twins.try_emplace(corner);
      if (is_new) {
        Vertex lower = clay.vertices[corner];
        lower.lip = -1;
        twin->second = clay.add(lower);
      }
      corner = twin->second;
    }
  }
  return corner_x;
}

void paint_lips(Vertex& v, const FaceCurves& curves) {
  const Face::Mouth& mouth = curves.face().mouth;
  const float from_slit = std::abs(curves.above_mouth(v.position));
  const float u = v.position.x() / mouth.half_width;
  const float on_lip =
      smoothstep(0.8f, -0.8f, from_slit - curves.lip_height(v.position.x(), v.lip)) *
      smoothstep(1.02f, 0.85f, u);
  const float in_crease = bell(from_slit / 0.8f) * smoothstep(1.12f, 0.98f, u);
  v.colour = mix(v.colour, mouth.colour * (v.lip > 0 ? 0.85f : 1.08f), on_lip);
  v.colour = mix(v.colour, mouth.colour * 0.25f, 0.8f * in_crease);
  if (on_lip > 0.5f && from_slit > 1.4f) v.finish = Finish::lip;
}

void paint_lids(Vertex& v, const FaceCurves& curves) {
  const Face& face = curves.face();
  const float u = curves.eye_u(v.position.x());
  if (const float over_lid = v.position.y() - curves.upper_lid(u); over_lid > -1) {
    const float shade = smoothstep(1.3f, 0.7f, std::abs(u)) * bell(over_lid / 7.5f);
    v.colour = mix(v.colour, face.lids.colour, 0.55f * shade);
  }
  const float height = v.position.y() - curves.eye_line(u);
  const Vec3 liner = mix(face.lids.colour * 0.7f, face.lashes.colour, smoothstep(1, 5, height));
  const float on_edge = bell(curves.outside_eye(v.position) / (height > 0 ? 0.5f : 1.3f));
  v.colour = mix(v.colour, liner, 0.85f * on_edge);
}

/// Takes the lids' edges in to the eyeball: pink below, and dark under the lashes.
void add_lid_rims(Clay& clay, const FaceCurves& curves) {
  const Face& face = curves.face();
  const auto on_edge = [&](const Vertex& v) { return curves.outside_eye(v.position) < 0.1f; };
  extrude(clay, on_edge, 1, [&](Vertex& v, int) {
    v.position =
        face.eye.centre + (v.position - face.eye.centre).normalized() * (face.eye.radius - 0.4f);
    const float height = v.position.y() - curves.eye_line(curves.eye_u(v.position.x()));
    v.colour = mix(mix(curves.skin_colour(), face.mouth.colour, 0.6f), face.lashes.colour,
                   smoothstep(2.5f, 6, height));
  });
}

/// The inside of each lip, then a dark bag behind the teeth.
void add_mouth_bag(Clay& clay, const FaceCurves& curves, float corner_x) {
  const auto on_edge = [&](const Vertex& v) { return is_on_slit(v.position, curves); };
  extrude(clay, on_edge, 3, [&](Vertex& v, int ring) {
    const float apart = v.lip * arch(v.position.x() / corner_x, 0.5f);
    const std::array<Vec3, 3> steps{Vec3(0, 0.3f * apart, -2.5f),
                                    Vec3(0.15f * v.position.x(), 12 * apart, -6),
                                    Vec3(0, 12 * apart, 30 - v.position.z())};
    v.position += steps[ring - 1];
    v.colour = ring == 1 ? Vec3(curves.face().mouth.colour * 0.45f) : Vec3(0.045f, 0.005f, 0.007f);
    v.finish = Finish::mouth;
  });
}

/// How far the lips swell forward at a point, less the dimple at the mouth's corner.
float lip_relief(const Vec3& point, float lip, const FaceCurves& curves) {
  if (point.z() < FaceCurves::front_z) return 0;
  const Face::Mouth& mouth = curves.face().mouth;
  const float u = point.x() / mouth.half_width;
  const float from_slit = std::max(0.0f, curves.above_mouth(point) * lip);
  const float t = from_slit / (curves.lip_height(point.x(), lip) + 1.2f);
  const float swell =
      (1 - std::exp(-3.2f * t)) * (lip > 0 ? bell(t / 1.5f) : 1.15f * bell(t / 1.05f));
  const float dimple = 1.3f * bell((std::abs(u) - 1) / 0.2f) * bell(from_slit / 4.5f);
  return mouth.pout * arch(u, 1.3f) * swell - dimple;
}

void shape_lips(Vertex& v, const FaceCurves& curves) {
  const auto warp = [&](const Vec3& point) -> Vec3 {
    return point + Vec3::UnitZ() * lip_relief(point, v.lip, curves);
  };
  v.normal = warped_normal(v.position, v.normal, warp);
  v.position = warp(v.position);
  if (v.on_seam()) v.normal.x() = 0;
}

}  // namespace

void carve_face(Clay& half, const FaceCurves& curves) {
  const Placement& frame = curves.face().frame;
  for (Vertex& v : half.vertices) v.position = frame.to_local(v.position);
  open_eye(half, curves);
  const float corner_x = slit_mouth(half, curves);
  for (Vertex& v : half.vertices) {
    if (v.position.z() < FaceCurves::front_z) continue;
    paint_lips(v, curves);
    paint_lids(v, curves);
  }
  add_lid_rims(half, curves);
  add_mouth_bag(half, curves, corner_x);
  drop_unused_vertices(half);
  for (Vertex& v : half.vertices) {
    if (v.finish != Finish::mouth) shape_lips(v, curves);
    v.position = frame.to_body(v.position);
    v.anchor = Anchor::skin;
  }
}

}  // namespace umwelt::figure
