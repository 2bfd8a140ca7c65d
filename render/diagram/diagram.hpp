#pragma once
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "assets/image.hpp"
#include "core/surfaces.hpp"
#include "render/viewpoint.hpp"

// Plain lists of what to draw over a picture, all in the world's frame. A size in points (`_pt`)
// looks the same from any distance.
namespace umwelt {

struct Ink {
  Vec3 colour = Vec3::Ones();  ///< Linear.
  float opacity = 1;

  [[nodiscard]] Ink faded(float by) const { return {colour, opacity * by}; }
};

/// Whom a diagram is laid out for. Both eyes of a headset share one, and so see the same thing.
struct Reader {
  Transform head;
  float point_tan = 0.0014f;          ///< The size of a point, one metre away.
  std::optional<FieldOfView> screen;  ///< None in a headset.
  EntityId person = EntityId::none;   ///< Whose head it is, if anyone's.

  static Reader at_screen(const Viewpoint& viewpoint, int width_px, int height_px);
};

/// It is fainter where something hides it.
struct DrawnLine {
  Vec3 from;
  Vec3 to;
  Ink ink;
  float width_pt = 1.5f;
};

/// A disc or ring that faces the reader, and that nothing hides.
struct Dot {
  Vec3 centre;
  Ink ink;
  float radius_m = 0;
  float least_pt = 0;  ///< Of the radius.
  float ring_pt = 0;   ///< The width of the ring; 0 for a disc.
};

/// A translucent triangle, whose opacity differs from corner to corner.
struct Veil {
  std::array<Vec3, 3> corners;
  std::array<Ink, 3> inks;
};

/// Shapes that are drawn as one body.
struct Form {
  struct Piece {
    std::shared_ptr<const Shape> shape;
    Transform pose;
  };

  std::vector<Piece> pieces;
  Ink ink;
};

/// Words that stand by a point, clear of other labels, with a line to it.
struct Label {
  Vec3 anchor;
  std::string title;
  std::string note;
  Ink ink;
  float clear_m = 0;  ///< The radius of what it names, which it keeps off.
  bool loud = false;  ///< Larger, and on a plate of its own colour.
};

/// A column of words and pictures. It lies in its frame's XY plane, right of and below the origin.
struct Panel {
  struct Text {
    std::string words;
    Ink ink;
    float size_pt = 13;
    bool bold = false;
    int least_lines = 1;
    std::optional<Ink> swatch;
  };
  struct Picture {
    std::shared_ptr<const Image> image;
    std::string caption;
  };
  /// A line of a table: a name and two figures, over a bar.
  struct Gauge {
    std::string name;
    std::array<std::string, 2> figures;
    Ink ink;
    bool bold = false;
    std::array<float, 2> shares{};  ///< Of the width: the bar's, and that of a mark on it.
  };
  /// Pictures side by side fill the width.
  using Row = std::variant<Text, std::vector<Picture>, Gauge>;

  Transform frame;
  float point_m = 0.001f;
  float width_pt = 240;
  std::vector<Row> rows;
};

/// Plates and words at fixed places, over all else. It lies in its frame's XY plane, and places on
/// it are in points from the origin, with Y downward.
struct Slate {
  struct Tile {
    Eigen::AlignedBox2f rect;
    Ink plate{.opacity = 0};
    float corner_pt = 0;
    float ring_pt = 0;  ///< If not 0, only the plate's rim is drawn.
    std::string words;  ///< Half-way up, and in the middle unless `flush_left`.
    Ink ink;
    float size_pt = 14;
    bool bold = false;
    bool flush_left = false;
  };

  Transform frame;
  float point_m = 0.001f;
  std::vector<Tile> tiles;  ///< The later lie on top.
};

/// Faces of the cells of a grid.
struct Cells {
  struct Face {
    Vec3 centre;  ///< Of its cell.
    std::array<std::uint8_t, 3> srgb;
    std::uint8_t side;  ///< Twice the axis, plus 1 if it faces along it.
  };

  float cell_m = 0.1f;
  std::vector<Face> tiles;   ///< Opaque.
  std::vector<Face> specks;  ///< Only a translucent spot in the middle is drawn.
};

/// A level map with a pixel for each cell, +X to the right and +Z down. It is hatched where its
/// pixels are transparent, and all round. Over the world, only its own hatching is drawn.
struct Chart {
  Vec3 corner;
  float cell_m = 0.1f;
  Image image;
};

/// What is held by pointer is sent to the GPU once, and kept there for as long as it lives.
struct Diagram {
  Reader reader;
  std::optional<Vec3> backdrop;  ///< If set, this colour is drawn instead of the world.
  std::vector<EntityId> spared;  ///< People who are drawn even so.
  std::shared_ptr<const Cells> cells;
  std::shared_ptr<const Chart> chart;
  std::vector<Form> solids;
  std::vector<Form> ghosts;  ///< Translucent, and never hidden. Put inner ones first.
  std::vector<Veil> veils;
  std::vector<DrawnLine> lines;
  std::vector<Dot> dots;
  std::vector<Label> labels;  ///< The first get the best places; one that finds none is left out.
  std::vector<Sphere> kept_clear;  ///< Of labels.
  std::vector<Panel> panels;
  std::vector<Slate> slates;

  [[nodiscard]] bool empty() const {
    return !backdrop && !cells && !chart && solids.empty() && ghosts.empty() && veils.empty() &&
           lines.empty() && dots.empty() && labels.empty() && panels.empty() && slates.empty();
  }
};

inline Reader Reader::at_screen(const Viewpoint& viewpoint, int width_px, int height_px) {
  // A picture is 720 points high, but in a small one a point stays a pixel for as long as it can.
  const auto height = static_cast<float>(height_px);
  const float point_px = std::min(std::max(height / 720, std::min(height / 560, 1.0f)),
                                  static_cast<float>(width_px) / 720);
  const FieldOfView& field = viewpoint.field;
  return {viewpoint.world_from_eye, (field.up - field.down) / height * point_px, field,
          viewpoint.seen_by};
}

}  // namespace umwelt
