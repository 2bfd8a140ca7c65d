#pragma once
#include "render/gl/program.hpp"
#include "render/outlook.hpp"
#include "render/pads.hpp"
#include "render/rest_skin.hpp"

namespace umwelt {

gl::Program make_skinning_program();

/// One person's skin in the world's frame. The GPU morphs, swings and skins a vertex at most once a
/// frame, and only when a mesh that has it is to be drawn.
class PosedSkin {
 public:
  PosedSkin(std::shared_ptr<const RestSkin> rest, const gl::Program& skinning);

  /// Once a frame.
  void take_posture(const PersonState& state, std::vector<Pad> pads, Tick tick);
  /// The coarsest that will do where a pixel is this wide.
  [[nodiscard]] const SkinMesh& mesh_for(float pixel_m) const;
  /// It changes the program in use, and needs a memory barrier after it.
  void pose(const SkinMesh& mesh);

  [[nodiscard]] const RestSkin& rest() const { return *rest_; }
  [[nodiscard]] const gl::VertexArray& layout() const { return layout_; }

 private:
  std::shared_ptr<const RestSkin> rest_;
  const gl::Program* skinning_;
  gl::Buffer posture_;
  gl::Buffer vertices_;
  gl::VertexArray layout_ = gl::make_vertex_array();
  Springs springs_;
  std::vector<Pad> pads_;
  float scale_ = 1;
  GLuint posed_ = 0;  ///< Of the rest skin's order, in this frame.
};

struct ShownPerson {
  const PlacedPerson* person;
  const SkinMesh* mesh;

  void draw(const Outlook& outlook) const {
    gl::draw(person->skin->layout(), mesh->triangles, outlook.views());
  }
};

/// Lists the built-in humans who may show, and poses them as finely as pixels `coarsening` times as
/// wide would need. It changes the program in use.
void pose_shown(std::span<const PlacedPerson> people, const Outlook& outlook, float coarsening,
                std::vector<ShownPerson>& shown);

}  // namespace umwelt
