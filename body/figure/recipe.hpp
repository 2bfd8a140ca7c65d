#pragma once
#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "body/figure/distance_field.hpp"
#include "body/figure/skin.hpp"

// What the files in assets/data/figure say; docs/rendering.md explains each key.
namespace umwelt::figure {

/// A point of a curve, and one more number that varies along it.
using Knot = Eigen::Vector4f;

/// Where triangles must be small.
struct Detail {
  DistanceField region;
  float edge;
};

struct Meshing {
  float cell;       ///< Of the grid that first finds the surface.
  float edge;       ///< The longest.
  float tolerance;  ///< Of an edge's length times the bend along it.
  std::vector<Detail> details;
};

/// Colour with a soft edge.
struct Tint {
  DistanceField region;
  Vec3 colour;
  float amount;
  float blur;
};

/// Ridges in a region: side by side along an axis, or radiating from it.
struct Folds {
  Placement frame;
  Vec3 radii;
  Vec3 axis;
  bool radiate;
  float every;  ///< Millimetres, or degrees if they radiate.
  float slope;
  float wander;  ///< By how many ridges they stray.
  std::optional<Bend> with;
};

/// Lumps all over, for curly hair.
struct Tufts {
  float size = 1;
  float height = 0;
};

/// A spring bone, and how far round it the part is loose.
struct Swing {
  Joint joint;
  Vec3 root;
  Vec3 tip;
  float period_s;
  float reach;
  float width;
};

/// As a joint bends, cloth is drawn in onto a smaller solid, out of the limb's way.
struct Tuck {
  Bend with;
  DistanceField onto;
};

/// A raised patch with a crisp edge: a cuff, a sole, a nail.
struct Panel {
  DistanceField region;
  std::optional<Vec3> colour;  ///< Or else that of what it lies on.
  float height;
  std::optional<Folds> ribs;
};

/// Strips spread evenly across some guide curves.
struct Fan {
  std::vector<std::vector<Knot>> guides;
  Vec3 colour;
  int count;
  int steps;
  float half_width;
  float thickness;
  bool mirrored;
};

/// A fan of hair, laid on its part. A knot's fourth number lifts it off the surface.
struct Locks {
  Fan fan;
  float root_width;  ///< Against the full width.
  float taper_from;  ///< How far along, from 0 to 1.
  float jitter;
  float wave;  ///< How far they ripple.
};

/// One surface: a garment, the head, the hair.
struct Part {
  Finish finish = Finish::skin;
  Vec3 colour;
  DistanceField solid;
  Meshing meshing;
  DistanceField moves_with;        ///< Whose strokes give it its joints.
  std::vector<std::string> under;  ///< Parts that hide it.
  DistanceField openings;
  float seen_into = 0;  ///< How far inside an opening what it covers still shows.
  float hem = 0;        ///< How far an opening's edge is turned in.
  std::vector<Tint> tints;
  std::vector<Panel> panels;
  Placement frame;             ///< Of the guides.
  std::optional<Vec3> centre;  ///< Straps and locks face away from it, or else from the solid.
  std::vector<Fan> straps;
  std::vector<Locks> locks;
  std::vector<Folds> folds;
  Tufts tufts;
  std::vector<Swing> swings;
  std::optional<Tuck> tuck;
};

/// Moves the skin round a point, and round its mirror image.
struct Pull {
  Vec3 centre;
  Vec3 radii;
  Vec3 offset;
};

/// A furrow along a line that is seen from the front. It fades toward both ends.
struct Crease {
  std::vector<Vec2> line;
  float width;
  float depth;
  float shade;  ///< The share of light that it loses.
};

struct MorphRecipe {
  float upper_lid = 0;  ///< Closes by this share of the eye's height.
  float lower_lid = 0;
  float lid_slant = 0;  ///< How much more the upper lid closes by the nose, and less by the temple.
  float upper_lip = 0;  ///< Draws back by this far.
  float lower_lip = 0;
  float jaw_rad = 0;
  Vec2 corners = Vec2::Zero();  ///< Of the mouth: outward and up.
  Vec2 pout = Vec2::Zero();     ///< Forward: the upper lip, and the lower.
  Vec2 tongue = Vec2::Zero();   ///< Its tip: up and forward.
  float dim = 0;                ///< The share of light that the lips keep out of the mouth.
  bool one_sided = false;
  std::vector<Pull> pulls;
  std::vector<Crease> creases;
};

/// In its own frame, whose origin is level with the eyes.
struct Face {
  struct Eye {
    Vec3 centre;
    float radius, iris_radius;
    Vec3 colour;
  };
  struct Lids {
    float inner_x, outer_x, upper, lower, tilt;
    Vec3 colour;
  };
  struct Lashes {
    float width, wing;
    Vec3 colour;
  };
  struct Mouth {
    float y, half_width, corner_lift, upper_lip, lower_lip, pout;
    Vec3 colour;
  };
  struct Brow {
    std::vector<Knot> curve;
    float thickness;
    Vec3 colour;
  };

  std::string part;
  Placement frame;
  Eye eye;
  Lids lids;
  Lashes lashes;
  Mouth mouth;
  Brow brow;
  std::array<MorphRecipe, morph_count> morphs;
};

struct Recipe {
  std::map<std::string, Part> parts;
  Face face;
  DistanceField body;  ///< Naked, for its muscles.
  Placement forearm;   ///< The left one's, from the elbow along +X.
};

/// Throws InputError, naming the built-in file and line.
Recipe read_recipe(const Appearance& appearance);

/// The skeleton that a figure's recipe hangs on, at a scale of 1.
inline Appearance reference_appearance(const Appearance& appearance) {
  return {.figure = appearance.figure, .looks = appearance.looks};
}
/// Turns a direction between the sculptor's axes and the world's, either way.
inline Vec3 turned_round(const Vec3& v) { return {-v.x(), v.y(), -v.z()}; }

}  // namespace umwelt::figure
