#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <map>
#include <span>
#include <utility>

#include "assets/colour.hpp"
#include "assets/model_file.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

/// Files made on Windows name others with backslashes.
fs::path portable(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return name;
}

bool is_file(const fs::path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored);
}

/// Assimp passes over a line that is indented, follows a byte order mark or holds a number such
/// as .5, and so gives the faces after it the wrong vertices.
std::string tidied(std::string_view text) {
  text = without_byte_order_mark(text);
  std::string tidy = "\n";
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
    if (is_blank(text[i]) && tidy.back() == '\n') continue;
    const bool before_digit = i + 1 < text.size() && text[i + 1] >= '0' && text[i + 1] <= '9';
    if (text[i] == '.' && is_blank(tidy.back()) && before_digit) tidy += '0';
    tidy += text[i];
  }
  return tidy + "\n";
}

/// Lets Assimp read ordinary files only, and notes which.
class Files final : public Assimp::IOSystem {
 public:
  explicit Files(std::vector<fs::path>& used) : used_(used) {}

  bool Exists(const char* name) const override { return is_file(portable(name)); }
  [[nodiscard]] char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    if (!Exists(name)) return nullptr;
    const auto [entry, is_new] = texts_.try_emplace(portable(name));
    if (is_new) {
      used_.push_back(entry->first);
      entry->second = tidied(read_user_file(entry->first));
    }
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(entry->second.data()),
                                      entry->second.size());
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  std::vector<fs::path>& used_;
  std::map<fs::path, std::string> texts_;
};

class Reader {
 public:
  explicit Reader(fs::path file) : file_(std::move(file)) {}

  ModelFile read() {
    const Origin origin{file_.string()};
    if (!is_file(file_)) throw InputError(origin, "there is no such file");
    Assimp::Importer importer;
    importer.SetIOHandler(new Files(result_.files));  // The importer owns it.
    scene_ =
        importer.ReadFile(file_.string(), aiProcess_Triangulate | aiProcess_JoinIdenticalVertices |
                                              aiProcess_FlipUVs);
    if (scene_ == nullptr) {
      throw InputError(origin,
                       "this is not a valid OBJ file: " + printable(importer.GetErrorString()));
    }
    add_node(*scene_->mRootNode);
    return std::move(result_);
  }

 private:
  void add_node(const aiNode& node) {
    const std::string name = node.mName.C_Str();
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
      result_.model.parts.push_back(part_of(*scene_->mMeshes[mesh]));
      if (name != "defaultobject") result_.model.parts.back().node = name;
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add_node(*child);
  }

  ModelPart part_of(const aiMesh& mesh) {
    triangles_ += mesh.mNumFaces;
    if (triangles_ > most_model_triangles) {
      throw InputError({file_.string()}, fmt::format("the model is over the limit of {} triangles",
                                                     most_model_triangles));
    }
    ModelPart part{.material = material_of(*scene_->mMaterials[mesh.mMaterialIndex])};
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
      part.mesh.positions.emplace_back(mesh.mVertices[i].x, mesh.mVertices[i].y,
                                       mesh.mVertices[i].z);
      if (mesh.HasNormals()) {
        part.normals.push_back(
            Vec3(mesh.mNormals[i].x, mesh.mNormals[i].y, mesh.mNormals[i].z).normalized());
      }
      if (mesh.HasTextureCoords(0))
        part.uvs.emplace_back(mesh.mTextureCoords[0][i].x, mesh.mTextureCoords[0][i].y);
      if (mesh.HasVertexColors(0)) {
        const aiColor4D& colour = mesh.mColors[0][i];
        part.colours.push_back(linear_from_srgb({colour.r, colour.g, colour.b}));
      }
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
      if (face.mNumIndices == 3)
        part.mesh.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
    }
    // By custom, a texture or vertex colours take the place of the material's colour.
    if (!part.colours.empty() || (part.material.texture != nullptr && !part.uvs.empty())) {
      part.material.colour = Vec3::Ones();
    }
    return part;
  }

  Material material_of(const aiMaterial& source) {
    Material material;
    if (aiColor3D colour; source.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS) {
      material.colour = Vec3(colour.r, colour.g, colour.b).cwiseMax(0).cwiseMin(1);
    }
    if (float opacity = 1; source.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && opacity > 0) {
      material.opacity = saturate(opacity);
    }
    if (aiString name; source.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS) {
      material.texture = texture(file_.parent_path() / portable(name.C_Str()));
    }
    return material;
  }

  std::shared_ptr<const Image> texture(const fs::path& file) {
    const auto [entry, is_new] = textures_.try_emplace(file);
    if (is_new && is_file(file)) {
      entry->second =
          std::make_shared<const Image>(decode_image(read_user_file(file), {file.string()}));
      result_.files.push_back(file);
    }
    return entry->second;
  }

  fs::path file_;
  const aiScene* scene_ = nullptr;
  std::map<fs::path, std::shared_ptr<const Image>> textures_;
  std::size_t triangles_ = 0;
  ModelFile result_;
};

}  // namespace

ModelFile read_obj(const fs::path& file) { return Reader(file).read(); }

}  // namespace umwelt
