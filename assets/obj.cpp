#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <map>
#include <span>
#include <utility>

#include "assets/colour.hpp"
#include "assets/model_file.hpp"
#include "assets/obj_text.hpp"
#include "assets/textures.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

/// Gives Assimp the model, and the ordinary files that it names as its materials. Notes which.
class Files final : public Assimp::IOSystem {
 public:
  /// Assimp opens the model by this name, so that it has no folder to put before another's.
  static constexpr const char* model_name = "model.obj";

  Files(const fs::path& model, std::vector<fs::path>& used)
      : model_(model),
        used_(used),
        texts_{{model_name, tidy_obj(read_user_text(model), model.string())}} {
    used_.push_back(model);
  }

  bool Exists(const char* name) const override { return texts_.contains(name) || !!library(name); }
  [[nodiscard]] char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    if (!texts_.contains(name)) {
      const std::optional<fs::path> file = library(name);
      if (!file) return nullptr;
      used_.push_back(*file);
      texts_[name] = tidy_mtl(read_user_text(*file));
    }
    const std::string& text = texts_[name];
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()),
                                      text.size());
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  /// One that is missing may have been renamed along with the model.
  [[nodiscard]] std::optional<fs::path> library(std::string_view name) const {
    if (std::optional<fs::path> named = find_companion(model_, name)) return named;
    return find_companion(model_, model_.stem().string() + ".mtl");
  }

  fs::path model_;
  std::vector<fs::path>& used_;
  std::map<std::string, std::string> texts_;
};

class Reader {
 public:
  explicit Reader(fs::path file) : file_(std::move(file)) {}

  ModelFile read() {
    const Origin origin{file_.string()};
    Assimp::Importer importer;
    importer.SetIOHandler(new Files(file_, result_.files));  // The importer owns it.
    scene_ = importer.ReadFile(Files::model_name, aiProcess_Triangulate |
                                                      aiProcess_JoinIdenticalVertices |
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
      material.texture = texture(name.C_Str());
    }
    return material;
  }

  std::shared_ptr<const Image> texture(std::string_view name) {
    const std::optional<fs::path> file = find_companion(file_, name);
    if (!file) return nullptr;
    std::shared_ptr<const Image>& image = images_[*file];
    if (!image) {
      image = textures_.decode(read_user_file(*file), {file->string()});
      result_.files.push_back(*file);
    }
    return image;
  }

  fs::path file_;
  const aiScene* scene_ = nullptr;
  Textures textures_;
  std::map<fs::path, std::shared_ptr<const Image>> images_;
  ModelFile result_;
};

}  // namespace

ModelFile read_obj(const fs::path& file) { return Reader(file).read(); }

}  // namespace umwelt
