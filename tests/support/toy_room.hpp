#pragma once
#include <fmt/format.h>
#include <yaml-cpp/binary.h>

#include "core/mesh.hpp"

// A made-up room, 4 by 5 by 2.5 m with its floor at y = 0.3, as a scanner and a Quest would give
// it.
namespace umwelt::test {

constexpr float toy_floor_y = 0.3f;

/// Its faces in squares of about 10 cm, and unwelded.
inline void add_scanned_box(Mesh& mesh, const Vec3& low, const Vec3& high) {
  const Vec3 size = high - low;
  for (int face = 0; face < 6; ++face) {
    const int u = (face + 1) % 3;
    const int v = (face + 2) % 3;
    const int columns = 1 + static_cast<int>(size[u] / 0.1f);
    const int rows = 1 + static_cast<int>(size[v] / 0.1f);
    const Vec3 along = Vec3::Unit(u) * (size[u] / static_cast<float>(columns));
    const Vec3 across = Vec3::Unit(v) * (size[v] / static_cast<float>(rows));
    const Vec3 origin =
        low + up() * toy_floor_y + Vec3::Unit(face % 3) * (face < 3 ? 0 : size[face % 3]);
    for (int i = 0; i < columns * rows; ++i) {
      const auto [row, column] = std::div(i, columns);
      const Vec3 corner =
          origin + along * static_cast<float>(column) + across * static_cast<float>(row);
      append(mesh, {{corner, corner + along, corner + along + across, corner + across},
                    {{0, 1, 2}, {0, 2, 3}}});
    }
  }
}

/// A table 0.75 m high round (-1, -1.5), and a couch round (0.6, 1.6).
inline Mesh toy_scan() {
  Mesh mesh;
  add_scanned_box(mesh, {-2, 0, -2.5f}, {2, 2.5f, 2.5f});
  add_scanned_box(mesh, {-1.6f, 0.71f, -1.9f}, {-0.4f, 0.75f, -1.1f});
  add_scanned_box(mesh, {-1.05f, 0, -1.55f}, {-0.95f, 0.71f, -1.45f});
  add_scanned_box(mesh, {-0.3f, 0, 1.2f}, {1.5f, 0.45f, 1.8f});
  add_scanned_box(mesh, {-0.3f, 0, 1.8f}, {1.5f, 0.85f, 2});
  return mesh;
}

inline std::string to_obj(const Mesh& mesh) {
  std::string text;
  for (const Vec3& p : mesh.positions) text += fmt::format("v {} {} {}\n", p.x(), p.y(), p.z());
  for (const auto& [a, b, c] : mesh.triangles)
    text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
  return text;
}

/// Only the table is labelled.
inline std::string toy_capture() {
  const auto entity = [](std::string_view label, const Vec3& at, const Quat& turn,
                         const std::string& form) {
    return fmt::format(
        R"({{"semanticLabel_META": "{}", "locatable_META": {{"position": {{"x": {}, "y": {}, "z": {}}},
"orientation": {{"x": {}, "y": {}, "z": {}, "w": {}}}}}, {}}})",
        label, at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), form);
  };
  const auto rectangle = [](float width, float height) {
    return fmt::format(
        R"("bounded2D_META": {{"offset": {{"x": {}, "y": {}}}, "extent": {{"width": {}, "height": {}}}}})",
        -width / 2, -height / 2, width, height);
  };
  const auto base64 = [](const auto& items) {
    return YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(items.data()),
                              std::span(items).size_bytes());
  };
  const Quat z_up = about_x(-pi / 2);
  std::string text = R"({"type": "scene", "version": 1, "spatialEntities": [)";
  text += entity("FLOOR", up() * toy_floor_y, about_x(pi), rectangle(4, 5)) + ",\n";
  text += entity("CEILING", up() * (toy_floor_y + 2.5f), Quat::Identity(), rectangle(4, 5)) + ",\n";
  for (const int wall : {0, 2, 1, 3}) {
    const float yaw_rad = static_cast<float>(wall) * pi / 2;
    const Vec3 middle =
        heading(yaw_rad) * (wall % 2 == 0 ? 2.5f : 2) + up() * (toy_floor_y + 1.25f);
    text += entity("WALL_FACE", middle, about_y(yaw_rad) * z_up,
                   rectangle(wall % 2 == 0 ? 4 : 5, 2.5f)) +
            ",\n";
  }
  text += entity("TABLE", {-1, toy_floor_y + 0.75f, -1.5f}, z_up,
                 R"("bounded3D_META": {"offset": {"x": -0.6, "y": -0.4, "z": -0.75},
"extent": {"width": 1.2, "height": 0.8, "depth": 0.75}})") +
          ",\n";
  const Mesh scan = toy_scan();
  return text +
         entity("GLOBAL_MESH", Vec3::Zero(), Quat::Identity(),
                fmt::format(R"("triangleMesh_META": {{"vertices": "{}", "indices": "{}"}})",
                            base64(scan.positions), base64(scan.triangles))) +
         "]}";
}

}  // namespace umwelt::test
