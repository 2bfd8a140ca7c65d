#include "actors/motion/demeanour/recipes.hpp"

#include "assets/embedded.hpp"
#include "assets/yaml.hpp"
#include "body/morphs.hpp"

namespace umwelt {
namespace {

constexpr Range any_angle{-180, 180};
constexpr Range any_share{-4, 4};
constexpr float metres_per_mm = 0.001f;

Vec3 triple_or_zero(const Field& entry, std::string_view key) {
  return entry.find(key) != nullptr ? entry[key].triple() : Vec3::Zero();
}

Manner read_manner(const Field& entry, std::vector<std::string_view> other_keys = {}) {
  other_keys.insert(other_keys.end(), {"face", "lean", "bend", "twist", "slump", "crouch",
                                       "setback", "weight", "head", "shoulders", "arms", "swing",
                                       "clench", "tremble", "blinking", "averting", "downcast"});
  entry.allow(other_keys);
  const auto angle_rad = [&](std::string_view key) {
    return radians(entry.number_or(key, 0, any_angle));
  };
  const auto length_m = [&](std::string_view key) {
    return entry.number_or(key, 0, {-500, 500}) * metres_per_mm;
  };
  const auto share = [&](std::string_view key) { return entry.number_or(key, 0, any_share); };
  Manner manner{.trunk = {.lean_rad = angle_rad("lean"),
                          .bend_rad = angle_rad("bend"),
                          .twist_rad = angle_rad("twist"),
                          .crouch_m = length_m("crouch"),
                          .setback_m = length_m("setback"),
                          .sway_m = 0.04f * share("weight"),
                          .slump_rad = angle_rad("slump"),
                          .pelvis_roll_rad = radians(4.5f) * share("weight")},
                .head_rad = triple_or_zero(entry, "head") * radians(1),
                .arms_rad = triple_or_zero(entry, "arms") * radians(1),
                .swing = share("swing"),
                .clench = share("clench"),
                .tremble = share("tremble"),
                .blinking = share("blinking"),
                .averting = share("averting"),
                .downcast_rad = angle_rad("downcast")};
  if (const Field* shoulders = entry.find("shoulders"))
    manner.shoulders_rad = shoulders->pair() * radians(1);
  if (const Field* face = entry.find("face")) {
    face->allow({morph_names.begin(), morph_names.end()});
    for (int i = 0; i < morph_count; ++i)
      manner.face[i] = face->number_or(morph_names[i], 0, {-1, 1});
  }
  return manner;
}

HandShape read_shape(const Field& entry) {
  const Field& curl = entry["curl"];
  HandShape shape;
  for (const Finger finger : fingers) {
    const Field& own = curl.is_number() ? curl : curl.items(fingers.size())[finger];
    shape[finger] = curled_finger(finger, own.number({-0.2f, 1}));
    shape[finger].spread_rad =
        curled_finger(finger, 1).spread_rad * (1 - entry.number_or("splay", 0, {0, 2}));
  }
  shape[thumb].spread_rad = radians(entry.number_or("thumb", -25, any_angle));
  return shape;
}

HandPlace read_place(const Field& entry) {
  entry.allow(
      {"on", "at", "by", "touch", "fingers", "palm", "elbow", "curl", "splay", "thumb", "arc"});
  const auto on =
      static_cast<HandPlace::On>(entry["on"].choice({"trunk", "head", "shoulder", "lap"}));
  const Vec2 at = on == HandPlace::On::trunk ? entry["at"].pair() : Vec2::Zero();
  return {on,
          radians(at.x()),
          at.y() * metres_per_mm,
          triple_or_zero(entry, "by") * metres_per_mm,
          entry.number_or("touch", 0, {0, 200}) * metres_per_mm,
          entry["fingers"].triple(),
          entry["palm"].triple(),
          entry["elbow"].triple(),
          read_shape(entry),
          entry.number_or("arc", 40, {0, 500}) * metres_per_mm};
}

PostureRecipe read_posture(const Field& entry) {
  PostureRecipe posture{
      .manner = read_manner(entry, {"left", "right", "hands", "feet", "needs_both", "crosses_legs",
                                    "settle", "seated"}),
      .needs_both_hands = entry.boolean_or("needs_both", false),
      .crosses_legs = entry.boolean_or("crosses_legs", false),
      .settle_s = entry.number_or("settle", 1, {0.1f, 5})};
  for (const Side side : sides) {
    const Field* hand = entry.find(side == left ? "left" : "right");
    if (hand == nullptr) hand = entry.find("hands");
    if (hand != nullptr && hand->kind == Field::Kind::map) posture.hands[side] = read_place(*hand);
    if (const Field* feet = entry.find("feet")) {
      const Vec2 shift_m = feet->items(2)[side].pair() * metres_per_mm;
      posture.feet_m[side] = {shift_m.x(), 0, shift_m.y()};
    }
  }
  return posture;
}

NamedPosture read_named(const Field& entry) {
  Field seated = entry;
  if (const Field* changes = entry.find("seated")) {
    for (const Field& change : changes->entries()) seated.entry(change.key) = change;
  }
  return {read_posture(entry), read_posture(seated)};
}

Field built_in(const std::string& name) { return parse_yaml(embedded(name), name); }

DemeanourRecipes read_recipes() {
  DemeanourRecipes all;
  const Field postures = built_in("postures.yaml");
  for (const Field& entry : postures.entries()) all.postures[entry.key] = read_named(entry);
  const Field emotions = built_in("emotions.yaml");
  all.flinch = read_manner(emotions["flinch"]);
  for (std::size_t i = 0; i < emotion_count; ++i) {
    const Field& entry = emotions[emotion_names[i]];
    EmotionRecipe& emotion = all.emotions[i];
    emotion = {read_manner(entry, {"strong", "postures"}), read_manner(entry["strong"])};
    for (const Field& urge : entry.items_of("postures")) {
      urge.allow({"from", "take", "seconds", "walking"});
      emotion.urges.push_back({urge["from"].number({0, 1}), &all.postures.at(urge["take"].text()),
                               urge.number_or("seconds", 1e9f, {0, 1e9f}),
                               urge.boolean_or("walking", false)});
    }
  }
  return all;
}

}  // namespace

const DemeanourRecipes& demeanour_recipes() {
  static const DemeanourRecipes all = read_recipes();
  return all;
}

}  // namespace umwelt
