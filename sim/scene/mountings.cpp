#include "sim/scene/mountings.hpp"

#include <fmt/format.h>

#include "assets/text.hpp"

namespace umwelt {
namespace {

constexpr float usual_swing_deg = 100;
constexpr float widest_swing_deg = 175;
constexpr float longest_slide_m = 100;
constexpr float usual_press_m = 0.004f;
constexpr float button_returns_in_s = 0.05f;
constexpr float usual_mover_mps = 0.5f;
constexpr std::size_t most_waypoints = 200;

/// Its keys, of which `true` has none.
Field settings_of(const Field& mount, const std::vector<std::string_view>& keys) {
  if (parse_boolean(mount.scalar) == true) return {Field::Kind::map, mount.origin, mount.key};
  if (mount.kind == Field::Kind::scalar || mount.kind == Field::Kind::list)
    mount.fail_expecting(fmt::format("`true`, or have keys such as `{}`", keys.front()));
  mount.allow(keys);
  return mount;
}

Vec3 read_axis(const Field& settings, const Vec3& usual) {
  const Field* axis = settings.find("axis");
  if (axis == nullptr) return usual;
  if (axis->kind == Field::Kind::scalar)
    return Vec3::Unit(static_cast<int>(axis->choice({"x", "y", "z"})));
  if (axis->triple().norm() < 1e-4f) axis->fail("`axis` has no direction");
  return axis->triple().normalized();
}

/// Reads `range`, `open` and `spring`. `range` is in the file's units, each of which is `unit`.
void read_travel(const Field& settings, Vec2 range, float most, float unit, Mounting& mounting) {
  if (const Field* written = settings.find("range")) {
    if (written->kind == Field::Kind::list) {
      range = written->pair({-most, most});
    } else {
      const float end = written->number({-most, most});
      range = {std::min(end, 0.0f), std::max(end, 0.0f)};
    }
    if (range.x() > 0 || range.y() < 0)
      written->fail("`range` must run from 0 or less to 0 or more, since 0 is shut");
  }
  mounting.low = range.x() * unit;
  mounting.high = range.y() * unit;
  mounting.start = settings.number_or("open", 0, {range.x(), range.y()}) * unit;
  mounting.shuts_in_s = settings.number_or("spring", 0, {0.5f, 600});
}

/// Along one edge of the thing's front, which faces +Z.
Freedom hinge_along(const Field& edge, const Box& bounds) {
  const std::size_t which = edge.choice({"left", "right", "bottom", "top"});
  const int across = which < 2 ? 0 : 1;
  Vec3 at = bounds.center();
  at[across] = (which % 2 == 0 ? bounds.min() : bounds.max())[across];
  return {Freedom::Type::hinge, at, Vec3::Unit(1 - across)};
}

Mounting read_hinge(const Field& mount, const Box& bounds) {
  Mounting mounting{{.at = {bounds.min().x(), bounds.center().y(), bounds.center().z()}}};
  const bool is_edge = mount.kind == Field::Kind::scalar && parse_boolean(mount.scalar) != true;
  const Field settings = is_edge ? Field{Field::Kind::map}
                                 : settings_of(mount, {"at", "axis", "range", "open", "spring"});
  const Field* at = is_edge ? &mount : settings.find("at");
  if (at != nullptr && at->kind == Field::Kind::scalar) {
    mounting.freedom = hinge_along(*at, bounds);
  } else if (at != nullptr) {
    mounting.freedom.at = at->triple();
  }
  mounting.freedom.axis = read_axis(settings, mounting.freedom.axis);
  read_travel(settings, {-usual_swing_deg, usual_swing_deg}, widest_swing_deg, radians(1),
              mounting);
  return mounting;
}

Mounting read_slider(const Field& mount, const Box& bounds) {
  const Field settings = settings_of(mount, {"range", "axis", "open", "spring"});
  const Vec3 axis = read_axis(settings, Vec3::UnitX());
  Mounting mounting{{.type = Freedom::Type::slider, .axis = axis}};
  read_travel(settings, {0, bounds.sizes().dot(axis.cwiseAbs())}, longest_slide_m, 1, mounting);
  return mounting;
}

/// It gives either way, so a scene need not say which of its faces is out of the wall.
Mounting read_button(const Field& mount, const Thing& form) {
  const Field settings = settings_of(mount, {"travel", "axis"});
  const Vec3 size = form.shape->bounds().sizes();
  int thinnest = size.x() < size.z() ? 0 : 2;
  if (size.y() < size[thinnest] || form.solid == Solid::cylinder) thinnest = 1;
  const float travel_m = settings.number_or("travel", usual_press_m, {0.002f, 0.03f});
  return {
      .freedom = {.type = Freedom::Type::button, .axis = read_axis(settings, Vec3::Unit(thinnest))},
      .low = -travel_m,
      .high = travel_m,
      .shuts_in_s = button_returns_in_s};
}

Mounting read_mover(const Field& mount) {
  if (mount.kind != Field::Kind::map) mount.fail_expecting("written like `{to: [x, y, z]}`");
  mount.allow({"to", "path", "seconds", "pause", "loop"});
  Round round{.seconds = mount.number_or("seconds", 0, {0.1f, 86'400}),
              .pause_s = mount.number_or("pause", 0, {0, 86'400}),
              .loops = mount.boolean_or("loop", false)};
  if (const Field& way = mount.one_of({"to", "path"}); way.key == "to") {
    round.path.push_back(way.triple());
  } else {
    for (const Field& point : way.items(most_waypoints)) round.path.push_back(point.triple());
    if (round.path.empty()) way.fail("`path` needs at least one point");
  }
  return {.freedom = {Freedom::Type::mover}, .round = std::move(round)};
}

}  // namespace

const Field* mount_of(const Field& entry) {
  const Field* found = nullptr;
  for (const char* key : {"hinge", "slider", "button", "mover", "bounce", "soft"}) {
    const Field* field = entry.find(key);
    if (field == nullptr || parse_boolean(field->scalar) == false) continue;
    if (found != nullptr)
      field->fail(fmt::format("a thing with `{}` cannot have `{}` too", found->key, key));
    if (field->key != "bounce" && field->key != "soft") found = field;
  }
  return found;
}

Mounting read_mounting(const Field& mount, const Thing& form) {
  if (mount.key == "hinge") return read_hinge(mount, form.shape->bounds());
  if (mount.key == "slider") return read_slider(mount, form.shape->bounds());
  return mount.key == "button" ? read_button(mount, form) : read_mover(mount);
}

void fasten(Mounting& mounting, Transform& pose) {
  mounting.shut = pose;
  pose = mounting.pose_at(mounting.start);
  if (mounting.freedom.type != Freedom::Type::mover) return;
  Round& round = mounting.round;
  round.path.insert(round.path.begin(), pose.position);
  if (round.loops) round.path.push_back(pose.position);
  if (round.seconds == 0) round.seconds = std::max(round.length_m() / usual_mover_mps, 1.0f);
}

float usual_mass_kg(const Mounting& mounting, const Thing& form) {
  if (mounting.freedom.type == Freedom::Type::button) return 0.02f;
  constexpr float panel_kgpm2 = 10;  // An inside door's.
  const Vec3 size = form.shape->bounds().sizes();
  const float breadth_m = size.sum() - size.maxCoeff() - size.minCoeff();
  return std::clamp(panel_kgpm2 * size.maxCoeff() * breadth_m, 0.1f, 200.0f);
}

}  // namespace umwelt
