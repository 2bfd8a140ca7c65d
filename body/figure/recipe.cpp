#include "body/figure/recipe.hpp"

#include "assets/embedded.hpp"
#include "assets/yaml.hpp"
#include "body/figure/variation.hpp"
#include "body/morphs.hpp"
#include "body/skeleton.hpp"

namespace umwelt::figure {
namespace {

constexpr Range any_number{-1000, 1000};

/// What an entry hands down to the shapes within it.
struct Scope {
  Placement frame;
  std::optional<Joint> joint;
  float softness = 1;
  float pad = 0;  ///< Added to every radius.
};

template <class Value>
const Value& look_up(const std::map<std::string, Value>& named, const Field& name) {
  const auto found = named.find(name.text());
  if (found == named.end()) name.fail("nothing is called `" + name.text() + "`");
  return found->second;
}

/// Arms and fingers get +X along the bone and +Z toward the thumb; hands have their own scale.
Placement placement_of(const Skeleton& skeleton, Joint which) {
  const auto& [position, rotation] = skeleton.rest[which];
  const Quat turned(rotation.w(), -rotation.x(), rotation.y(), -rotation.z());
  Placement frame{turned_round(position) * 1000, turned.toRotationMatrix()};
  if (which < joint(left, Limb::upper_arm)) return frame;
  return frame.inner(Vec3::Zero(), about_y(-pi / 2),
                     which < joint(left, Limb::hand) ? 1 : skeleton.hand_scale);
}

float number(const Field& holder, std::string_view key) { return holder[key].number(any_number); }
float number_or_zero(const Field& holder, std::string_view key) {
  return holder.number_or(key, 0, any_number);
}

std::span<const Field> entries_of(const Field& holder, std::string_view key) {
  const Field* map = holder.find(key);
  return map == nullptr ? std::span<const Field>() : map->entries();
}

Bend read_bend(const Field& name) {
  return static_cast<Bend>(
      name.choice({"elbow", "shoulder", "hip", "knee", "squat", "ankle", "fist"}));
}

/// Degrees about X, then Y, then Z.
Quat read_turn(const Field& holder) {
  const Field* turn = holder.find("turn");
  if (turn == nullptr) return Quat::Identity();
  const Vec3 angles = turn->triple() * radians(1);
  return about_z(angles.z()) * about_y(angles.y()) * about_x(angles.x());
}

std::vector<Knot> read_curve(const Field& entry) {
  std::vector<Knot> curve;
  for (const Field& knot : entry.items()) {
    float* next = curve.emplace_back(Knot::Zero()).data();
    for (const Field& value : knot.items(4)) *next++ = value.number(any_number);
  }
  if (curve.size() < 2) entry.fail("a curve needs two points");
  return curve;
}

MorphRecipe read_morph(const Field& entry) {
  entry.allow({"upper_lid", "lower_lid", "lid_slant", "upper_lip", "lower_lip", "jaw", "corners",
               "pout", "tongue", "dim", "one_sided", "pulls", "creases"});
  const auto pair_or_zero = [&](std::string_view key) -> Vec2 {
    return entry.find(key) != nullptr ? entry[key].pair() : Vec2::Zero();
  };
  MorphRecipe morph{number_or_zero(entry, "upper_lid"),
                    number_or_zero(entry, "lower_lid"),
                    number_or_zero(entry, "lid_slant"),
                    number_or_zero(entry, "upper_lip"),
                    number_or_zero(entry, "lower_lip"),
                    radians(number_or_zero(entry, "jaw")),
                    pair_or_zero("corners"),
                    pair_or_zero("pout"),
                    pair_or_zero("tongue"),
                    number_or_zero(entry, "dim"),
                    entry.boolean_or("one_sided", false)};
  for (const Field& crease : entry.items_of("creases")) {
    morph.creases.push_back({{},
                             crease["width"].number(any_number),
                             number_or_zero(crease, "depth"),
                             number_or_zero(crease, "shade")});
    for (const Field& point : crease["line"].items())
      morph.creases.back().line.push_back(point.pair());
  }
  for (const Field& pull : entry.items_of("pulls")) {
    morph.pulls.push_back({pull["at"].triple(), pull["radii"].triple(), pull["by"].triple()});
  }
  return morph;
}

class Reader {
 public:
  explicit Reader(const Appearance& appearance)
      : figure_(appearance.figure), looks_(looks_of(appearance)) {
    const Skeleton skeleton = make_skeleton(reference_appearance(appearance));
    for (int i = 0; i < trunk_joint_count + side_joint_count; ++i) {
      frames_[name_of(joint_at(i))] = placement_of(skeleton, joint_at(i));
    }
    recipe_.forearm = placement_of(skeleton, joint(left, Limb::lower_arm));
    colours_ = {{"skin", looks_.skin},
                {"iris", looks_.iris},
                {"hair", looks_.hair.colour},
                {"top", looks_.top.colour},
                {"bottom", looks_.bottom.colour},
                {"shoes", looks_.shoes.colour}};
    read_file("human");
    read_file("hair/" + looks_.hair.style);
    read_file("tops/" + looks_.top.style);
    read_file("bottoms/" + looks_.bottom.style);
    read_file("shoes/" + looks_.shoes.style);
    recipe_.body = read_field(groups_.at("body"), {});
  }

  Recipe take() { return std::move(recipe_); }

 private:
  void read_file(const std::string& name) {
    const std::string path = "figure/" + name + ".yaml";
    Field file = parse_yaml(embedded(path), path);
    vary(file, figure_, looks_);
    file.allow({"colours", "made_of", "frames", "groups", "parts", "face"});
    for (const Field& colour : entries_of(file, "colours"))
      colours_[colour.key] = read_colour(colour);
    for (const Field& other : file.items_of("made_of")) read_file(other.text());
    for (const Field& frame : entries_of(file, "frames")) {
      frame.allow({"frame", "at", "turn", "scale"});
      frames_[frame.key] = look_up(frames_, frame["frame"])
                               .inner(frame["at"].triple(), read_turn(frame),
                                      frame.number_or("scale", 1, {0.1f, 10}));
    }
    for (const Field& group : entries_of(file, "groups")) groups_[group.key] = group;
    for (const Field& part : entries_of(file, "parts")) recipe_.parts[part.key] = read_part(part);
    if (const Field* face = file.find("face")) recipe_.face = read_face(*face);
  }

  [[nodiscard]] Vec3 read_colour(const Field& entry) const {
    if (entry.kind != Field::Kind::map) return entry.colour();
    entry.allow({"colour", "times", "toward", "by"});
    Vec3 colour = colour_of(entry);
    if (const Field* times = entry.find("times")) colour = colour.cwiseProduct(times->triple());
    const Field* toward = entry.find("toward");
    return toward == nullptr ? colour : mix(colour, toward->colour(), number(entry, "by"));
  }

  [[nodiscard]] Vec3 colour_of(const Field& holder) const {
    return look_up(colours_, holder["colour"]);
  }

  /// Three numbers, or the name of a joint or frame; the origin if it is left out.
  [[nodiscard]] Vec3 read_point(const Field& holder, std::string_view key,
                                const Placement& frame) const {
    const Field* point = holder.find(key);
    if (point == nullptr) return Vec3::Zero();
    return point->scalar.empty() ? point->triple()
                                 : frame.to_local(look_up(frames_, *point).origin);
  }

  [[nodiscard]] Scope narrowed(Scope scope, const Field& entry) const {
    if (const Field* name = entry.find("joint")) {
      scope.frame = look_up(frames_, *name);
      scope.joint = joint_named(name->text());
    }
    if (const Field* name = entry.find("frame")) scope.frame = look_up(frames_, *name);
    scope.softness = entry.number_or("soft", scope.softness, {0.1f, 200});
    scope.pad += number_or_zero(entry, "pad");
    return scope;
  }

  [[nodiscard]] Stroke read_stroke(const Field& entry, const Scope& scope) const {
    entry.allow({"add", "carve", "keep", "blend", "at", "turn", "radii", "from", "to", "half",
                 "round", "joint", "soft", "frame", "pad", "swells", "across"});
    Stroke stroke{.blend = number_or_zero(entry, "blend") * scope.frame.scale,
                  .joint = scope.joint,
                  .softness = scope.softness,
                  .across = entry.number_or("across", Stroke().across, {1, 200})};
    const Field& form = entry.one_of({"add", "carve", "keep"});
    if (form.key != "add") stroke.action = form.key == "carve" ? Stroke::carve : Stroke::keep;
    stroke.placement = scope.frame.inner(read_point(entry, "at", scope.frame), read_turn(entry));
    if (form.text() == "ellipsoid") {
      stroke.form = Ellipsoid{entry["radii"].triple() + Vec3::Constant(scope.pad)};
      if (const Field* swells = entry.find("swells")) {
        stroke.swelling = {read_bend((*swells)["with"]), (*swells)["at"].triple(),
                           (*swells)["by"].triple()};
      }
    } else if (form.text() == "box") {
      stroke.form = RoundBox{entry["half"].triple(), number_or_zero(entry, "round")};
    } else if (form.text() == "cone") {
      const Vec3 from = read_point(entry, "from", scope.frame);
      const Vec3 axis = read_point(entry, "to", scope.frame) - from;
      const Vec2 radii = entry["radii"].pair() + Vec2::Constant(scope.pad);
      stroke.form = Cone{axis.norm(), radii[0], radii[1]};
      stroke.placement = scope.frame.inner(from, rotation_between(Vec3::UnitX(), axis));
    } else {
      form.fail_expecting("ellipsoid, box or cone");
    }
    return stroke;
  }

  void apply_shapes(const Field& shapes, const Scope& outer, DistanceField& field) const {
    for (const Field& entry : shapes.items()) {
      const Scope scope = narrowed(outer, entry);
      if (const Field* group = entry.find("use")) {
        apply_shapes(look_up(groups_, *group), scope, field);
      } else if (const Field* inner = entry.find("shapes")) {
        apply_shapes(*inner, scope, field);
      } else if (const Field* distance = entry.find("grow")) {
        field.apply({.action = Stroke::grow, .blend = distance->number(any_number)});
      } else {
        field.apply(read_stroke(entry, scope));
      }
    }
  }

  [[nodiscard]] DistanceField read_field(const Field& shapes, const Scope& scope) const {
    DistanceField field;
    apply_shapes(shapes, scope, field);
    return field;
  }

  [[nodiscard]] Fan read_fan(const Field& entry) const {
    Fan fan{.colour = colour_of(entry),
            .count = static_cast<int>(entry["count"].whole(1, 100)),
            .steps = static_cast<int>(entry["steps"].whole(1, 100)),
            .half_width = number(entry, "half_width"),
            .thickness = number(entry, "thickness"),
            .mirrored = entry.boolean_or("mirrored", false)};
    for (const Field& guide : entry["guides"].items()) fan.guides.push_back(read_curve(guide));
    return fan;
  }

  [[nodiscard]] Folds read_folds(const Field& entry, const Scope& outer) const {
    entry.allow({"frame", "at", "radii", "along", "round", "every", "slope", "wander", "with"});
    const Placement frame = narrowed(outer, entry).frame;
    const Field& axis = entry.one_of({"along", "round"});
    const Field* radii = entry.find("radii");
    const Field* bend = entry.find("with");
    return {frame.inner(read_point(entry, "at", frame), Quat::Identity()),
            radii != nullptr ? radii->triple() : Vec3(Vec3::Ones()),
            axis.triple().normalized(),
            axis.key == "round",
            number(entry, "every"),
            number(entry, "slope"),
            number_or_zero(entry, "wander"),
            bend != nullptr ? std::optional(read_bend(*bend)) : std::nullopt};
  }

  /// One that is off the middle has a twin on the right.
  void read_swing(const Field& entry, const Scope& outer, std::vector<Swing>& swings) const {
    entry.allow({"joint", "frame", "from", "to", "period", "reach", "width"});
    const Scope scope = narrowed(outer, entry);
    Swing swing{scope.joint.value_or(Joint::hips),
                scope.frame.to_body(entry["from"].triple()),
                scope.frame.to_body(entry["to"].triple()),
                number(entry, "period"),
                number(entry, "reach"),
                number(entry, "width")};
    swings.push_back(swing);
    if (swing.tip.x() < 1) return;
    swing.joint = mirror_of(swing.joint);
    swing.root = mirrored(swing.root);
    swing.tip = mirrored(swing.tip);
    swings.push_back(swing);
  }

  /// A list, or the name of a group that is one.
  [[nodiscard]] std::span<const Field> list_of(const Field& holder, std::string_view key) const {
    const Field* list = holder.find(key);
    if (list == nullptr) return {};
    return (list->scalar.empty() ? *list : look_up(groups_, *list)).items();
  }

  void read_trimmings(const Field& entry, const Scope& scope, Part& part) const {
    if (const Field* openings = entry.find("openings")) {
      part.openings = read_field((*openings)["shapes"], scope);
      part.hem = number(*openings, "hem");
      part.seen_into = openings->number_or("seen_into", 22, any_number);
    }
    for (const Field& tint : entry.items_of("tints")) {
      part.tints.push_back({read_field(tint["shapes"], scope), colour_of(tint),
                            number(tint, "amount"), number(tint, "blur")});
    }
    for (const Field& panel : entry.items_of("panels")) {
      part.panels.push_back({read_field(panel["shapes"], scope), {}, number(panel, "height")});
      if (panel.find("colour") != nullptr) part.panels.back().colour = colour_of(panel);
      if (const Field* ribs = panel.find("ribs"))
        part.panels.back().ribs = read_folds(*ribs, scope);
    }
    for (const Field& folds : list_of(entry, "folds"))
      part.folds.push_back(read_folds(folds, scope));
    for (const Field& swing : list_of(entry, "swings")) read_swing(swing, scope, part.swings);
    if (const Field* tuck = entry.find("tuck")) {
      part.tuck = {read_bend((*tuck)["with"]), read_field((*tuck)["shapes"], scope)};
    }
    if (const Field* tufts = entry.find("tufts")) {
      part.tufts = {number(*tufts, "size"), number(*tufts, "height")};
    }
    for (const Field& straps : entry.items_of("straps")) {
      straps.allow({"guides", "colour", "count", "steps", "half_width", "thickness", "mirrored"});
      part.straps.push_back(read_fan(straps));
    }
    for (const Field& locks : entry.items_of("locks")) {
      locks.allow({"root_width", "taper_from", "jitter", "wave", "guides", "colour", "count",
                   "steps", "half_width", "thickness", "mirrored"});
      part.locks.push_back({read_fan(locks), number(locks, "root_width"),
                            number(locks, "taper_from"), number(locks, "jitter"),
                            number_or_zero(locks, "wave")});
    }
  }

  [[nodiscard]] Part read_part(const Field& entry) const {
    entry.allow({"finish",   "colour", "mesh",   "detail", "shapes", "moves_with", "under",
                 "openings", "tints",  "panels", "centre", "straps", "locks",      "folds",
                 "tufts",    "swings", "tuck",   "joint",  "soft",   "frame"});
    const std::map<std::string, Finish> finishes{{"skin", Finish::skin},
                                                 {"cloth", Finish::cloth},
                                                 {"hair", Finish::hair},
                                                 {"leather", Finish::leather}};
    const Scope scope = narrowed({}, entry);
    const Field& mesh = entry["mesh"];
    const Field* carrier = entry.find("moves_with");
    Part part{.finish = look_up(finishes, entry["finish"]),
              .colour = colour_of(entry),
              .solid = read_field(entry["shapes"], scope),
              .meshing = {number(mesh, "cell"), number(mesh, "edge"), number(mesh, "tolerance")},
              .moves_with = read_field(
                  carrier != nullptr ? look_up(groups_, *carrier) : entry["shapes"], scope),
              .frame = scope.frame};
    if (const Field* centre = entry.find("centre"))
      part.centre = scope.frame.to_body(centre->triple());
    for (const Field& detail : list_of(entry, "detail")) {
      part.meshing.details.push_back({read_field(detail["shapes"], scope), number(detail, "edge")});
    }
    for (const Field& cover : entry.items_of("under")) part.under.push_back(cover.text());
    read_trimmings(entry, scope, part);
    return part;
  }

  [[nodiscard]] Face read_face(const Field& entry) const {
    const Placement& frame = look_up(frames_, entry["frame"]);
    const Field& eye = entry["eye"];
    const Field& lids = entry["lids"];
    const Field& lashes = entry["lashes"];
    const Field& mouth = entry["mouth"];
    const Field& brow = entry["brow"];
    Face face{.part = entry["part"].text(),
              .frame = frame,
              .eye = {read_point(eye, "at", frame), number(eye, "radius"),
                      number(eye, "iris_radius"), colour_of(eye)},
              .lids = {number(lids, "inner_x"), number(lids, "outer_x"), number(lids, "upper"),
                       number(lids, "lower"), number(lids, "tilt"), colour_of(lids)},
              .lashes = {number(lashes, "width"), number(lashes, "wing"), colour_of(lashes)},
              .mouth = {number(mouth, "y"), number(mouth, "half_width"),
                        number(mouth, "corner_lift"), number(mouth, "upper_lip"),
                        number(mouth, "lower_lip"), number(mouth, "pout"), colour_of(mouth)},
              .brow = {read_curve(brow["curve"]), number(brow, "thickness"), colour_of(brow)}};
    for (int i = 0; i < morph_count; ++i) {
      if (const Field* morph = entry["morphs"].find(morph_names[i]))
        face.morphs[i] = read_morph(*morph);
    }
    return face;
  }

  Figure figure_;
  Looks looks_;
  std::map<std::string, Vec3> colours_;
  std::map<std::string, Placement> frames_;
  std::map<std::string, Field> groups_;
  Recipe recipe_{};
};

}  // namespace

Recipe read_recipe(const Appearance& appearance) { return Reader(appearance).take(); }

}  // namespace umwelt::figure
