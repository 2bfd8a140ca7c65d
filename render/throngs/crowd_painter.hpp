#pragma once
#include <string>

#include "render/gl/program.hpp"
#include "render/throngs/crowd_meshes.hpp"
#include "render/throngs/throng.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {

/// Draws the members of crowds. The nearest are posed one by one, with their feet on their prints.
/// The rest take the nearest frame of a steady walk, from a table.
class CrowdPainter final : public Throng {
 public:
  explicit CrowdPainter(const std::string& shader_defines);

  /// Once a frame. The view must have bodies.
  void prepare(std::shared_ptr<const CrowdView> crowd, const Vec3& focus, Workshop& workshop);
  [[nodiscard]] const std::vector<Appearance>& cuts_made() const { return meshes_.cuts_made(); }

  [[nodiscard]] Box bounds() const override { return bounds_; }
  void cast_shadows(const Outlook& outlook) override;
  void draw(const Outlook& outlook) override;
  void shade_ground(const Outlook& outlook) override;

 private:
  struct Drawn {
    EntityId id = EntityId::none;
    bool is_present = false;
    bool is_posed = false;  ///< In this frame.
    int cut = 0;
    const Skeleton* skeleton = nullptr;
    MemberInstance instance{};
  };
  struct Shown {
    float pixel_m;
    std::uint32_t index;
  };

  bool has_walks(Workshop& workshop);
  void place_members();
  /// Those in the picture, and how wide a pixel is on each.
  template <class PixelWidth>
  void cull(const Outlook& outlook, PixelWidth pixel_m);
  void pose(std::size_t index);
  void draw_shown(const Outlook& outlook);

  CrowdMeshes meshes_;
  gl::Program lit_;
  gl::Program caster_;
  gl::Program ground_shade_;
  std::optional<Workshop::Order<std::vector<PlainBones>>> walks_order_;
  gl::Buffer walks_;
  gl::Stream posed_stream_;

  std::shared_ptr<const CrowdView> crowd_;
  Vec3 focus_ = Vec3::Zero();
  Box bounds_;
  std::vector<Drawn> members_;
  std::vector<PlainBones> posed_;
  std::size_t streamed_ = 0;  ///< Of those.
  std::vector<Shown> shown_;
  CrowdMeshes::Batches batches_;
};

}  // namespace umwelt
