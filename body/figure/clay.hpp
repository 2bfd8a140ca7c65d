#pragma once
#include <functional>
#include <vector>

#include "body/figure/distance_field.hpp"
#include "body/figure/skin.hpp"

namespace umwelt::figure {

using Index = std::uint32_t;

/// How a vertex takes part in the face's morphs.
enum class Anchor : std::uint8_t {
  none,     ///< It is not on the head.
  skin,     ///< Follows lids, lips, pulls and jaw.
  decal,    ///< Lies on the skin, but a lid slides from under it.
  skull,    ///< Stays put: eyeballs and upper teeth.
  jawbone,  ///< Turns with the jaw and nothing else: lower teeth.
  tongue    ///< Likewise, but its tip moves.
};

struct Vertex : SkinVertex {
  Anchor anchor = Anchor::none;
  float lip =
      1;  ///< 1 above the line of the mouth and -1 below, which tells the lips' edges apart.

  Vec3 tuck = Vec3::Zero();  ///< How far it moves when its cloth is tucked.
  Bend tucks_with = Bend::squat;

  /// Such vertices are shared with the other half, and stay exactly on the plane between them.
  [[nodiscard]] bool on_seam() const { return position.x() == 0; }
};

/// A mesh being worked on.
struct Clay {
  std::vector<Vertex> vertices;
  std::vector<Triangle> triangles;

  Index add(const Vertex& vertex);
  void add_quad(Index a, Index b, Index c, Index d);
  void append(const Clay& other);
  [[nodiscard]] const Vec3& at(Index vertex) const { return vertices[vertex].position; }
  [[nodiscard]] Vec3 centre_of(const Triangle& triangle) const;
};

using VertexTest = std::function<bool(const Vertex&)>;

void drop_unused_vertices(Clay& clay);
/// Drops the triangles whose corners all pass the test, and keeps the vertices.
void drop_triangles(Clay& clay, const VertexTest& test);
/// Adds the right half to the left.
void mirror(Clay& clay);

/// Splits triangles so that the contour where `level` is zero becomes a chain of edges.
/// If `where` is given, only edges whose middle passes it are split.
void cut(Clay& clay, const std::function<float(const Vec3&)>& level,
         const std::function<bool(const Vec3&)>& where = {});

/// Grows rings of quads from the open edges whose ends pass the test, though not from the seam.
/// `place` changes a copy of the edge's vertex into that of a ring, counted from 1.
void extrude(Clay& clay, const VertexTest& test, int rings,
             const std::function<void(Vertex&, int)>& place);

}  // namespace umwelt::figure
