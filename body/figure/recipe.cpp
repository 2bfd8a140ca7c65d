#include "body/figure/recipe.hpp"

#include <charconv>

#include "assets/embedded.hpp"
#include "body/figure/recipe_entry.hpp"
#include "body/skeleton.hpp"

namespace umwelt::figure {
namespace {

constexpr std::array<std::string_view, 3> scope_keys{"joint", "soft", "frame"};
constexpr std::array<std::string_view, 7> fan_keys{"guides",     "colour",    "count",   "steps",
                                                   "half_width", "thickness", "mirrored"};
constexpr std::array<std::string_view, morph_count> morph_names{"blink", "soft_smile", "smile",
                                                                "frown", "surprise",   "jaw_open"};

/// What an entry hands down to the shapes within it.
struct Scope {
  Placement frame;
  std::optional<Joint> joint;
  float softness = 1;
};

template <class Value>
const Value& look_up(const std::map<std::string, Value>& named, const Entry& name) {
  const auto found = named.find(name.word);
  if (found == named.end()) name.fail("nothing is called '" + name.word + "'");
  return found->second;
}

/// Arms and fingers get +X along the bone and +Z toward the thumb; hands have their own scale.
Placement placement_of(const Skeleton& skeleton, Joint which) {
  const auto& [position, rotation] = skeleton.rest[which];
  const Quat turned(rotation.w(), -rotation.x(), rotation.y(), -rotation.z());
  const Placement frame{turned_round(position) * 1000, turned.toRotationMatrix()};
  if (which < joint(left, Limb::upper_arm)) return frame;
  return frame.inner(Vec3::Zero(), about_y(-pi / 2),
                     which < joint(left, Limb::hand) ? 1 : skeleton.hand_scale);
}

Vec3 read_colour(const Entry& entry) {
  unsigned rgb = 0;
  const char* end = entry.word.data() + entry.word.size();
  if (entry.word.size() != 7 || std::from_chars(&entry.word[1], end, rgb, 16).ptr != end) {
    entry.fail("expected a colour such as \"#ecb597\"");
  }
  const auto linear = [&](unsigned shift) {
    return std::pow(static_cast<float>(rgb >> shift & 255U) / 255, 2.2f);
  };
  return {linear(16), linear(8), linear(0)};
}

/// Degrees about X, then Y, then Z.
Quat read_turn(const Entry& holder) {
  const Entry* turn = holder.find("turn");
  if (turn == nullptr) return Quat::Identity();
  const Vec3 angles = turn->vector() * radians(1);
  return about_z(angles.z()) * about_y(angles.y()) * about_x(angles.x());
}

std::vector<Knot> read_curve(const Entry& entry) {
  std::vector<Knot> curve;
  for (const Entry& knot : entry.children) curve.push_back(knot.numbers(3));
  if (curve.size() < 2) entry.fail("a curve needs two points");
  return curve;
}

MorphRecipe read_morph(const Entry& entry) {
  entry.expect({"upper_lid", "lower_lid", "upper_lip", "lower_lip", "jaw", "pulls"});
  MorphRecipe morph{entry.number("upper_lid", 0), entry.number("lower_lid", 0),
                    entry.number("upper_lip", 0), entry.number("lower_lip", 0),
                    radians(entry.number("jaw", 0))};
  for (const Entry& pull : entry.list("pulls")) {
    morph.pulls.push_back({pull["at"].vector(), pull["radii"].vector(), pull["by"].vector()});
  }
  return morph;
}

class Reader {
 public:
  explicit Reader(Figure figure) : figure_(figure) {
    const Skeleton skeleton = make_skeleton(reference_appearance(figure));
    for (int i = 0; i < trunk_joint_count + side_joint_count; ++i) {
      frames_[name_of(joint_at(i))] = placement_of(skeleton, joint_at(i));
    }
    recipe_.forearm = placement_of(skeleton, joint(left, Limb::lower_arm));
    read_file(figure == Figure::woman ? "woman" : "man");
  }

  Recipe take() { return std::move(recipe_); }

 private:
  void read_file(const std::string& name) {
    const std::string path = "figure/" + name + ".yaml";
    const Entry file = parse_entry(embedded(path), path, figure_);
    file.expect({"colours", "made_of", "frames", "groups", "parts", "face"});
    for (const Entry& colour : file.list("colours")) colours_[colour.key] = read_colour(colour);
    for (const Entry& other : file.list("made_of")) read_file(other.word);
    for (const Entry& frame : file.list("frames")) {
      frame.expect({"frame", "at", "turn", "scale"});
      frames_[frame.key] =
          look_up(frames_, frame["frame"])
              .inner(frame["at"].vector(), read_turn(frame), frame.number("scale", 1));
    }
    for (const Entry& group : file.list("groups")) groups_[group.key] = group;
    for (const Entry& part : file.list("parts")) recipe_.parts[part.key] = read_part(part);
    if (const Entry* face = file.find("face")) recipe_.face = read_face(*face);
  }

  [[nodiscard]] Vec3 colour_of(const Entry& holder) const {
    return look_up(colours_, holder["colour"]);
  }

  /// Three numbers, or the name of a joint or frame; the origin if it is left out.
  [[nodiscard]] Vec3 read_point(const Entry& holder, std::string_view key,
                                const Placement& frame) const {
    const Entry* point = holder.find(key);
    if (point == nullptr) return Vec3::Zero();
    return point->word.empty() ? point->vector() : frame.to_local(look_up(frames_, *point).origin);
  }

  [[nodiscard]] Scope narrowed(Scope scope, const Entry& entry) const {
    if (const Entry* name = entry.find("joint")) {
      scope.frame = look_up(frames_, *name);
      scope.joint = joint_named(name->word);
    }
    if (const Entry* name = entry.find("frame")) scope.frame = look_up(frames_, *name);
    scope.softness = entry.number("soft", scope.softness);
    return scope;
  }

  [[nodiscard]] Stroke read_stroke(const Entry& entry, const Scope& scope) const {
    entry.expect(
        {"add", "carve", "keep", "blend", "at", "turn", "radii", "from", "to", "half", "round"},
        scope_keys);
    Stroke stroke{.blend = entry.number("blend", 0) * scope.frame.scale,
                  .joint = scope.joint,
                  .softness = scope.softness};
    std::string_view verb = "add";
    if (entry.find("carve") != nullptr)
      std::tie(verb, stroke.action) = std::pair("carve", Stroke::carve);
    if (entry.find("keep") != nullptr)
      std::tie(verb, stroke.action) = std::pair("keep", Stroke::keep);

    const Entry& form = entry[verb];
    stroke.placement = scope.frame.inner(read_point(entry, "at", scope.frame), read_turn(entry));
    if (form.word == "ellipsoid") {
      stroke.form = Ellipsoid{entry["radii"].vector()};
    } else if (form.word == "box") {
      stroke.form = RoundBox{entry["half"].vector(), entry.number("round", 0)};
    } else if (form.word == "cone") {
      const Vec3 from = read_point(entry, "from", scope.frame);
      const Vec3 axis = read_point(entry, "to", scope.frame) - from;
      const Knot radii = entry["radii"].numbers(2);
      stroke.form = Cone{axis.norm(), radii[0], radii[1]};
      stroke.placement = scope.frame.inner(from, rotation_between(Vec3::UnitX(), axis));
    } else {
      form.fail("expected ellipsoid, box or cone");
    }
    return stroke;
  }

  void apply_shapes(const Entry& shapes, const Scope& outer, Field& field) const {
    for (const Entry& entry : shapes.children) {
      const Scope scope = narrowed(outer, entry);
      if (const Entry* group = entry.find("use")) {
        apply_shapes(look_up(groups_, *group), scope, field);
      } else if (const Entry* inner = entry.find("shapes")) {
        apply_shapes(*inner, scope, field);
      } else if (const Entry* distance = entry.find("grow")) {
        field.apply({.action = Stroke::grow, .blend = distance->number()});
      } else {
        field.apply(read_stroke(entry, scope));
      }
    }
  }

  [[nodiscard]] Field read_field(const Entry& shapes, const Scope& scope) const {
    Field field;
    apply_shapes(shapes, scope, field);
    return field;
  }

  [[nodiscard]] Fan read_fan(const Entry& entry) const {
    const Entry* mirror = entry.find("mirrored");
    Fan fan{.colour = colour_of(entry),
            .count = static_cast<int>(entry["count"].number()),
            .steps = static_cast<int>(entry["steps"].number()),
            .half_width = entry["half_width"].number(),
            .thickness = entry["thickness"].number(),
            .mirrored = mirror != nullptr && mirror->word == "true"};
    for (const Entry& guide : entry["guides"].children) fan.guides.push_back(read_curve(guide));
    return fan;
  }

  void read_trimmings(const Entry& entry, const Scope& scope, Part& part) const {
    if (const Entry* openings = entry.find("openings")) {
      part.openings = read_field((*openings)["shapes"], scope);
      part.hem = (*openings)["hem"].number();
    }
    for (const Entry& tint : entry.list("tints")) {
      part.tints.push_back({read_field(tint["shapes"], scope), colour_of(tint),
                            tint["amount"].number(), tint["blur"].number()});
    }
    for (const Entry& panel : entry.list("panels")) {
      part.panels.push_back(
          {read_field(panel["shapes"], scope), colour_of(panel), panel["height"].number()});
    }
    for (const Entry& straps : entry.list("straps")) {
      straps.expect({}, fan_keys);
      part.straps.push_back(read_fan(straps));
    }
    for (const Entry& locks : entry.list("locks")) {
      locks.expect({"root_width", "taper_from", "jitter"}, fan_keys);
      part.locks.push_back({read_fan(locks), locks["root_width"].number(),
                            locks["taper_from"].number(), locks["jitter"].number()});
    }
  }

  [[nodiscard]] Part read_part(const Entry& entry) const {
    entry.expect({"finish", "colour", "mesh", "detail", "shapes", "moves_with", "under", "openings",
                  "tints", "panels", "centre", "straps", "locks"},
                 scope_keys);
    const std::map<std::string, Finish> finishes{
        {"skin", Finish::skin}, {"cloth", Finish::cloth}, {"hair", Finish::hair}};
    const Scope scope = narrowed({}, entry);
    const Entry& mesh = entry["mesh"];
    const Entry* carrier = entry.find("moves_with");
    Part part{.finish = look_up(finishes, entry["finish"]),
              .colour = colour_of(entry),
              .solid = read_field(entry["shapes"], scope),
              .meshing = {mesh["cell"].number(), mesh["edge"].number(), mesh["tolerance"].number()},
              .moves_with = read_field(
                  carrier != nullptr ? look_up(groups_, *carrier) : entry["shapes"], scope),
              .frame = scope.frame,
              .centre = scope.frame.to_body(read_point(entry, "centre", scope.frame))};
    for (const Entry& detail : entry.list("detail")) {
      part.meshing.details.push_back(
          {read_field(detail["shapes"], scope), detail["edge"].number()});
    }
    for (const Entry& cover : entry.list("under")) part.under.push_back(cover.word);
    read_trimmings(entry, scope, part);
    return part;
  }

  [[nodiscard]] Face read_face(const Entry& entry) const {
    const Placement& frame = look_up(frames_, entry["frame"]);
    const Entry& eye = entry["eye"];
    const Entry& lids = entry["lids"];
    const Entry& lashes = entry["lashes"];
    const Entry& mouth = entry["mouth"];
    const Entry& brow = entry["brow"];
    Face face{.part = entry["part"].word,
              .frame = frame,
              .eye = {read_point(eye, "at", frame), eye["radius"].number(),
                      eye["iris_radius"].number(), colour_of(eye)},
              .lids = {lids["inner_x"].number(), lids["outer_x"].number(), lids["upper"].number(),
                       lids["lower"].number(), lids["tilt"].number(), colour_of(lids)},
              .lashes = {lashes["width"].number(), lashes["wing"].number(), colour_of(lashes)},
              .mouth = {mouth["y"].number(), mouth["half_width"].number(),
                        mouth["corner_lift"].number(), mouth["upper_lip"].number(),
                        mouth["lower_lip"].number(), mouth["pout"].number(), colour_of(mouth)},
              .brow = {read_curve(brow["curve"]), brow["thickness"].number(), colour_of(brow)}};
    for (int i = 0; i < morph_count; ++i)
      face.morphs[i] = read_morph(entry["morphs"][morph_names[i]]);
    return face;
  }

  Figure figure_;
  std::map<std::string, Vec3> colours_;
  std::map<std::string, Placement> frames_;
  std::map<std::string, Entry> groups_;
  Recipe recipe_{};
};

}  // namespace

Recipe read_recipe(Figure figure) { return Reader(figure).take(); }

}  // namespace umwelt::figure
