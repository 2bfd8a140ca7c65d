#pragma once
#include <map>
#include <memory>
#include <vector>

#include "render/gl/mesh_pool.hpp"
#include "render/gpu_part.hpp"
#include "render/occluders.hpp"
#include "render/workshop.hpp"

namespace umwelt {

struct GpuModel {
  std::uint64_t serial = 0;  ///< No two uploads share one.
  std::vector<GpuPart> parts;
  Occluder occluder;  ///< In the model's frame.
};

/// Uploads each model and image once, and forgets it when the program does.
class ModelStore {
 public:
  ModelStore();

  /// Null until all of it is there. Valid until the model is gone and `forget_unused` is called.
  const GpuModel* uploaded(const std::shared_ptr<const Model>& model, Workshop& workshop);
  /// 0 for no image. Valid for as long as `uploaded` is.
  GLuint texture_of(const std::shared_ptr<const Image>& image);
  /// What `texture_of` would have to upload.
  [[nodiscard]] std::size_t bytes_lacking(const std::shared_ptr<const Image>& image) const;
  void forget_unused();

 private:
  template <class Source, class Uploaded>
  using Uploads = std::map<std::weak_ptr<const Source>, Uploaded, std::owner_less<>>;

  struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec3 colour;
    Vec2 uv;
  };
  struct ReadyPart {
    std::vector<Vertex> vertices;
    Patchwork patchwork;
  };
  struct ReadyModel {
    std::vector<ReadyPart> parts;
    Occluder occluder;
  };
  struct Entry {
    std::optional<Workshop::Order<ReadyModel>> order;  ///< Until all of it is uploaded.
    GpuModel gpu;
    std::vector<gl::MeshPool<Vertex>::Lease> leases;  ///< For each part that is.
  };

  static ReadyModel make_ready(const Model& model);
  void upload(const ReadyPart& ready, const Material& material, Entry& entry);

  gl::MeshPool<Vertex> pool_;
  gl::VertexArray layout_;
  Uploads<Model, Entry> models_;
  Uploads<Image, gl::Texture> textures_;
  std::uint64_t uploads_ = 0;
};

}  // namespace umwelt
