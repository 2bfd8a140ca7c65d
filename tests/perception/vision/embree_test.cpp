// Debian 12 has Embree 3; Debian 13 and Ubuntu 24.04 have Embree 4.
#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <fmt/format.h>

#include <cstring>
#include <map>
#include <utility>

#include "assets/model_file.hpp"
#include "core/random.hpp"
#include "tests/perception/stage.hpp"
#include "tests/support/test_data.hpp"

namespace umwelt::test {
namespace {

/// The same meshes in a ray tracer that shares no code with ours.
class Oracle {
 public:
  explicit Oracle(const Stage& stage)
      : device_(rtcNewDevice("threads=1")), scene_(rtcNewScene(device_)) {
    rtcSetSceneFlags(scene_, RTC_SCENE_FLAG_ROBUST);
    for (const Drawable& drawable : stage.drawables) add(stage.meshes[drawable.id - 1], drawable);
    rtcCommitScene(scene_);
  }
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  ~Oracle() {
    rtcReleaseScene(scene_);
    rtcReleaseDevice(device_);
  }

  /// The id and depth behind a pixel.
  [[nodiscard]] std::pair<SurfaceId, float> trace(const EyeCamera& camera, int column,
                                                  int row) const {
    const Vec3& from = camera.world_from_eye.position;
    const Vec3 along = camera.world_from_eye.rotation * camera.ray(column, row);
    RTCRayHit query{};
    query.ray = {from.x(),  from.y(), from.z(),       eye_near_m, along.x(), along.y(),
                 along.z(), 0,        camera.range_m, ~0U,        0,         0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene_, &query);
#else
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene_, &context, &query);
#endif
    return {query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? 0 : query.hit.geomID, query.ray.tfar};
  }

 private:
  void add(const Mesh& mesh, const Drawable& drawable) {
    RTCGeometry geometry = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE);
    auto* const positions = static_cast<Vec3*>(
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                sizeof(Vec3), mesh.positions.size()));
    std::ranges::transform(mesh.positions, positions,
                           [&](const Vec3& p) { return drawable.world_from_mesh * p; });
    std::memcpy(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                        sizeof(Triangle), mesh.triangles.size()),
                mesh.triangles.data(), mesh.triangles.size() * sizeof(Triangle));
    rtcCommitGeometry(geometry);
    rtcAttachGeometryByID(scene_, geometry, drawable.id);
    rtcReleaseGeometry(geometry);
  }

  RTCDevice device_;
  RTCScene scene_;
};

struct Agreement {
  double ids = 0;     ///< The share of pixels with equal ids.
  double depths = 0;  ///< And with depths within a millimetre.
  double filled = 0;  ///< And that show anything.
};

/// Over wide and narrow views, by turns, from places in `room`.
Agreement compare(Stage& stage, const Box& room, int views) {
  const Oracle oracle(stage);
  Random random(1);
  Agreement count;
  double pixels = 0;
  for (int i = 0; i < views; ++i) {
    const Vec3 from = room.min() + room.sizes().cwiseProduct(
                                       Vec3{random.uniform(), random.uniform(), random.uniform()});
    const Vec3 toward =
        from + heading(random.uniform(-pi, pi)) + up() * random.uniform(-0.7f, 0.2f);
    const View view =
        stage.look(i % 2 == 0 ? eye_at(from, toward) : eye_at(from, toward, 64, 64, 16));
    for (int pixel = 0; std::cmp_less(pixel, view.ids.size()); ++pixel, ++pixels) {
      const auto [id, depth_m] =
          oracle.trace(view.camera, pixel % view.camera.width, pixel / view.camera.width);
      count.ids += id == view.ids[pixel] ? 1 : 0;
      count.depths += (id == 0 ? std::isinf(view.depth_m[pixel])
                               : std::abs(depth_m - view.depth_m[pixel]) < 1e-3f)
                          ? 1
                          : 0;
      count.filled += id != 0 ? 1 : 0;
    }
  }
  return {count.ids / pixels, count.depths / pixels, count.filled / pixels};
}

}  // namespace

TEST_CASE("Among scattered shapes, the eye sees what Embree does") {
  Random random(5);
  Stage stage;
  stage.add_floor();
  for (int i = 0; i < 150; ++i) {
    const float size = random.uniform(0.05f, 1.2f);
    stage.add(i % 2 == 0 ? box_mesh({size, 2, 0.03f}) : sphere_mesh(size / 2),
              {Vec3{random.uniform(-6, 6), random.uniform(0, 2), random.uniform(-6, 6)},
               from_rotation_vector(random.normal_vector())});
  }
  const Agreement agreement = compare(stage, {Vec3(-5, 0.1f, -5), Vec3(5, 2, 5)}, 60);
  CHECK(agreement.filled > 0.7);
  CHECK(agreement.ids > 0.9999);
  CHECK(agreement.depths > 0.9999);
}

TEST_CASE("In a furnished house, the eye sees what Embree does", "[data]") {
  const auto file = data_file("places/scenes/small_house.glb");
  if (!file) return;
  std::map<std::string, Mesh> nodes;
  for (const ModelPart& part : read_model(*file).model.parts) append(nodes[part.node], part.mesh);
  Stage stage;
  for (const auto& [name, mesh] : nodes) stage.add(mesh);

  const Agreement agreement = compare(stage, {Vec3(-9, 1, -5), Vec3(9, 1.8f, 5)}, 200);
  fmt::print(
      "small_house.glb against Embree: {:.4f} % of ids equal, {:.4f} % of depths within 1 mm\n",
      agreement.ids * 100, agreement.depths * 100);
  CHECK(agreement.filled > 0.8);
  CHECK(agreement.ids > 0.9999);
  CHECK(agreement.depths > 0.9999);
}

}  // namespace umwelt::test
