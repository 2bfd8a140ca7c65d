#include "assets/ply.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/Importer.hpp>
#include <bit>
#include <sstream>

#include "assets/colour.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

double bytes_of(std::string_view type) {
  if (type == "double" || type.ends_with("64")) return 8;
  if (type.ends_with("char") || type.ends_with('8')) return 1;
  return type.ends_with("short") || type.ends_with("16") ? 2 : 4;
}

/// Assimp trusts the header's counts, and makes up whatever a file that is cut short lacks.
void check_counts(std::string_view bytes, const Origin& origin) {
  const std::size_t end = bytes.find("end_header");
  if (!same_word(bytes.substr(0, 3), "ply") || end == std::string_view::npos)
    throw InputError(origin, "this is not a PLY file: it has no header");
  std::istringstream header{std::string(bytes.substr(0, end))};
  bool is_text = false;
  double rows = 0;
  double faces = 0;
  double count = 0;
  double least_bytes = 0;
  for (std::string line; std::getline(header, line);) {
    std::istringstream words(line);
    std::string keyword;
    std::string name;
    words >> keyword >> name;
    if (keyword == "format") is_text = name == "ascii";
    if (keyword == "element") {
      words >> count;
      rows += count = std::abs(count);
      if (name == "face") faces = count;
    } else if (keyword == "property" && name == "list") {
      std::string item;
      std::string listed;
      words >> name >> item >> listed;
      least_bytes +=
          count * (bytes_of(name) + (listed.starts_with("vertex_ind") ? 3 * bytes_of(item) : 0));
    } else if (keyword == "property") {
      least_bytes += count * bytes_of(name);
    }
  }
  if (faces <= 0) throw InputError(origin, "it has no faces; a point cloud must be meshed first");
  if (faces > most_model_triangles) {
    throw InputError(
        origin, fmt::format("the model is over the limit of {} triangles", most_model_triangles));
  }
  const std::string_view body = bytes.substr(std::min(bytes.find('\n', end), bytes.size()));
  if (is_text ? rows > static_cast<double>(std::ranges::count(body, '\n'))
              : std::max(least_bytes, rows) >= static_cast<double>(body.size()))
    throw InputError(origin, "the file is cut short: it holds less than its header says");
}

ModelPart part_of(const aiMesh& mesh) {
  ModelPart part;
  for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
    part.mesh.positions.emplace_back(vertex.x, vertex.y, vertex.z);
  if (mesh.HasVertexColors(0)) {
    part.material.colour = Vec3::Ones();
    for (const aiColor4D& colour : std::span(mesh.mColors[0], mesh.mNumVertices))
      part.colours.push_back(linear_from_srgb({colour.r, colour.g, colour.b}));
  }
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    if (face.mNumIndices == 3)
      part.mesh.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
  }
  return part;
}

template <class Value>
void put(std::string& bytes, const Value& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace

ModelFile read_ply(const std::filesystem::path& file) {
  const Origin origin{file.string()};
  std::string bytes = read_user_file(file);
  const std::string_view header = std::string_view(bytes).substr(0, bytes.find("end_header"));
  if (header.find("format binary") == std::string_view::npos) bytes = decode_text(std::move(bytes));
  check_counts(bytes, origin);
  // Assimp misreads a last line that has no end.
  bytes += '\n';
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFileFromMemory(
      bytes.data(), bytes.size(), aiProcess_ValidateDataStructure | aiProcess_Triangulate, "ply");
  if (scene == nullptr)
    throw InputError(origin,
                     "this is not a valid PLY file: " + printable(importer.GetErrorString()));
  ModelFile read{.files = {file}};
  for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
    read.model.parts.push_back(part_of(*mesh));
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
