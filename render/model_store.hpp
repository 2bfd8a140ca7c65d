#pragma once
#include <map>
#include <memory>
#include <vector>

#include "assets/model.hpp"
#include "render/gl/draw.hpp"
#include "render/occluders.hpp"

namespace umwelt {

/// A ModelPart on the GPU.
struct GpuPart {
  gl::Buffer vertices;
  gl::VertexArray layout;
  gl::Triangles open;
  gl::Triangles closed;
  std::vector<Box> closed_bounds;  ///< See ClosedPieces.
  Box bounds;
  Material material;   ///< Without its image.
  GLuint texture = 0;  ///< The store's; 0 if there is none.

  [[nodiscard]] bool has_holes() const { return texture != 0 && material.alpha_cutoff > 0; }
};

struct GpuModel {
  std::uint64_t serial = 0;  ///< No two uploads share one.
  std::vector<GpuPart> parts;
  Occluder occluder;  ///< In the model's frame.
};

/// Uploads each model and image once, and forgets it when the program does.
class ModelStore {
 public:
  /// Valid until the model is gone and `forget_unused` is called.
  const GpuModel& uploaded(const std::shared_ptr<const Model>& model);
  /// 0 for no image. Valid for as long as `uploaded` is.
  GLuint texture_of(const std::shared_ptr<const Image>& image);
  void forget_unused();

 private:
  template <class Source, class Uploaded>
  using Uploads = std::map<std::weak_ptr<const Source>, Uploaded, std::owner_less<>>;

  Uploads<Model, GpuModel> models_;
  Uploads<Image, gl::Texture> textures_;
  std::uint64_t uploads_ = 0;
};

}  // namespace umwelt
