#include <fmt/format.h>

#include <ranges>
#include <set>

#include "app/mind/palette.hpp"
#include "app/mind/subject.hpp"

namespace umwelt {
namespace {

constexpr float fan_reach_m = 2.2f;
constexpr float ray_m = 0.8f;  ///< A bearing says nothing of distance.
constexpr float sound_shows_s = 2.5f;
constexpr std::size_t most_sounds = 6;
constexpr float touch_shows_s = 2;

float half_width_rad(const EyeCamera& camera) {
  return std::atan(static_cast<float>(camera.width) / (2 * camera.focal_px));
}

/// A level sector that fades with distance.
void draw_fan(Diagram& diagram, const Vec3& apex, float yaw_rad, float half_rad, const Ink& ink) {
  constexpr int slices = 16;
  const auto rim = [&](int slice) -> Vec3 {
    const float across = 2 * static_cast<float>(slice) / slices - 1;
    return apex + heading(yaw_rad + half_rad * across) * fan_reach_m;
  };
  for (int i = 0; i < slices; ++i) {
    diagram.veils.push_back({{apex, rim(i), rim(i + 1)}, {ink, ink.faded(0), ink.faded(0)}});
  }
}

void draw_fading_line(Diagram& diagram, const DrawnLine& line) {
  constexpr int pieces = 8;
  for (int i = 0; i < pieces; ++i) {
    const float t = static_cast<float>(i) / pieces;
    diagram.lines.push_back({mix(line.from, line.to, t), mix(line.from, line.to, t + 1.0f / pieces),
                             line.ink.faded(1 - t), line.width_pt});
  }
}

void draw_gaze(const View& view, Diagram& diagram) {
  const EyeCamera& camera = view.camera;
  const float depth_m = view.depth_m[camera.height / 2 * camera.width + camera.width / 2];
  const Vec3 start = camera.world_from_eye * Vec3(forward() * 0.06f);
  const Vec3 end = camera.world_from_eye * Vec3(forward() * std::min(depth_m, camera.range_m));
  // A line into the reader's own eyes would fill the picture.
  const Vec3& reader = diagram.reader.head.position;
  if ((closest_on_segment(start, end, reader) - reader).norm() < 0.5f) {
    draw_fading_line(diagram, {start, mix(start, end, 0.25f), palette::sight(), 1.3f});
    return;
  }
  diagram.lines.push_back({start, end, palette::sight().faded(0.85f), 1.3f});
  if (std::isfinite(depth_m)) diagram.dots.push_back({end, palette::sight(), 0, 3});
}

/// A ray along the bearing, in a wedge as wide as its error, with ripples closing on the ears.
void draw_bearing(const Heard& heard, const Ink& ink, float age_s, Diagram& diagram) {
  const Quat aim = look_along(heard.direction);
  const auto at = [&](float off_rad, float away_m) -> Vec3 {
    return heard.ears + aim * heading(off_rad) * away_m;
  };
  const float spread_rad = std::clamp(heard.sigma_rad, radians(4), radians(45));
  diagram.lines.push_back({at(0, 0.15f), at(0, ray_m), ink, 2});
  diagram.veils.push_back({{at(0, 0.1f), at(-spread_rad, ray_m), at(spread_rad, ray_m)},
                           {ink.faded(0.7f), ink.faded(0.1f), ink.faded(0.1f)}});
  for (const float ripple : {0.0f, 1.0f, 2.0f}) {
    const float away_m = ray_m * (1 - std::fmod(ripple + 1.5f * age_s, 3.0f) / 4);
    for (const float from : {-2.0f, -1.0f, 0.0f, 1.0f}) {
      diagram.lines.push_back(
          {at(spread_rad * from / 2, away_m), at(spread_rad * (from + 1) / 2, away_m), ink, 2});
    }
  }
}

void draw_hand_sensors(const Subject& subject, Side side, Diagram& diagram) {
  const FeltHand& hand = subject.belief.self().hands[side];
  const HandSensors sensors = HandRig{&subject.self.person->skeleton, side}.sensors(
      subject.self.pose[joint(side, Limb::hand)], hand.shape);
  // From afar, those that feel nothing would be a mere smudge.
  const float away_m = (sensors.back().centre - diagram.reader.head.position).norm();
  const float size_pt = sensors.back().radius_m / (away_m * diagram.reader.point_tan);
  const Ink idle = palette::touch().faded(0.55f * smoothstep(9, 13, size_pt));
  for (const Sphere& sensor : sensors) {
    if (idle.opacity > 0) diagram.dots.push_back({sensor.centre, idle, sensor.radius_m, 0, 1});
  }
  for (const SensorContact& contact : hand.touches) {
    const Sphere& sensor = sensors.at(contact.sensor);
    diagram.dots.push_back({sensor.centre, palette::touch().faded(0.9f), sensor.radius_m, 2.5f});
  }
}

}  // namespace

void draw_sight(const Subject& subject, Diagram& diagram) {
  const Glance& glance = subject.glance;
  if (glance.wide.ids.empty() || diagram.reader.person == subject.self.person->id) return;
  draw_gaze(glance.fovea.ids.empty() ? glance.wide : glance.fovea, diagram);

  const View& flank = glance.flanks[left];
  const float half_rad = half_width_rad(glance.wide.camera) +
                         (flank.ids.empty() ? 0 : 2 * half_width_rad(flank.camera));
  const float yaw_rad = yaw_of(glance.wide.camera.world_from_eye.rotation * forward());
  const Vec3 feet = subject.self.ground.position + up() * 0.03f;
  draw_fan(diagram, feet, yaw_rad, half_rad, palette::sight().faded(subject.inside ? 0.25f : 0.5f));
  for (const float edge_rad : {yaw_rad - half_rad, yaw_rad + half_rad}) {
    draw_fading_line(diagram, {feet, feet + heading(edge_rad) * fan_reach_m, palette::sight()});
  }
}

void draw_hearing(const Subject& subject, Diagram& diagram) {
  std::set<std::string_view> named;
  for (const Heard& heard :
       subject.belief.sounds() | std::views::reverse | std::views::take(most_sounds)) {
    const float age_s = subject.seconds_since(heard.tick);
    if (age_s > sound_shows_s) break;
    const bool is_latest = named.insert(heard.what).second;
    const Ink ink = palette::sound().faded(smoothstep(sound_shows_s, sound_shows_s / 3, age_s));
    const Vec3 tip = heard.ears + heard.direction * ray_m;
    if (is_latest) {
      draw_bearing(heard, ink, age_s, diagram);
      diagram.labels.push_back({tip, fmt::format("heard {}", heard.what),
                                fmt::format("{:.0f} dB", heard.level_db), ink});
    } else {
      diagram.lines.push_back({mix(heard.ears, tip, 0.4f), tip, ink.faded(0.45f), 1.3f});
    }
  }
}

void draw_touch(const Subject& subject, Mannequins& mannequins, Diagram& diagram) {
  for (const Side side : sides) draw_hand_sensors(subject, side, diagram);
  for (const Touched& touched : subject.belief.touches()) {
    const float age_s = subject.seconds_since(touched.tick);
    if (age_s > touch_shows_s) continue;
    const Ink ink = palette::touch().faded(smoothstep(touch_shows_s, touch_shows_s / 2, age_s));
    diagram.ghosts.push_back(
        mannequins.posed(*subject.self.person, subject.self.pose, ink.faded(0.6f), touched.part));
    diagram.dots.push_back({touched.position, ink, 0.02f + 0.05f * age_s, 4, 2});
    diagram.labels.push_back({touched.position, fmt::format("felt {}", touched.name),
                              name_of(touched.part), ink, 0.05f});
  }
}

}  // namespace umwelt
