#include <fmt/format.h>

#include <ranges>

#include "body/figure/skin_cache.hpp"
#include "render/offscreen_context.hpp"
#include "render/skinner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenario.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

struct Posed {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
};

Posed read_back(const PlacedPerson& person, const Skin& skin) {
  GLint buffer = 0;
  GLint stride = 0;
  person.skin->pose(person.skin->mesh_for(0));
  glBindVertexArray(person.skin->layout().name());
  glGetVertexAttribiv(0, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &buffer);
  glGetIntegeri_v(GL_VERTEX_BINDING_STRIDE, 0, &stride);
  const std::size_t floats = stride / sizeof(float);
  std::vector<float> posed(floats * skin.vertices.size());
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  glGetNamedBufferSubData(buffer, 0, static_cast<GLsizeiptr>(posed.size() * sizeof(float)),
                          posed.data());
  Posed vertices;
  for (std::size_t i = 0; i < posed.size(); i += floats) {
    vertices.positions.emplace_back(&posed[i]);
    vertices.normals.push_back(Vec3(&posed[i + 3]).normalized());
  }
  return vertices;
}

/// Watches the legs and the cloth round them.
class Fitting {
 public:
  explicit Fitting(const Appearance& appearance) : skin_(cached_skin(appearance)) {
    Mesh at_rest;
    for (const SkinVertex& vertex : skin_.vertices) at_rest.positions.push_back(vertex.position);
    for (const Triangle& triangle : skin_.levels[0]) {
      const SkinVertex& corner = skin_.vertices[triangle[0]];
      const float y = corner.position.y();
      if (corner.finish == Finish::cloth && y > 0.4f && y < 1.1f) cloth_.push_back(triangle);
    }
    at_rest.triangles = cloth_;
    const Shape clothes(at_rest);
    const float hem_y = std::ranges::min(cloth_ | std::views::transform([&](const Triangle& t) {
                                           return at_rest.positions[t[0]].y();
                                         }));
    for (std::size_t i = 0; i < skin_.vertices.size(); ++i) {
      const SkinVertex& v = skin_.vertices[i];
      const bool under_clothes = v.position.y() > hem_y + 0.03f && v.position.y() < 0.9f &&
                                 clothes.cast(v.position, v.normal, 0.2f);
      if (v.finish == Finish::skin && std::abs(v.position.x()) < 0.2f && under_clothes)
        covered_.push_back(i);
    }
  }

  void see(const PersonState& person, Tick tick) {
    const Posed posed = read_back(skinner_.place(person, {}, tick, workshop_), skin_);
    const Shape clothes({posed.positions, cloth_});
    for (const std::size_t i : covered_) {
      // Skin is through the cloth if that lies just beneath it, and none above.
      const auto beneath = clothes.cast(posed.positions[i], -posed.normals[i], 0.03f);
      if (beneath && !clothes.cast(posed.positions[i], posed.normals[i], 0.2f)) {
        through_m = std::max(through_m, beneath->distance_m);
      }
    }
    for (const Side side : sides) {
      const auto at = [&](Limb limb) { return person.pose[joint(side, limb)].position; };
      for (const Triangle& triangle : cloth_) {
        const Vec3& point = posed.positions[triangle[0]];
        const auto from = [&](Limb a, Limb b) {
          return (closest_on_segment(at(a), at(b), point) - point).norm();
        };
        // What is pinched between calf and thigh is out of sight.
        if (from(Limb::upper_leg, Limb::lower_leg) < 0.085f) continue;
        in_calf_m = std::max(in_calf_m, 0.05f - from(Limb::lower_leg, Limb::foot));
      }
    }
  }

  [[nodiscard]] std::size_t covered_count() const { return covered_.size(); }

  float through_m = 0;  ///< The farthest that covered skin has come out through cloth.
  float in_calf_m = 0;  ///< The deepest that cloth has cut into a calf.

 private:
  OffscreenContext context_;
  Workshop workshop_;
  Skinner skinner_;
  Skin skin_;
  std::vector<Triangle> cloth_;
  std::vector<std::size_t> covered_;
};

}  // namespace

TEST_CASE("Legs stay inside a skirt as she squats, strides, runs and steps up") {
  const std::string build = GENERATE("average", "heavy");
  const std::string doing =
      GENERATE("do: [fetch: {what: ball, to: step}]", "style: brisk, do: [walk_to: [4, 0, 1]]",
               "walk_speed: 3.5, do: [walk_to: [8, 0, 1]]", "do: [walk_to: [-2.4, 0.2, 0]]");
  CAPTURE(build, doing);
  Scenario run(fmt::format(R"(
floor: [20, 20]
things:
  - {{name: ball, sphere: 0.035, mass: 0.06, at: [0, 0.035, -0.8]}}
  - {{name: step, box: [2, 0.2, 2], at: [-2, 0.1, 0]}}
actors:
  - {{name: ada, knows: all, build: {}, clothes: {{top: jumper, bottom: skirt}}, {}}})",
                           build, doing));
  Fitting fitting(run.world().people[0].person->appearance);
  REQUIRE(fitting.covered_count() > 100);
  for (int sample = 0; sample < 28; ++sample) {
    run.run_for(0.12);
    fitting.see(run.world().people[0], run.world().tick);
  }
  CHECK(fitting.through_m < 0.003f);
  CHECK(fitting.in_calf_m < 0.005f);
}
