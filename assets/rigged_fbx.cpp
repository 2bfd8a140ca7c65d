#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <optional>

#include "assets/model_file.hpp"
#include "assets/rigged_model.hpp"
#include "assets/textures.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

Vec3 vector_of(const aiVector3D& v) { return {v.x, v.y, v.z}; }

Eigen::Affine3f affine_of(const aiMatrix4x4& m) {
  Eigen::Affine3f matrix = Eigen::Affine3f::Identity();
  matrix.affine() << m.a1, m.a2, m.a3, m.a4, m.b1, m.b2, m.b3, m.b4, m.c1, m.c2, m.c3, m.c4;
  return matrix;
}

ModelPart surface_of(const aiMesh& mesh) {
  ModelPart part;
  for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
    part.mesh.positions.push_back(vector_of(mesh.mVertices[i]));
    if (mesh.HasNormals()) part.normals.push_back(vector_of(mesh.mNormals[i]));
    if (mesh.HasTextureCoords(0))
      part.uvs.emplace_back(mesh.mTextureCoords[0][i].x, 1 - mesh.mTextureCoords[0][i].y);
  }
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    if (face.mNumIndices == 3)
      part.mesh.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
  }
  return part;
}

std::vector<MorphTarget> morphs_of(const aiMesh& mesh) {
  std::vector<MorphTarget> morphs;
  for (const aiAnimMesh* shape : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
    if (!shape->HasPositions() || shape->mNumVertices != mesh.mNumVertices) continue;
    MorphTarget& morph = morphs.emplace_back(MorphTarget{shape->mName.C_Str()});
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
      if (shape->mVertices[i] == mesh.mVertices[i]) continue;
      const bool turns = shape->HasNormals() && mesh.HasNormals();
      morph.moves.push_back(
          {i, vector_of(shape->mVertices[i] - mesh.mVertices[i]),
           vector_of(turns ? shape->mNormals[i] - mesh.mNormals[i] : aiVector3D())});
    }
  }
  return morphs;
}

bool has_holes(const Image& image) {
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
    if (image.rgba[alpha] < 128) return true;
  }
  return false;
}

class Reader {
 public:
  explicit Reader(const fs::path& file) : origin_{file.string()}, model_{.files = {file}} {
    const std::string bytes = read_text_or_binary(file, "Kaydara FBX Binary");
    importer_.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer_.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    scene_ = importer_.ReadFileFromMemory(bytes.data(), bytes.size(), aiProcess_Triangulate, "fbx");
    if (scene_ == nullptr || scene_->mRootNode == nullptr) {
      throw InputError(origin_,
                       "this is not an FBX file that can be read: " +
                           printable(std::string(importer_.GetErrorString()).substr(0, 300)));
    }
  }

  RiggedModel read() {
    read_nodes();
    frames_ = rest_frames(model_.rig);
    std::size_t triangles = 0;
    for (int node = 0; node < static_cast<int>(nodes_.size()); ++node) {
      for (const unsigned mesh : std::span(nodes_[node]->mMeshes, nodes_[node]->mNumMeshes)) {
        triangles += scene_->mMeshes[mesh]->mNumFaces;
        if (triangles > most_model_triangles)
          throw InputError(origin_, fmt::format("the model is over the limit of {} triangles",
                                                most_model_triangles));
        model_.parts.push_back(part_of(*scene_->mMeshes[mesh], node));
      }
    }
    return std::move(model_);
  }

 private:
  void read_nodes() {
    const auto add = [&](const aiNode* node, int parent) {
      places_.try_emplace(node->mName.C_Str(), static_cast<int>(nodes_.size()));
      nodes_.push_back(node);
      model_.rig.nodes.push_back({node->mName.C_Str(), parent, affine_of(node->mTransformation)});
    };
    add(scene_->mRootNode, no_node);
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      for (const aiNode* child : std::span(nodes_[i]->mChildren, nodes_[i]->mNumChildren))
        add(child, static_cast<int>(i));
    }
  }

  RiggedPart part_of(const aiMesh& mesh, int holder) {
    RiggedPart part{surface_of(mesh), std::vector<Influences>(mesh.mNumVertices), morphs_of(mesh)};
    std::vector<SkinBone> skin;
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
      const auto place = places_.find(bone->mName.C_Str());
      if (place == places_.end()) continue;
      for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
        if (pull.mVertexId < mesh.mNumVertices)
          part.influences[pull.mVertexId].add(static_cast<int>(skin.size()), pull.mWeight);
      }
      skin.push_back({place->second, frames_[place->second] * affine_of(bone->mOffsetMatrix)});
    }
    settle(part, skin, {holder, frames_[holder]});
    dress(*scene_->mMaterials[mesh.mMaterialIndex], part);
    return part;
  }

  void dress(const aiMaterial& source, RiggedPart& part) {
    Material& material = part.surface.material;
    part.material_name = source.GetName().C_Str();
    part.is_cut_out = source.GetTextureCount(aiTextureType_OPACITY) > 0;
    if (aiColor3D colour; source.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == aiReturn_SUCCESS)
      material.colour = Vec3(colour.r, colour.g, colour.b).cwiseMax(0).cwiseMin(1);
    aiString written;
    if (source.GetTexture(aiTextureType_DIFFUSE, 0, &written) != aiReturn_SUCCESS) return;
    std::string path = written.C_Str();
    std::ranges::replace(path, '\\', '/');
    if (!images_.contains(path))
      images_[path] = image_of(scene_->GetEmbeddedTexture(written.C_Str()), path);
    material.texture = images_[path];
    // In FBX a texture takes the colour's place.
    material.colour = Vec3::Ones();
    if (material.texture == nullptr) {
      part.missing_texture = fs::path(path).filename().string();
    } else {
      part.is_cut_out = part.is_cut_out && has_holes(*material.texture);
    }
  }

  std::shared_ptr<const Image> image_of(const aiTexture* embedded, const fs::path& path) {
    if (embedded != nullptr && embedded->mHeight == 0) {
      const std::string_view bytes(reinterpret_cast<const char*>(embedded->pcData),
                                   embedded->mWidth);
      return textures_.decode(bytes, origin_);
    }
    const std::optional<fs::path> file = find_companion(model_.files.front(), path.string());
    if (!file) return nullptr;
    model_.files.push_back(*file);
    return textures_.decode(read_user_file(*file), {file->string()});
  }

  Origin origin_;
  RiggedModel model_;
  Assimp::Importer importer_;
  const aiScene* scene_ = nullptr;  ///< The importer's.
  std::vector<const aiNode*> nodes_;
  std::map<std::string, int> places_;
  std::vector<Eigen::Affine3f> frames_;
  Textures textures_;
  std::map<std::string, std::shared_ptr<const Image>> images_;
};

}  // namespace

RiggedModel read_rigged_fbx(const fs::path& file) { return Reader(file).read(); }

}  // namespace umwelt
