#include "perception/memory/track.hpp"

namespace umwelt {
namespace {

/// How fast doubt grows, in metres per root second.
float wander(Kind kind) {
  constexpr std::array<float, 3> by_kind{0, 0.002f, 0.3f};
  return by_kind[static_cast<std::size_t>(kind)];
}

/// People stop and turn sooner than what rolls or is carried along.
float slowing_s(Kind kind) { return kind == Kind::person ? 4 : 12; }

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
  const float guessed_m = 0.3f * (course.at(now) - course.from).norm();
  return std::hypot(sigma_m, wander(kind) * std::sqrt(std::max(unsensed_s, 0.0f)), guessed_m);
}

float Track::radius_m() const {
  if (kind == Kind::person) return 0.25f;
  return form ? form->shape->bounds().diagonal().norm() / 2 : 0.05f;
}

Sphere Track::substance() const {
  if (kind == Kind::person) return {position + up() * 1.1f, 0.12f};
  if (!form) return {position, 0.015f};
  const Vec3 size = form->shape->bounds().sizes();
  if (kind == Kind::movable) return {position, std::clamp(0.45f * size.minCoeff(), 0.005f, 0.3f)};
  // The middle of a table or a room is air, and so may be most of its breadth.
  const float breadth_m = size.sum() - size.minCoeff() - size.maxCoeff();
  const Mesh& mesh = form->shape->mesh();
  return {form->pose * mesh.positions[mesh.triangles[mesh.triangles.size() / 2][0]],
          std::clamp(0.15f * breadth_m, 0.002f, 0.15f)};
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

void Track::move_to(const Vec3& place) {
  position = place;
  if (form) form->pose.position += place - form->centre();
}

void Track::rest_at(const Vec3& place) {
  move_to(place);
  course = {place};
}

Vec3 position_of(const Sighting& sighting, float ground_y) {
  if (sighting.thing) return sighting.thing->centre();
  if (sighting.body) return sighting.body->ground.position;
  const Vec3 centre = sighting.extent.center();
  return sighting.kind == Kind::person ? Vec3(centre.x(), ground_y, centre.z()) : centre;
}

Track start_track(const Sighting& sighting, Tick seen_at, float ground_y) {
  Track track{.id = sighting.id,
              .name = sighting.name,
              .kind = sighting.kind,
              .alike = sighting.alike,
              .position = position_of(sighting, ground_y),
              .sigma_m = sighting.sigma_m,
              .sensed_at = seen_at,
              .form = sighting.thing,
              .recognised_at = seen_at};
  track.course = {track.position};
  if (sighting.body) remember_body(track, *sighting.body, seen_at);
  return track;
}

void update_track(Track& track, const Sighting& sighting, Tick seen_at, float ground_y) {
  track.move_to(track.course.at(seen_at));
  const float prior_m = track.sigma_at(seen_at);
  track.sensed_at = seen_at;
  track.source = Source::vision;
  track.misses = 0;
  track.covered.reset();
  if (merely_confirms(track, sighting)) {
    // Going behind something, it shows less and less; it has not slowed for that.
    if (!track.course.is_moving()) {
      track.rest_at(track.position);
      track.velocity_mps /= 2;
    }
    return;
  }

  // A Kalman step while it goes as expected; a surprise means that it did not, and the past is let
  // go.
  const Vec3 measured = position_of(sighting, ground_y);
  const Vec3 surprise = measured - track.position;
  const float variance = prior_m * prior_m + sighting.sigma_m * sighting.sigma_m + 1e-12f;
  const bool changed =
      sighting.thing && (!track.form || track.form->shape != sighting.thing->shape ||
                         sighting.thing->pose.rotation.angularDistance(track.form->pose.rotation) >
                             radians(2) + 40 * std::sqrt(variance));
  const bool moved = changed || surprise.squaredNorm() > 16 * variance;
  const float gain = moved ? 1 : prior_m * prior_m / variance;
  track.sigma_m = sighting.sigma_m * std::sqrt(gain);

  // The few pixels of something large wander over it, and are no sign that it moves.
  const bool whole =
      sighting.thing || sighting.body || (!track.form && track.kind != Kind::fixture);
  if (!whole) track.speedometer = {};
  track.speedometer.add({seen_at, measured, sighting.sigma_m});
  track.velocity_mps = track.speedometer.velocity_mps();
  track.course = {track.position + surprise * gain, seen_at, track.speedometer.sure_velocity_mps(),
                  slowing_s(track.kind)};

  if (sighting.body) remember_body(track, *sighting.body, seen_at);
  if (sighting.thing) {
    const Quat& seen = sighting.thing->pose.rotation;
    const Quat rotation = track.form ? slerp(track.form->pose.rotation, seen, gain) : seen;
    track.form = {sighting.thing->shape, {Vec3::Zero(), rotation}};
    track.recognised_at = seen_at;
  }
  track.move_to(track.course.from);
}

}  // namespace umwelt
