// Debian 12 has Embree 3; Debian 13 and Ubuntu 24.04 have Embree 4.
#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <memory>

#include "bench/speed/our_eyes.hpp"

namespace umwelt::bench {
namespace {

using DevicePtr = std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)>;
using ScenePtr = std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)>;

/// One moment, in a tree of the highest quality. Things are in it directly, people as instances.
class Tracer {
 public:
  Tracer(const Pieces& pieces, std::span<const Transform> poses) : pieces_(pieces) {
    for (unsigned i = 0; i < pieces.all.size(); ++i) {
      const Mesh& mesh = pieces.all[i].mesh;
      attach(scene_, i < pieces.things ? triangles(mesh, poses[i]) : instance(mesh, poses[i]), i);
    }
    rtcCommitScene(scene_.get());
  }

  /// Traces squares of 16 by 16 pixels, as packets of `Lanes` rays that are 4 pixels wide.
  template <class Packet, int Lanes, class Trace>
  void render(const EyeCamera& camera, View& out, Trace trace) const {
    out.ids.resize(static_cast<std::size_t>(camera.width) * camera.height);
    out.depth_m.resize(out.ids.size());
    const Eigen::Matrix3f rotation = camera.world_from_eye.rotation.toRotationMatrix();
    const Fan fan{rotation * camera.ray(0, 0), rotation.col(0) / camera.focal_px,
                  -rotation.col(1) / camera.focal_px};
    std::array<Packet, 256 / Lanes> packets;
    for (int top = 0; top < camera.height; top += 16) {
      for (int left = 0; left < camera.width; left += 16) {
        for (int i = 0; i < 256 / Lanes; ++i) {
          aim<Lanes>(packets[i], camera, fan, left + i % 4 * 4, top + i / 4 * (Lanes / 4));
        }
        trace(scene_.get(), std::span(packets));
        for (int i = 0; i < 256 / Lanes; ++i) {
          read<Lanes>(packets[i], (top + i / 4 * (Lanes / 4)) * camera.width + left + i % 4 * 4,
                      camera.width, out);
        }
      }
    }
  }

 private:
  struct Fan {
    Vec3 first, across, down;
  };

  template <int Lanes, class Packet>
  static void aim(Packet& packet, const EyeCamera& camera, const Fan& fan, int left, int top) {
    auto& ray = packet.ray;
    const Vec3 from = camera.world_from_eye.position;
    const Vec3 across = fan.across, down = fan.down;
    const Vec3 first = fan.first + across * left + down * top;
    const float range_m = camera.range_m;
    for (int i = 0; i < Lanes; ++i) {
      const auto x = static_cast<float>(i & 3), y = static_cast<float>(i >> 2);
      ray.org_x[i] = from.x();
      ray.org_y[i] = from.y();
      ray.org_z[i] = from.z();
      ray.dir_x[i] = first.x() + across.x() * x + down.x() * y;
      ray.dir_y[i] = first.y() + across.y() * x + down.y() * y;
      ray.dir_z[i] = first.z() + across.z() * x + down.z() * y;
      ray.tnear[i] = eye_near_m;
      ray.tfar[i] = range_m;
      ray.time[i] = 0;
      ray.mask[i] = ~0U;
      ray.flags[i] = 0;
      packet.hit.geomID[i] = packet.hit.instID[0][i] = RTC_INVALID_GEOMETRY_ID;
    }
  }

  template <int Lanes, class Packet>
  void read(const Packet& packet, int first_pixel, int width, View& out) const {
    for (int i = 0; i < Lanes; ++i) {
      const unsigned piece = std::min(packet.hit.instID[0][i], packet.hit.geomID[i]);
      const int pixel = first_pixel + i / 4 * width + i % 4;
      out.ids[pixel] = piece == RTC_INVALID_GEOMETRY_ID ? 0 : pieces_.all[piece].id;
      out.depth_m[pixel] = packet.ray.tfar[i];
    }
  }

  [[nodiscard]] ScenePtr new_scene() const {
    ScenePtr scene(rtcNewScene(device_.get()), rtcReleaseScene);
    rtcSetSceneBuildQuality(scene.get(), RTC_BUILD_QUALITY_HIGH);
    return scene;
  }

  static void attach(const ScenePtr& scene, RTCGeometry geometry, unsigned id) {
    rtcCommitGeometry(geometry);
    rtcAttachGeometryByID(scene.get(), geometry, id);
    rtcReleaseGeometry(geometry);
  }

  [[nodiscard]] RTCGeometry triangles(const Mesh& mesh, const Transform& pose) const {
    RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
    auto* const positions = static_cast<Vec3*>(
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                sizeof(Vec3), mesh.positions.size()));
    std::ranges::transform(mesh.positions, positions, [&](const Vec3& p) { return pose * p; });
    std::memcpy(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                        sizeof(Triangle), mesh.triangles.size()),
                mesh.triangles.data(), mesh.triangles.size() * sizeof(Triangle));
    return geometry;
  }

  [[nodiscard]] RTCGeometry instance(const Mesh& mesh, const Transform& pose) const {
    const ScenePtr part = new_scene();
    // Past every piece's number, so that the lesser of a hit's two ids names the piece.
    attach(part, triangles(mesh, {}), static_cast<unsigned>(pieces_.all.size()));
    rtcCommitScene(part.get());
    RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_INSTANCE);
    rtcSetGeometryInstancedScene(geometry, part.get());
    Eigen::Matrix<float, 3, 4> matrix;
    matrix << pose.rotation.toRotationMatrix(), pose.position;
    rtcSetGeometryTransform(geometry, 0, RTC_FORMAT_FLOAT3X4_COLUMN_MAJOR, matrix.data());
    return geometry;
  }

  const Pieces& pieces_;
  DevicePtr device_{rtcNewDevice("threads=1"), rtcReleaseDevice};
  ScenePtr scene_ = new_scene();
};

/// A way to send coherent rays.
struct Mode {
  std::string_view name;
  void (*render)(const Tracer&, const EyeCamera&, View&);
};

#if RTC_VERSION_MAJOR >= 4
RTCIntersectArguments coherent() {
  RTCIntersectArguments arguments{};
  rtcInitIntersectArguments(&arguments);
  arguments.flags = RTC_RAY_QUERY_FLAG_COHERENT;
  return arguments;
}
#else
RTCIntersectContext coherent() {
  RTCIntersectContext context{};
  rtcInitIntersectContext(&context);
  context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
  return context;
}

void in_streams(const Tracer& tracer, const EyeCamera& camera, View& out) {
  tracer.render<RTCRayHit8, 8>(camera, out, [](RTCScene scene, std::span<RTCRayHit8> packets) {
    RTCIntersectContext context = coherent();
    rtcIntersectNM(scene, &context, reinterpret_cast<RTCRayHitN*>(packets.data()), 8,
                   packets.size(), sizeof(RTCRayHit8));
  });
}
#endif

template <class Packet, int Lanes, auto intersect>
void in_packets(const Tracer& tracer, const EyeCamera& camera, View& out) {
  alignas(64) std::array<int, Lanes> valid{};
  valid.fill(-1);
  auto how = coherent();
  tracer.render<Packet, Lanes>(camera, out, [&](RTCScene scene, std::span<Packet> packets) {
#if RTC_VERSION_MAJOR >= 4
    for (Packet& packet : packets) intersect(valid.data(), scene, &packet, &how);
#else
    for (Packet& packet : packets) intersect(valid.data(), scene, &how, &packet);
#endif
  });
}

constexpr std::array modes{
    Mode{"packets of 8", in_packets<RTCRayHit8, 8, rtcIntersect8>},
    Mode{"packets of 16", in_packets<RTCRayHit16, 16, rtcIntersect16>},
#if RTC_VERSION_MAJOR < 4
    Mode{"streams of 256", in_streams},
#endif
};

Row measure(const Place& place) {
  const Pieces pieces(place.moments[0]);
  OurEyes ours;
  IdTally tally;
  std::vector<double> total_ms(1 + modes.size());
  double views = 0;
  for (const Snapshot* world : place.samples()) {
    const std::vector<EyeCamera> cameras = cameras_of(*world);
    const Tracer tracer(pieces, pieces.poses_in(*world));
    std::vector<View> theirs(cameras.size());
    std::vector<std::function<void()>> jobs{[&] { ours.look(*world, cameras); }};
    for (const Mode& mode : modes) {
      jobs.emplace_back([&] {
        for (std::size_t i = 0; i < cameras.size(); ++i) mode.render(tracer, cameras[i], theirs[i]);
      });
    }
    std::ranges::transform(total_ms, best_ms(7, jobs), total_ms.begin(), std::plus());
    tally.add(ours.views, theirs);
    views += static_cast<double>(cameras.size());
  }
  const auto best = std::min_element(total_ms.begin() + 1, total_ms.end());
  double triangles = 0;
  for (const auto& piece : pieces.all)
    triangles += static_cast<double>(piece.mesh.triangles.size());
  return {.ours = total_ms[0] / views,
          .peer = *best / views,
          .peer_name = fmt::format("Embree {}, coherent {}", RTC_VERSION_STRING,
                                   modes[best - total_ms.begin() - 1].name),
          .unit = "ms a view",
          .facts = {tally.fact(), {"triangles", triangles}}};
}

}  // namespace

std::vector<Row> vision_embree() { return in_each_place("vision_embree", measure); }

}  // namespace umwelt::bench
