#include "assets/ply.hpp"

#include <fmt/format.h>

#include <bit>

#include "assets/colour.hpp"
#include "assets/ply_table.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_ply_corners = 255;

/// Of the first property that has one of these names, and is a list or not as asked.
std::optional<std::size_t> column_of(const PlyTable::Element& element,
                                     std::initializer_list<std::string_view> names,
                                     bool is_list = false) {
  for (std::size_t i = 0; i < element.properties.size(); ++i) {
    const PlyTable::Property& property = element.properties[i];
    if (property.count_type.has_value() == is_list && std::ranges::count(names, property.name) > 0)
      return i;
  }
  return std::nullopt;
}

void read_vertices(PlyTable& table, const PlyTable::Element& element, ModelPart& part) {
  const auto x = column_of(element, {"x"});
  const auto y = column_of(element, {"y"});
  const auto z = column_of(element, {"z"});
  const auto red = column_of(element, {"red", "r"});
  const auto green = column_of(element, {"green", "g"});
  const auto blue = column_of(element, {"blue", "b"});
  if (!x || !y || !z) table.fail("a vertex needs the properties x, y and z");
  PlyTable::Row row;
  const auto value = [&](std::size_t column) { return static_cast<float>(row[column][0]); };
  const auto share = [&](std::size_t column) {
    const PlyTable::Type& type = element.properties[column].type;
    return saturate(value(column) / (type.is_real ? 1.0f : type.bytes == 2 ? 65'535.0f : 255.0f));
  };
  for (std::size_t i = 0; i < element.rows; ++i) {
    table.read_row(element, row);
    if (!part.mesh.positions.emplace_back(value(*x), value(*y), value(*z)).allFinite())
      table.fail("a vertex's position is not a finite number");
    if (red && green && blue)
      part.colours.push_back(linear_from_srgb({share(*red), share(*green), share(*blue)}));
  }
  if (!part.colours.empty()) part.material.colour = Vec3::Ones();
}

/// Cuts corners off, one by one, so that a concave face keeps its outline.
void add_polygon(std::vector<std::uint32_t>& corners, Mesh& mesh) {
  const auto at = [&](std::size_t i) -> const Vec3& {
    return mesh.positions[corners[i % corners.size()]];
  };
  Vec3 normal = Vec3::Zero();
  for (std::size_t i = 2; i < corners.size(); ++i)
    normal += (at(i - 1) - at(0)).cross(at(i) - at(0));
  const auto leftward = [&](std::size_t from, std::size_t to, std::size_t point) {
    return (at(to) - at(from)).cross(at(point) - at(from)).dot(normal);
  };
  const auto is_ear = [&](std::size_t i) {
    for (std::size_t other = i + 3; other < i + corners.size(); ++other) {
      if (leftward(i, i + 1, other) >= 0 && leftward(i + 1, i + 2, other) >= 0 &&
          leftward(i + 2, i, other) >= 0)
        return false;
    }
    return leftward(i, i + 1, i + 2) > 0;
  };
  while (corners.size() >= 3) {
    const std::size_t count = corners.size();
    std::size_t i = 0;
    while (count > 3 && i < count && !is_ear(i)) ++i;
    const std::size_t tip = (i + 1) % count;
    mesh.triangles.push_back({corners[i % count], corners[tip], corners[(i + 2) % count]});
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(tip));
  }
}

void check_triangles(const PlyTable& table, std::size_t count) {
  if (count > most_model_triangles)
    table.fail(fmt::format("the model is over the limit of {} triangles", most_model_triangles));
}

void read_faces(PlyTable& table, const PlyTable::Element& element, Mesh& mesh) {
  const auto list = column_of(element, {"vertex_indices", "vertex_index"}, true);
  if (!list) table.fail("a face needs the list vertex_indices");
  PlyTable::Row row;
  std::vector<std::uint32_t> corners;
  for (std::size_t i = 0; i < element.rows; ++i) {
    table.read_row(element, row);
    if (row[*list].size() > most_ply_corners)
      table.fail(fmt::format("a face is over the limit of {} corners", most_ply_corners));
    corners.clear();
    for (const double index : row[*list]) {
      const bool exists = index >= 0 && index < static_cast<double>(mesh.positions.size());
      if (!exists) {
        table.fail(fmt::format("a face names vertex {}, of only {}", index, mesh.positions.size()));
      }
      corners.push_back(static_cast<std::uint32_t>(index));
    }
    add_polygon(corners, mesh);
    check_triangles(table, mesh.triangles.size());
  }
}

template <class Value>
void put(std::string& bytes, const Value& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace

ModelFile read_ply(const std::filesystem::path& file) {
  std::string bytes = read_user_file(file);
  if (lower_case(bytes.substr(0, 4096)).find("format binary") == std::string::npos)
    bytes = decode_text(std::move(bytes));
  PlyTable table(bytes, file.string());
  const auto faces = std::ranges::find(table.elements(), "face", &PlyTable::Element::name);
  if (faces == table.elements().end() || faces->rows == 0)
    throw InputError({file.string()}, "it has no faces; a point cloud must be meshed first");
  check_triangles(table, faces->rows);

  ModelPart part;
  PlyTable::Row unused;
  for (const PlyTable::Element& element : std::span(table.elements().begin(), faces)) {
    if (element.name == "vertex") {
      check_triangles(table, (part.mesh.positions.size() + element.rows) / 3);
      read_vertices(table, element, part);
    } else if (!element.properties.empty()) {
      for (std::size_t i = 0; i < element.rows; ++i) table.read_row(element, unused);
    }
  }
  read_faces(table, *faces, part.mesh);
  if (part.colours.size() != part.mesh.positions.size()) part.colours.clear();
  ModelFile read{.files = {file}};
  read.model.parts.push_back(std::move(part));
  return read;
}

std::string to_ply(const Mesh& mesh, std::span<const Vec3> colours) {
  std::string bytes = fmt::format(
      "ply\nformat binary_{}_endian 1.0\nelement vertex {}\n"
      "property float x\nproperty float y\nproperty float z\n{}"
      "element face {}\nproperty list uchar uint vertex_indices\nend_header\n",
      std::endian::native == std::endian::little ? "little" : "big", mesh.positions.size(),
      colours.empty() ? "" : "property uchar red\nproperty uchar green\nproperty uchar blue\n",
      mesh.triangles.size());
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    put(bytes, mesh.positions[i]);
    if (colours.empty()) continue;
    for (const float part : srgb_from_linear(colours[i]))
      put(bytes, static_cast<std::uint8_t>(std::lround(255 * saturate(part))));
  }
  for (const Triangle& triangle : mesh.triangles) {
    put(bytes, std::uint8_t{3});
    put(bytes, triangle);
  }
  return bytes;
}

}  // namespace umwelt
