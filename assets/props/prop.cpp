#include "assets/props/prop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "assets/embedded.hpp"
#include "assets/model_file.hpp"
#include "assets/props/patterns.hpp"
#include "assets/props/shapes.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "core/random.hpp"

namespace umwelt {
namespace {

using Affine = Eigen::Affine3f;

constexpr Range length_m{0.0001f, 100};
constexpr Range radius_m{0, 100};
constexpr Range angle_deg{-360, 360};
constexpr std::size_t most_knots = 200;
constexpr std::size_t most_triangles = 500'000;

std::vector<Knot> read_knots(const Field& part, const Field& shape) {
  const bool is_path = shape.key == "tube";
  const bool closed = shape.key == "plate";
  std::vector<Knot> knots;
  for (const Field& point : shape.items(most_knots)) {
    Knot& knot = knots.emplace_back(Knot::Zero());
    if (!is_path) {
      knot.head<2>() = point.pair();
    } else if (point.items().size() == 4) {
      for (int i = 0; i < 4; ++i)
        knot[i] = point.children[i].number(i < 3 ? any_place_m : radius_m);
    } else {
      knot.head<3>() = point.triple();
      knot.w() = part["radius"].number(length_m);
    }
  }
  if (knots.size() < (closed ? 3 : 2))
    shape.fail_expecting(closed ? "at least 3 points" : "at least 2 points");
  return round_corners(knots, part.number_or("round", 0, radius_m), closed);
}

ModelPart read_shape(const Field& part, const Field& shape) {
  const auto sides = [&](std::uint64_t usual) {
    const Field* field = part.find("sides");
    return static_cast<std::uint32_t>(field != nullptr ? field->whole(3, 128) : usual);
  };
  if (shape.key == "box")
    return rounded_box(shape.triple(length_m), part.number_or("round", 0, radius_m));
  if (shape.key == "cushion") {
    return cushion(shape.triple(length_m), part.number_or("round", 0.05f, length_m),
                   part.number_or("puff", 0.25f, {0, 0.95f}));
  }
  if (shape.key == "sphere") {
    const std::uint32_t round = sides(16);
    const std::uint32_t steps = std::max(round / 2, 2U);
    std::vector<Knot> profile;
    for (std::uint32_t step = 0; step <= steps; ++step) {
      const float angle = pi * static_cast<float>(step) / static_cast<float>(steps);
      profile.emplace_back(Knot(step == steps ? 0 : std::sin(angle), -std::cos(angle), 0, 0) *
                           shape.number(length_m));
    }
    return turned(profile, round);
  }
  const std::vector<Knot> knots = read_knots(part, shape);
  if (shape.key == "lathe") return turned(knots, sides(24));
  if (shape.key == "tube")
    return tube(knots, sides(10), part.number_or("flatten", 1, {0.01f, 100}));
  return plate(knots, part.number_or("thickness", 0.002f, length_m));
}

/// `scale`, then `turn` about Z, X and Y in that order, then `at` or `step`.
Affine read_place(const Field& field, std::string_view offset_key) {
  Affine place = Affine::Identity();
  if (const Field* offset = field.find(offset_key)) place.translate(offset->triple());
  if (const Field* turn = field.find("turn")) {
    const Vec3 angles = turn->triple(angle_deg) * radians(1);
    place.rotate(about_y(angles.y()) * about_x(angles.x()) * about_z(angles.z()));
  }
  if (const Field* scale = field.find("scale")) {
    place.scale(scale->kind == Field::Kind::list ? scale->triple(length_m)
                                                 : Vec3(Vec3::Constant(scale->number(length_m))));
  }
  return place;
}

/// Where each copy of a part goes, in its parent's frame.
std::vector<Affine> read_places(const Field& part, Random& random) {
  std::vector<Affine> places{read_place(part, "at")};
  if (const Field* copies = part.find("copies")) {
    copies->allow({"count", "step", "turn", "scale"});
    const Affine next = read_place(*copies, "step");
    const std::uint64_t count = (*copies)["count"].whole(1, 1000);
    while (places.size() < count) places.push_back(next * places.back());
  }
  if (const Field* vary = part.find("vary")) {
    const Vec3 most = vary->triple({0, 0.9f});
    for (Affine& place : places) {
      place.scale(Vec3::Ones() -
                  most.cwiseProduct(Vec3{random.uniform(), random.uniform(), random.uniform()}));
    }
  }
  for (const Field& axis : part.items_of("mirror", 3)) {
    Vec3 flip = Vec3::Ones();
    flip[static_cast<int>(axis.choice({"x", "y", "z"}))] = -1;
    for (std::size_t i = 0, count = places.size(); i < count; ++i)
      places.push_back(Affine(places[i]).prescale(flip));
  }
  return places;
}

/// Gathers shapes into one model part for each material.
class Builder {
 public:
  explicit Builder(const Field& materials) {
    for (const Field& entry : materials.entries()) add_material(entry);
  }

  void add_parts(const Field& parts, const Affine& prop_from_parent, const Field* inherited) {
    if (parts.items().empty()) parts.fail_expecting("a list of at least one part");
    for (const Field& part : parts.items()) {
      part.allow({"box",      "cushion", "sphere", "lathe",  "tube",   "plate",   "group",
                  "material", "round",   "puff",   "sides",  "radius", "flatten", "thickness",
                  "at",       "turn",    "scale",  "copies", "vary",   "mirror"});
      const Field& kind =
          part.one_of({"box", "cushion", "sphere", "lathe", "tube", "plate", "group"});
      const bool is_group = kind.key == "group";
      const Field* own = part.find("material");
      const Field* materials = own != nullptr ? own : inherited;
      if (materials == nullptr && !is_group) part.fail("`material` is missing");

      const ModelPart shape = is_group ? ModelPart{} : read_shape(part, kind);
      std::size_t copy = 0;
      for (const Affine& place : read_places(part, random_)) {
        const Field* material = material_of_copy(materials, copy++);
        if (is_group) {
          add_parts(kind, prop_from_parent * place, material);
        } else {
          add_shape(shape, prop_from_parent * place, *material, part);
        }
      }
    }
  }

  Model finish() {
    std::erase_if(model_.parts, [](const ModelPart& part) { return part.mesh.triangles.empty(); });
    return std::move(model_);
  }

 private:
  void add_material(const Field& entry) {
    entry.allow({"colour", "roughness", "metallic", "opacity", "glow", "shadow", "pattern"});
    Material material{.colour = entry["colour"].colour()};
    material.roughness = entry.number_or("roughness", material.roughness, {0, 1});
    material.metallic = entry.number_or("metallic", 0, {0, 1});
    material.opacity = entry.number_or("opacity", 1, {0, 1});
    material.emission = material.colour * entry.number_or("glow", 0, {0, 10});
    material.casts_shadow = entry.boolean_or("shadow", true);
    float tile_m = 0;
    if (const Field* name = entry.find("pattern")) {
      const std::size_t index = name->choice({"wood", "boards", "cloth"});
      const auto pattern = static_cast<Pattern>(index);
      if (textures_[index] == nullptr)
        textures_[index] = std::make_shared<const Image>(pattern_image(pattern));
      material.texture = textures_[index];
      tile_m = pattern_size_m(pattern);
    }
    names_.emplace_back(entry.key);
    tiles_m_.push_back(tile_m);
    model_.parts.push_back({.material = material});
  }

  /// Copies take a list of materials by turns.
  static const Field* material_of_copy(const Field* materials, std::size_t copy) {
    if (materials == nullptr || materials->children.empty()) return materials;
    return &materials->items()[copy % materials->children.size()];
  }

  void add_shape(ModelPart shape, const Affine& place, const Field& material, const Field& blamed) {
    const auto found = std::ranges::find(names_, material.text());
    if (found == names_.end()) {
      material.fail(fmt::format("no material is named `{}`{}", material.text(),
                                suggestion(material.text(), names_)));
    }
    triangles_ += shape.mesh.triangles.size();
    if (shape.mesh.triangles.empty()) blamed.fail("this part has no surface");
    if (triangles_ > most_triangles)
      blamed.fail(fmt::format("the prop is over the limit of {} triangles", most_triangles));

    const auto index = found - names_.begin();
    ModelPart& into = model_.parts[index];
    if (tiles_m_[index] > 0) add_uvs(shape.mesh, tiles_m_[index], into.uvs);
    transform(shape, place);
    if (!bounds_of(shape.mesh).sizes().allFinite())
      blamed.fail("its copies grow beyond all measure");
    append(into.mesh, shape.mesh);
    into.normals.insert(into.normals.end(), shape.normals.begin(), shape.normals.end());
  }

  /// Grain runs the shape's longest way. The map is linear in space, so it has no seam.
  void add_uvs(const Mesh& mesh, float tile_m, std::vector<Vec2>& uvs) {
    const Vec3 size = bounds_of(mesh).sizes();
    int along = 0;
    size.maxCoeff(&along);
    const Vec2 start{random_.uniform(), random_.uniform()};
    for (const Vec3& p : mesh.positions)
      uvs.emplace_back(start + Vec2(p[along], p.sum() - p[along]) / tile_m);
  }

  Model model_;
  std::vector<std::string_view> names_;  ///< Of the model's parts' materials.
  std::vector<float> tiles_m_;           ///< Likewise; 0 where there is no pattern.
  std::array<std::shared_ptr<const Image>, 3> textures_;
  Random random_{1, "prop"};
  std::size_t triangles_ = 0;
};

}  // namespace

Prop make_prop(const Field& description) {
  description.allow({"format", "solid", "materials", "parts"});
  if (const Field* format = description.find("format");
      format != nullptr && format->whole(0, 1000) != 1) {
    format->fail("this program reads props of format 1, not " + format->text());
  }
  Builder builder(description["materials"]);
  builder.add_parts(description["parts"], Affine::Identity(), nullptr);
  Prop prop{builder.finish()};
  if (const Field* solid = description.find("solid")) {
    prop.solid = static_cast<Prop::Solid>(solid->choice({"mesh", "box", "sphere", "cylinder"}));
  }
  return prop;
}

Prop read_prop(const std::filesystem::path& file) {
  Field description = read_yaml(file);
  lower_keys(description, {"materials"});
  return make_prop(description);
}

Prop shipped_prop(const Field& name) {
  const std::string file = fmt::format("props/{}.yaml", lower_case(name.text()));
  const std::optional<std::string_view> text = find_embedded(file);
  if (!text) {
    name.fail(fmt::format("no shipped prop is named `{}`{}", name.text(),
                          suggestion(name.text(), embedded_stems("props/"))));
  }
  return make_prop(parse_yaml(*text, file));
}

bool names_prop_file(const Field& name) { return !extension_of(name.text()).empty(); }

}  // namespace umwelt
