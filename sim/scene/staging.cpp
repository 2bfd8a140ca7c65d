#include "sim/scene/staging.hpp"

#include "sim/scene/timeline.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_lamps = 8;

RecordSetup read_record(const Field& field) {
  field.allow({"rate", "joints"});
  const RecordSetup usual;
  return {field.number_or("rate", usual.rate_hz, {0.1f, ticks_per_second}),
          field.boolean_or("joints", usual.joints)};
}

/// `colour` times `brightness`. What is not given is as in `usual`.
Vec3 read_glow(const Field& field, const Vec3& usual) {
  const Field* colour = field.find("colour");
  return (colour != nullptr ? colour->colour() : Vec3(usual / usual.maxCoeff())) *
         field.number_or("brightness", usual.maxCoeff(), {0, 100});
}

Lighting read_light(const Field& field) {
  field.allow({"sun", "ambient", "sky", "lamps"});
  Lighting light;
  if (const Field* sun = field.find("sun")) {
    sun->allow({"from", "colour", "brightness", "size"});
    if (const Field* size = sun->find("size")) light.sun_size_rad = radians(size->number({0, 60}));
    light.sun = read_glow(*sun, light.sun);
    if (const Field* from = sun->find("from")) {
      if (from->triple().norm() < 1e-6f)
        from->fail("`from` is a direction, so it cannot be all zero");
      light.toward_sun = from->triple().normalized();
    }
  }
  if (const Field* ambient = field.find("ambient")) {
    ambient->allow({"colour", "brightness"});
    light.ambient = read_glow(*ambient, light.ambient);
  }
  if (const Field* sky = field.find("sky")) light.sky = sky->colour();
  for (const Field& lamp : field.items_of("lamps", most_lamps)) {
    lamp.allow({"at", "colour", "brightness"});
    light.lamps.push_back({lamp["at"].triple(), read_glow(lamp, Lamp{}.colour)});
  }
  return light;
}

CameraSetup read_camera(const Field& field) {
  field.allow({"at", "facing", "fov"});
  const Vec3 at = field["at"].triple();
  CameraSetup camera{{at, look_along(field["facing"].triple() - at)}};
  if (const Field* fov = field.find("fov"))
    camera.vertical_fov_rad = radians(fov->number({1, 150}));
  return camera;
}

}  // namespace

void read_staging(const Field& root, const Roster& roster, Scene& scene) {
  read_timeline(root, roster, scene);
  if (const Field* field = root.find("record")) scene.record = read_record(*field);
  if (const Field* field = root.find("light")) scene.lighting = read_light(*field);
  if (const Field* field = root.find("camera")) scene.camera = read_camera(*field);
}

}  // namespace umwelt
