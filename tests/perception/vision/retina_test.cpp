#include "perception/vision/retina.hpp"

#include <map>

#include "assets/model_file.hpp"
#include "core/random.hpp"
#include "tests/perception/stage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {
namespace {

constexpr EntityId her{1000};

/// Someone at the origin, facing -Z, and things placed from her eyes.
struct Room {
  Room() {
    const auto person =
        std::make_shared<const Person>(Person{.id = her, .skeleton = make_skeleton({})});
    world.people.push_back({.person = person, .pose = person->skeleton.rest});
  }

  Pose& pose() { return world.people[0].pose; }
  Vec3 eyes() { return between_eyes(pose()).position; }

  static std::shared_ptr<const Thing> made_of(Model model, Thing thing) {
    thing.shape = std::make_shared<const Shape>(mesh_of(model));
    thing.model = std::make_shared<const Model>(std::move(model));
    return std::make_shared<const Thing>(std::move(thing));
  }
  EntityId add(Model model, const Vec3& from_eyes, Thing thing = {}) {
    thing.id = EntityId{static_cast<std::uint32_t>(world.things.size() + 1)};
    world.things.push_back({made_of(std::move(model), thing), {eyes() + from_eyes}});
    return thing.id;
  }

  /// How many pixels each entity's patch has.
  std::map<EntityId, int> look(const VisionParams& params = {}) {
    visible.update(world);
    Retina retina(params, her);
    retina.expose(pose(), visible, glance);
    std::map<EntityId, int> pixels;
    for (const Patch& patch : retina.patches_of(glance)) pixels[patch.id] = patch.pixels;
    return pixels;
  }

  Snapshot world;
  VisibleWorld visible;
  Glance glance;
};

/// Whether a direction falls on the view's image.
bool covers(const View& view, const Vec3& direction) {
  const EyeCamera& camera = view.camera;
  const Vec3 local = camera.world_from_eye.rotation.conjugate() * direction;
  const auto within = [&](float across, int pixels) {
    return std::abs(across) * camera.focal_px < -local.z() * static_cast<float>(pixels) / 2;
  };
  return !view.ids.empty() && within(local.x(), camera.width) && within(local.y(), camera.height);
}

}  // namespace

TEST_CASE("The wide view and its flanks tile any field of view, with no gap or overlap") {
  const float fov_deg = GENERATE(60.0f, 130.0f, 131.0f, 160.0f, 180.0f, 200.0f);
  CAPTURE(fov_deg);
  Room room;
  room.look({.fov_rad = radians(fov_deg)});
  const auto& [left_flank, right_flank] = room.glance.flanks;
  CHECK(left_flank.ids.empty() == (fov_deg <= 130));
  int wrong = 0;
  for (int step = -1800; step < 1800; ++step) {
    const float yaw_deg = (static_cast<float>(step) + 0.5f) / 10;
    for (const float rise : {-0.35f, 0.0f, 0.35f}) {
      const Vec3 direction = heading(radians(yaw_deg)) + up() * rise;
      const int views = int{covers(room.glance.wide, direction)} +
                        int{covers(left_flank, direction)} + int{covers(right_flank, direction)};
      wrong += views == int{std::abs(yaw_deg) < fov_deg / 2} ? 0 : 1;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("With 200 degrees she sees a little behind each shoulder, but coarsely") {
  Room room;
  const auto ball_at = [&](float yaw_deg) {
    return room.add(sphere_model(0.2f), heading(radians(yaw_deg)) * 3);
  };
  const EntityId ahead = ball_at(15), on_left = ball_at(95), on_right = ball_at(-95);
  const EntityId behind = ball_at(106);
  const std::map<EntityId, int> seen = room.look({.fov_rad = radians(200)});
  CHECK(seen.size() == 3);
  CHECK_FALSE(seen.contains(behind));
  CHECK(pixels_of(room.glance.flanks[left], surface_id(on_left)) == seen.at(on_left));
  CHECK(pixels_of(room.glance.flanks[right], surface_id(on_right)) == seen.at(on_right));
  CHECK(seen.at(on_left) < seen.at(ahead));
  CHECK(room.look().size() == 1);
}

TEST_CASE("Her own arm hides what is behind it, and her own head hides nothing") {
  Room room;
  const EntityId ball = room.add(sphere_model(0.05f), forward() * 2);
  REQUIRE(room.look().contains(ball));
  CHECK(std::ranges::none_of(room.glance.fovea.ids,
                             [](SurfaceId id) { return entity_of(id) == her; }));

  const Joint forearm = joint(right, Limb::lower_arm);
  room.pose()[forearm] = {room.eyes() + Vec3(0.1f, 0, -0.25f), look_along({-1, 0, 0})};
  CHECK(room.look().empty());
  CHECK(pixels_of(room.glance.wide, surface_id(her, index_of(forearm))) > 200);
}

TEST_CASE("She sees through a pane of glass, but sees a bottle, and a window's frame") {
  Room room;
  const EntityId ball = room.add(sphere_model(0.2f), forward() * 4);
  const std::map<EntityId, int> alone = room.look();
  const Material clear{.opacity = 0.2f};
  room.add(box_model({3, 2, 0.01f}), forward(), {.stuff = Stuff::glass});
  room.add(box_model({0.3f, 0.3f, 0.005f}, clear), forward() * 1.5f);
  CHECK(room.look() == alone);

  Model window = box_model({3, 2, 0.01f}, clear);
  window.parts.push_back(box_model({3, 0.1f, 0.1f}).parts[0]);
  transform(window.parts[1], Eigen::Affine3f(Eigen::Translation3f(0, -1, 0)));
  const EntityId frame = room.add(window, forward() * 2);
  const EntityId bottle = room.add(cylinder_model(0.04f, 0.3f, clear), {1, 0, -2.5f});
  const EntityId tank =
      room.add(box_model({0.8f, 0.4f, 0.4f}), {-2, 0, -3}, {.mass_kg = 9, .stuff = Stuff::glass});
  const std::map<EntityId, int> seen = room.look();
  CHECK(seen.at(ball) == alone.at(ball));
  CHECK((seen.contains(frame) && seen.contains(bottle) && seen.contains(tank)));

  room.add(box_model({3, 2, 0.01f}, {.opacity = 0.8f}), forward() * 3.5f);  // Frosted.
  CHECK_FALSE(room.look().contains(ball));
}

TEST_CASE("A glTF material is glass by its alpha or by its transmission") {
  const auto [material, is_glass] = GENERATE(table<std::string, bool>({
      {R"("alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.2]})",
       true},
      {R"("alphaMode": "OPAQUE", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.2]})",
       false},
      {R"("extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}})", true},
      {R"("extensions": {"KHR_materials_transmission": {"transmissionFactor": 0.2}})", false},
      {R"("extensions": {"KHR_materials_transmission": {}})", false},
  }));
  CAPTURE(material);
  Scratch folder;
  const std::array<float, 9> corners{-2, -1, 0, 2, -1, 0, 0, 2, 0};
  folder.write("pane.bin", {reinterpret_cast<const char*>(corners.data()), sizeof(corners)});
  const auto file = folder.write("pane.gltf", R"({"asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "buffers": [{"uri": "pane.bin", "byteLength": 36}], "materials": [{)" +
                                                  material + "}]}");
  Room room;
  const EntityId ball = room.add(sphere_model(0.2f), forward() * 4);
  room.add(read_model(file).model, forward() * 2);
  CHECK(room.look().contains(ball) == is_glass);
}

TEST_CASE("A thing that is resized, removed and put back shows as it then is") {
  Room room;
  const EntityId ball = room.add(sphere_model(0.1f), {1, 0, -2});
  const int small = room.look().at(ball);
  const ThingState original = room.world.things[0];
  room.world.things[0].thing = Room::made_of(sphere_model(0.3f), {.id = ball});
  CHECK(room.look().at(ball) > 6 * small);
  room.world.things.clear();
  CHECK(room.look().empty());
  room.world.things.push_back(original);
  CHECK(room.look().at(ball) == small);
}

TEST_CASE("Patches count and bound just the pixels of the views, on every instruction set") {
  Random random(1);
  Room room;
  for (int i = 0; i < 40; ++i) {
    room.add(box_model(Vec3::Constant(random.uniform(0.02f, 0.8f))), random.normal_vector() * 3);
  }
  for (int trial = 0; trial < 40; ++trial) {
    room.pose() = rest_pose(room.world.people[0].person->skeleton,
                            {.rotation = about_y(random.uniform(-pi, pi))});
    const VisionParams params{
        .fov_rad = radians(random.uniform(20, 200)), .width = 1 + trial * 3, .height = 50};
    room.look(params);
    std::map<EntityId, Patch> expected;
    for (const View* view : room.glance.views()) {
      for (int pixel = 0; pixel < std::ssize(view->ids); ++pixel) {
        const EntityId id = entity_of(view->ids[pixel]);
        if (id == EntityId::none || id == her) continue;
        const Vec3 ray = view->camera.ray(pixel % view->camera.width, pixel / view->camera.width);
        ++expected[id].pixels;
        expected[id].extent.extend(view->camera.world_from_eye * Vec3(ray * view->depth_m[pixel]));
      }
    }
    Retina retina(params, her);
    const std::span<const Patch> first = retina.patches_of(room.glance);
    const std::vector<Patch> patches(first.begin(), first.end());
    REQUIRE(patches.size() == expected.size());
    REQUIRE(std::ranges::all_of(patches, [&](const Patch& patch) {
      const Patch& plain = expected.at(patch.id);
      return patch.pixels == plain.pixels && patch.extent.isApprox(plain.extent, 1e-4f);
    }));
    on_each_instruction_set([&] {
      REQUIRE(std::ranges::equal(
          retina.patches_of(room.glance), patches, [](const Patch& a, const Patch& b) {
            return a.pixels == b.pixels && a.extent.isApprox(b.extent, 0) && a.pixel_m == b.pixel_m;
          }));
    });
  }
}

}  // namespace umwelt::test
