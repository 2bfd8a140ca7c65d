#include "assets/props/prop.hpp"

#include "assets/embedded.hpp"
#include "assets/model_file.hpp"
#include "assets/primitives.hpp"
#include "assets/yaml.hpp"
#include "tests/support/refusal.hpp"

namespace umwelt::test {
namespace {

/// Positive if it faces outward.
float volume_of(const Mesh& mesh) {
  float volume = 0;
  for (const auto& [a, b, c] : mesh.triangles)
    volume += mesh.positions[a].dot(mesh.positions[b].cross(mesh.positions[c])) / 6;
  return volume;
}

Model made_of(const std::string& parts) {
  return make_prop(parse_yaml("materials: {a: {colour: [1, 0, 0]}, b: {colour: [0, 1, 0], pattern: "
                              "wood}}\nparts: [" +
                                  parts + "]",
                              "p.yaml"))
      .model;
}

/// Whether each vertex has all that it should, and normals point the way that triangles face.
bool is_sound(const ModelPart& part) {
  const std::vector<Vec3>& positions = part.mesh.positions;
  if (part.normals.size() != positions.size()) return false;
  if (part.material.texture != nullptr && part.uvs.size() != positions.size()) return false;
  return std::ranges::all_of(part.mesh.triangles, [&](const Triangle& t) {
    const Vec3 face = (positions[t[1]] - positions[t[0]]).cross(positions[t[2]] - positions[t[0]]);
    return std::abs(part.normals[t[0]].norm() - 1) < 1e-3f && face.dot(part.normals[t[0]]) > -1e-9f;
  });
}

}  // namespace

TEST_CASE("Primitives have their volumes, face outward and fill their bounds") {
  CHECK(volume_of(box_mesh({1, 2, 3})) == Approx(6));
  CHECK(volume_of(sphere_mesh(1)) == Approx(4 * pi / 3).epsilon(0.02));
  CHECK(volume_of(cylinder_mesh(1, 2)) == Approx(2 * pi).epsilon(0.01));
  CHECK(volume_of(capsule_mesh({1, 2, 3}, 0.1f, {1, 1, 3}, 0.1f)) == Approx(0.0356).epsilon(0.15));
  CHECK(bounds_of(sphere_mesh(1)).sizes().isApprox(Vec3(2, 2, 2)));
  CHECK(box_model({1, 2, 3}).parts[0].normals.size() == 24);
  const ModelPart ball = sphere_model(1).parts[0];
  for (std::size_t i = 0; i < ball.normals.size(); ++i)
    REQUIRE(ball.normals[i].dot(ball.mesh.positions[i]) > 0.995f);
}

TEST_CASE("Each shape of a prop has the volume that it should") {
  const auto volume = [](const std::string& shape) {
    const Model model = made_of("{material: b, " + shape + "}");
    CHECK(is_sound(model.parts[0]));
    return volume_of(mesh_of(model));
  };
  CHECK(volume("box: [1, 2, 3]") == Approx(6));
  CHECK(volume("box: [1, 1, 1], round: 0.2") ==
        Approx(0.216 + 0.432 + 0.2262 + 0.0335).epsilon(0.01));
  CHECK(volume("cushion: [1, 1, 0.2], puff: 0.5") == Approx(0.15).epsilon(0.15));
  CHECK(volume("sphere: 1, sides: 64") == Approx(4 * pi / 3).epsilon(0.01));
  CHECK(volume("lathe: [[0, 0], [1, 0], [0, 3]], sides: 64") == Approx(pi).epsilon(0.01));
  CHECK(volume("tube: [[0, 0, 0], [2, 0, 0]], radius: 0.5, sides: 64, flatten: 0.5") ==
        Approx(pi / 4).epsilon(0.01));
  CHECK(volume("plate: [[0, 0], [2, 0], [0, 1]], thickness: 0.1") == Approx(0.1));
  CHECK(volume("box: [1, 1, 1], at: [1, 0, 2], mirror: [x, z]") == Approx(4));
}

TEST_CASE("Copies step and turn in their group's frame, and take materials by turns") {
  const Model model = made_of(
      "{at: [0, 5, 0], group: [{box: [1, 1, 1], at: [2, 0, 0], material: [a, b], copies: {count: "
      "2, step: [0, 1, 0], turn: [0, 90, 0]}}]}");
  REQUIRE(model.parts.size() == 2);
  CHECK(bounds_of(model.parts[0].mesh).center().isApprox(Vec3(2, 5, 0)));
  CHECK(bounds_of(model.parts[1].mesh).center().isApprox(Vec3(0, 6, -2)));
}

TEST_CASE("A prop that is wrong is refused with its line") {
  check_refused([] { return made_of("{box: [1, 1, 1], material: c}"); },
                "p.yaml:2: no material is named `c`");
  check_refused([] { return made_of("{box: [1, 1, 1]}"); }, "`material` is missing");
  check_refused([] { return made_of("{box: [1, 1, 1], sphere: 1}"); }, "cannot go with");
  check_refused([] { return made_of("{tube: [[0, 0, 0]], radius: 1, material: a}"); },
                "at least 2 points");
  check_refused([] { return made_of("{lathe: [[0, 0], [0, 1]], material: a}"); }, "no surface");
  check_refused(
      [] {
        return made_of(
            "{copies: {count: 1000}, group: [{sphere: 1, material: a, copies: {count: 1000}}]}");
      },
      "over the limit");
}

TEST_CASE("Every shipped prop is sound") {
  REQUIRE(embedded_stems("props/").size() > 15);
  for (const std::string_view name : embedded_stems("props/")) {
    CAPTURE(name);
    CHECK(std::ranges::all_of(shipped_prop(parse_yaml(name, "name")).model.parts, is_sound));
  }
}

}  // namespace umwelt::test
