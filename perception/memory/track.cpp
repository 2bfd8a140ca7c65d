#include "perception/memory/track.hpp"

#include "core/freedom.hpp"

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

/// A door does not sail on when she looks away, nor is it wherever a few pixels of it show.
bool is_tethered(const Track& track) {
  return track.freedom != nullptr && track.freedom->type != Freedom::Type::mover;
}

/// A movable thing that has not been made out.
bool is_blob(const Sighting& sighting) { return sighting.kind == Kind::movable && !sighting.thing; }

/// By how much the places that such sightings give differ from one glance to the next.
float scatter_m(const Sighting& sighting) {
  return is_blob(sighting) ? 0.4f * sighting.sigma_m : sighting.sigma_m;
}

/// One of its pixels may have been luck.
float least_radius_of(const Sighting& sighting) {
  const auto pixels = static_cast<float>(std::max(sighting.pixels, 1));
  return sighting.blob.radius_m * std::sqrt((pixels - 1) / pixels);
}

/// Of a disc about as large as it looks end on.
float girth_radius_m(const Recognition& form) {
  const Vec3 size = form.shape->bounds().sizes();
  return std::sqrt(size.prod() / size.maxCoeff()) / 2;
}

/// How much of its breadth shows: about 1 if the sighting tells where its middle is.
float share_shown(const Track& track, const Sighting& sighting) {
  if (sighting.thing || sighting.body) return 1;
  if (track.kind == Kind::fixture || track.body) return 0;
  return track.form ? sighting.blob.radius_m / girth_radius_m(*track.form) : 1;
}

/// Whether it has turned, has another shape, or shows outside the place that it had.
bool has_changed(const Track& track, const Sighting& sighting, float sigma_m) {
  if (!sighting.thing) return is_blob(sighting) && track.form && !merely_confirms(track, sighting);
  return !track.form || track.form->shape != sighting.thing->shape ||
         sighting.thing->pose.rotation.angularDistance(track.form->pose.rotation) >
             radians(2) + 40 * sigma_m;
}

void remember_body(Track& track, const SeenBody& seen, Tick seen_at) {
  RememberedBody& body = track.body ? *track.body : track.body.emplace();
  for (int i = 0; i < joint_count; ++i) {
    if (!seen.seen[i]) continue;
    body.pose.joints[i] = seen.pose.joints[i];
    body.seen_at[i] = seen_at;
  }
  if (!seen.face) return;
  body.face = *seen.face;
  body.face_read_at = seen_at;
}

}  // namespace

float Track::sigma_at(Tick now) const {
  if (flight.is_evident()) return flight.sigma_at(now);
  const auto unsensed_s = static_cast<float>(seconds_at(now - sensed_at));
  const float guessed_m = 0.3f * (course.at(now) - course.from).norm();
  return std::hypot(sigma_m, wander(kind) * std::sqrt(std::max(unsensed_s, 0.0f)), guessed_m);
}

float Track::radius_m() const {
  if (kind == Kind::person) return 0.25f;
  return form ? form->shape->bounds().diagonal().norm() / 2 : 0.05f;
}

bool Track::may_be_a_ball() const {
  if (kind != Kind::movable || !form) return kind == Kind::movable;
  const Vec3 size = form->shape->bounds().sizes();
  return size.minCoeff() > 0.93f * size.maxCoeff();
}

Sphere Track::substance() const {
  if (kind == Kind::person) return {position + up() * 1.1f, 0.12f};
  // A disc cannot slip between pixels even if its radius is only 0.71 of one.
  constexpr float margin = 1.25f;
  if (!form) return {position, kind == Kind::movable ? margin * least_radius_m : 0.015f};
  if (kind == Kind::movable)
    return {position, std::clamp(margin * girth_radius_m(*form), 0.005f, 0.3f)};
  const Vec3 size = form->shape->bounds().sizes();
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

std::optional<Transform> Track::face_seen(Tick since) const {
  const std::optional<Transform> head = joint_seen(Joint::head, since);
  if (!head) return std::nullopt;
  return *head * Transform{{0, 0.045f, -0.07f}};
}

void Track::move_to(const Vec3& place) {
  position = place;
  if (kind != Kind::person && form) form->pose.position += place - form->centre();
}

void Track::rest_at(const Vec3& place) {
  move_to(place);
  course = {place};
}

Vec3 position_of(const Sighting& sighting, float ground_y) {
  if (sighting.thing) return sighting.thing->centre();
  if (sighting.body) return sighting.body->ground.position;
  if (is_blob(sighting)) return sighting.blob.centre;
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
              .recognised_at = seen_at,
              .freedom = sighting.freedom};
  track.course = {track.position};
  track.least_radius_m = std::max(track.least_radius_m, least_radius_of(sighting));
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
  track.least_radius_m = std::max(track.least_radius_m, least_radius_of(sighting));
  if (is_tethered(track) && !sighting.thing) return;

  const Fix fix{seen_at, position_of(sighting, ground_y), scatter_m(sighting)};
  const float share = share_shown(track, sighting);
  const bool whole = share > 0.9f;
  const bool confirms = merely_confirms(track, sighting);
  // The few pixels of something large wander over it, and are no sign that it moves.
  if (share < 0.6f && !confirms) track.speedometer = {};
  if (whole || !confirms) track.speedometer.add(fix);
  const Vec3 sure_mps = is_tethered(track) ? Vec3::Zero() : track.speedometer.sure_velocity_mps();
  const bool known_better =
      prior_m < fix.sigma_m / 3 && sure_mps.isZero() && !track.course.is_moving();
  if (confirms && (!whole || known_better)) {
    // Going behind something, it shows less and less; it has not slowed for that.
    if (!track.course.is_moving()) {
      track.rest_at(track.position);
      track.velocity_mps /= 2;
    }
    return;
  }

  // A Kalman step while it goes as expected. After a surprise the past is let go.
  const Vec3 surprise = fix.position - track.position;
  const float variance = prior_m * prior_m + fix.sigma_m * fix.sigma_m + 1e-12f;
  const bool moved =
      has_changed(track, sighting, std::sqrt(variance)) || surprise.squaredNorm() > 16 * variance;
  const float gain = moved ? 1 : prior_m * prior_m / variance;
  track.sigma_m = fix.sigma_m * std::sqrt(gain);
  // The same few pixels seen again have the same error, which does not average out.
  if (is_blob(sighting))
    track.sigma_m = std::max(track.sigma_m, std::min(prior_m, fix.sigma_m / 2));
  track.velocity_mps = track.speedometer.velocity_mps();
  track.course = {track.position + surprise * gain, seen_at, sure_mps, slowing_s(track.kind)};

  if (sighting.body) remember_body(track, *sighting.body, seen_at);
  if (sighting.thing) {
    const Quat& seen = sighting.thing->pose.rotation;
    const Quat rotation = track.form ? slerp(track.form->pose.rotation, seen, gain) : seen;
    track.form = {sighting.thing->shape, {Vec3::Zero(), rotation}};
    track.recognised_at = seen_at;
    track.freedom = sighting.freedom;
  }
  track.move_to(track.course.from);
}

}  // namespace umwelt
