#include "sim/scene/forms.hpp"

#include <fmt/format.h>

#include <utility>

#include "assets/model_file.hpp"
#include "assets/primitives.hpp"
#include "assets/props/prop.hpp"
#include "assets/text.hpp"
#include "assets/yaml.hpp"

namespace umwelt {
namespace {

constexpr Range length_m{0.0001f, 1000};
constexpr Range scale_range{0.00001f, 10'000};
constexpr std::size_t most_scene_triangles = 10'000'000;

std::vector<Thing> split_by_node(Model model, Solid solid) {
  std::map<std::string, Model> nodes;
  for (ModelPart& part : model.parts) nodes[part.node].parts.push_back(std::move(part));
  std::vector<Thing> forms;
  forms.reserve(nodes.size());
  for (auto& [name, node] : nodes) forms.push_back(form_of(std::move(node), solid, name));
  return forms;
}

void glaze(Material& material) {
  material = {
      .colour = {0.72f, 0.86f, 0.9f}, .opacity = 0.2f, .roughness = 0.15f, .casts_shadow = false};
}

/// Applies `up`, `scale`, `material` and `colour`.
void adjust(Model& model, const Field& entry) {
  const Eigen::Affine3f matrix = scale_and_up(entry);
  const Field* colour = entry.find("colour");
  const Field* stuff = entry.find("material");
  for (ModelPart& part : model.parts) {
    if (stuff != nullptr && same_word(stuff->text(), "glass")) glaze(part.material);
    if (entry.find("up") != nullptr || entry.find("scale") != nullptr) transform(part, matrix);
    if (colour != nullptr) part.material.colour = colour->colour();
    const Box bounds = bounds_of(part.mesh);
    if (std::max(-bounds.min().minCoeff(), bounds.max().maxCoeff()) > any_place_m.high) {
      entry.fail(fmt::format("it reaches over {} m from its origin; does it need a `scale`?",
                             any_place_m.high));
    }
  }
}

/// What physics should take a primitive for: a sphere stretched or a cylinder laid down is a mesh.
Solid solid_once_adjusted(Solid solid, const Field& entry) {
  const Field* scale = entry.find("scale");
  const bool stretched = scale != nullptr && scale->kind == Field::Kind::list;
  return solid != Solid::box && (stretched || entry.find("up") != nullptr) ? Solid::mesh : solid;
}

Solid solid_of(Prop::Solid solid) {
  constexpr std::array solids{Solid::mesh, Solid::box, Solid::sphere, Solid::cylinder};
  return solids[static_cast<std::size_t>(solid)];
}

std::pair<Model, Solid> read_form(const Field& kind, Sources& sources) {
  if (kind.key == "box") return {box_model(kind.triple(length_m)), Solid::box};
  if (kind.key == "sphere") return {sphere_model(kind.number(length_m)), Solid::sphere};
  if (kind.key == "cylinder") {
    const Vec2 size = kind.pair(length_m);
    return {cylinder_model(size.x(), size.y()), Solid::cylinder};
  }
  if (kind.key == "prop") {
    Prop prop = names_prop_file(kind) ? read_prop(sources.resolve(kind)) : shipped_prop(kind);
    return {std::move(prop.model), solid_of(prop.solid)};
  }
  ModelFile read = read_model(sources.resolve(kind));
  sources.used.insert(read.files.begin(), read.files.end());
  return {std::move(read.model), Solid::mesh};
}

/// Equal for entries whose forms are.
std::string recipe_of(const Field& entry, const Field& kind, bool is_static) {
  Field recipe{.kind = Field::Kind::map, .children = {kind}};
  for (const char* key : {"up", "scale", "colour", "material"}) {
    if (const Field* found = entry.find(key)) recipe.children.push_back(*found);
  }
  return to_yaml(recipe) + (is_static ? "static" : "");
}

}  // namespace

Eigen::Affine3f scale_and_up(const Field& entry) {
  Eigen::Affine3f matrix = Eigen::Affine3f::Identity();
  if (const Field* axis = entry.find("up"); axis != nullptr && axis->choice({"y", "z"}) == 1) {
    matrix.linear() << 1, 0, 0, 0, 0, 1, 0, -1, 0;
  }
  if (const Field* scale = entry.find("scale")) {
    matrix.prescale(scale->kind == Field::Kind::list
                        ? scale->triple(scale_range)
                        : Vec3(Vec3::Constant(scale->number(scale_range))));
  }
  return matrix;
}

Thing form_of(Model model, Solid solid, std::string name) {
  auto shape = std::make_shared<const Shape>(mesh_of(model));
  return {.name = std::move(name),
          .model = std::make_shared<const Model>(std::move(model)),
          .shape = std::move(shape),
          .solid = solid};
}

Thing box_form(const Vec3& size, const Material& material) {
  return form_of(box_model(size, material), Solid::box);
}

Thing scaled(Thing thing, const Vec3& scale) {
  Model model = *thing.model;
  for (ModelPart& part : model.parts) transform(part, Eigen::Affine3f(Eigen::Scaling(scale)));
  const bool keeps_shape =
      thing.solid == Solid::box ||
      (scale.x() == scale.z() && (thing.solid == Solid::cylinder || scale.x() == scale.y()));
  const Thing form = form_of(std::move(model), keeps_shape ? thing.solid : Solid::mesh);
  thing.model = form.model;
  thing.shape = form.shape;
  thing.solid = form.solid;
  if (!keeps_shape) thing.soft.reset();
  return thing;
}

const std::vector<Thing>& Forms::of(const Field& entry, bool is_static) {
  const Field& kind = entry.one_of({"box", "sphere", "cylinder", "model", "prop"});
  std::vector<Thing>& forms = made_[recipe_of(entry, kind, is_static)];
  if (forms.empty()) {
    auto [model, solid] = read_form(kind, sources_);
    adjust(model, entry);
    solid = solid_once_adjusted(solid, entry);
    forms = is_static ? split_by_node(std::move(model), solid)
                      : std::vector{form_of(std::move(model), solid)};
  }
  for (const Thing& form : forms) triangles_ += form.shape->mesh().triangles.size();
  if (triangles_ > most_scene_triangles) {
    entry.fail(fmt::format("the scene is over the limit of {} triangles", most_scene_triangles));
  }
  return forms;
}

}  // namespace umwelt
