#include "perception/memory/track.hpp"

namespace umwelt {
namespace {

/// How fast doubt grows, in metres per root second.
float wander(Kind kind) {
  constexpr std::array<float, 3> by_kind{0, 0.002f, 0.3f};
  return by_kind[static_cast<std::size_t>(kind)];
}

Vec3 measured_position(const Sighting& sighting, float ground_y) {
  if (sighting.thing) return sighting.thing->centre();
  if (sighting.body) return sighting.body->ground.position;
  const Vec3 centre = sighting.extent.center();
  return sighting.kind == Kind::person ? Vec3(centre.x(), ground_y, centre.z()) : centre;
}

/// A few pixels say only that part of it is there, which is no news if that is where it was.
bool merely_confirms(const Track& track, const Sighting& sighting) {
  if (sighting.thing || sighting.body) return false;
  const Vec3 offset = sighting.extent.center() - track.position;
  if (track.body) return horizontal(offset).norm() < 0.6f;
  if (!track.form) return false;
  const Vec3 local = track.form->pose.inverse() * Vec3(sighting.extent.center());
  return track.form->shape->bounds().exteriorDistance(local) < 0.01f + 3 * track.sigma_m;
}

void remember_body(Track& track, const SeenBody& seen, Tick seen_at) {
  RememberedBody& body = track.body ? *track.body : track.body.emplace();
  for (int i = 0; i < joint_count; ++i) {
    if (!seen.seen[i]) continue;
    body.pose.joints[i] = seen.pose.joints[i];
    body.seen_at[i] = seen_at;
  }
}

}  // namespace

float Track::sigma_at(Tick now) const {
  const auto unsensed_s = static_cast<float>(seconds_at(now - sensed_at));
  return std::hypot(sigma_m, wander(kind) * std::sqrt(std::max(unsensed_s, 0.0f)));
}

float Track::radius_m() const {
  if (kind == Kind::person) return 0.25f;
  return form ? form->shape->bounds().diagonal().norm() / 2 : 0.05f;
}

Sphere Track::substance() const {
  if (kind == Kind::person) return {position + up() * 1.1f, 0.12f};
  if (!form) return {position, 0.015f};
  const float radius = std::clamp(form->shape->bounds().sizes().minCoeff() / 2, 0.005f, 0.04f);
  if (kind == Kind::movable) return {position, radius};
  // The middle of a table or a room is air.
  const Mesh& mesh = form->shape->mesh();
  return {form->pose * mesh.positions[mesh.triangles[mesh.triangles.size() / 2][0]], radius / 4};
}

std::optional<Surface> Track::surface() const {
  if (!form) return std::nullopt;
  return Surface{id, form->shape.get(), form->pose};
}

std::optional<Transform> Track::joint_seen(Joint which, Tick since) const {
  if (!body) return std::nullopt;
  const std::optional<Tick>& seen_at = body->seen_at[index_of(which)];
  if (!seen_at || *seen_at < since) return std::nullopt;
  return body->pose[which];
}

Track start_track(const Sighting& sighting, Tick seen_at, float ground_y) {
  Track track{.id = sighting.id,
              .name = sighting.name,
              .kind = sighting.kind,
              .position = measured_position(sighting, ground_y),
              .sigma_m = sighting.sigma_m,
              .sensed_at = seen_at,
              .form = sighting.thing,
              .recognised_at = seen_at};
  if (sighting.body) remember_body(track, *sighting.body, seen_at);
  return track;
}

void update_track(Track& track, const Sighting& sighting, Tick seen_at, float ground_y) {
  const float prior_m = track.sigma_at(seen_at);
  const auto elapsed_s = static_cast<float>(seconds_at(seen_at - track.sensed_at));
  track.sensed_at = seen_at;
  track.source = Source::vision;
  track.misses = 0;
  if (merely_confirms(track, sighting)) {
    track.velocity_mps /= 2;
    return;
  }

  // A Kalman step while it stays put; a surprise means that it moved, and the past is let go.
  const Vec3 surprise = measured_position(sighting, ground_y) - track.position;
  const float variance = prior_m * prior_m + sighting.sigma_m * sighting.sigma_m;
  const bool turned = sighting.thing && track.form &&
                      sighting.thing->pose.rotation.angularDistance(track.form->pose.rotation) >
                          radians(2) + 40 * std::sqrt(variance);
  const bool moved = turned || surprise.squaredNorm() > 16 * variance;
  const float gain = moved || (sighting.thing && !track.form) ? 1 : prior_m * prior_m / variance;
  track.position += surprise * gain;
  track.sigma_m = sighting.sigma_m * std::sqrt(gain);
  const bool continuous = elapsed_s > 0 && elapsed_s < 0.5f && (sighting.thing || sighting.body);
  track.velocity_mps = continuous ? mix(track.velocity_mps, Vec3(surprise * (gain / elapsed_s)),
                                        1 - std::exp(-elapsed_s / 0.15f))
                                  : Vec3(Vec3::Zero());

  if (sighting.body) remember_body(track, *sighting.body, seen_at);
  if (sighting.thing) {
    const Quat& seen = sighting.thing->pose.rotation;
    const Quat rotation = track.form ? slerp(track.form->pose.rotation, seen, gain) : seen;
    track.form = {sighting.thing->shape, {Vec3::Zero(), rotation}};
    track.recognised_at = seen_at;
  }
  if (track.form) track.form->pose.position += track.position - track.form->centre();
}

}  // namespace umwelt
