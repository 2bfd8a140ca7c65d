#include "body/figure/wardrobe.hpp"

#include <span>

#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr float shortest_m = 1.2f;
constexpr float height_step_m = 0.02f;
constexpr int height_count = 46;

struct Cut {
  const char* hair;
  const char* top;
  const char* bottom;
  const char* shoes;
  float tone;
  std::uint32_t hair_colour;
  float age_years;
  float fat;
};

/// The women's come first. None has a skirt, which only a full actor's legs can push aside.
constexpr std::array<Cut, cut_count> cuts{{
    {"ponytail", "t_shirt", "trousers", "trainers", 0.1f, 0xa67f45, 24, -0.4f},
    {"bob", "jacket", "trousers", "boots", 0.3f, 0x54331f, 41, 0.2f},
    {"curls", "jumper", "trousers", "trainers", 0.8f, 0x2a201c, 30, 0.1f},
    {"bun", "jacket", "trousers", "boots", 0.5f, 0x33241d, 58, 0.5f},
    {"quiff", "jacket", "trousers", "boots", 0.2f, 0x5c4029, 33, -0.2f},
    {"crop", "t_shirt", "shorts", "trainers", 0.85f, 0x262020, 26, -0.3f},
    {"crop", "jumper", "trousers", "boots", 0.08f, 0x6a5a4c, 64, 0.6f},
    {"curls", "polo", "trousers", "trainers", 0.5f, 0x2e211b, 39, 0.1f},
}};

// What people wear in a street: mostly dull, and darker below.
constexpr std::array<std::uint32_t, 24> tops{
    0xb5483c, 0x41638f, 0x5f7d55, 0xe5dcc8, 0x7a4a6b, 0xd9825b, 0x2d3a55, 0x8fb3c4,
    0xd8b04a, 0xcf8f93, 0x44484e, 0x2f6f62, 0x26272b, 0x8b8f96, 0xb79a72, 0x6e2f35,
    0xe9e7e2, 0x55603f, 0x6f8fb8, 0x5a4334, 0x30343c, 0xa9b8a0, 0x3b5a7a, 0xc4b8a5};
constexpr std::array<std::uint32_t, 12> bottoms{0x2c3340, 0xb9a888, 0x3a3a3f, 0x46627f,
                                                0x232326, 0x35506b, 0x7d5c40, 0x2e3b52,
                                                0x3f5247, 0x7d8fa6, 0x62646a, 0x28395a};
constexpr std::array<std::uint32_t, 6> shoes{0xe6e1d6, 0x6b4630, 0x2c2c31,
                                             0x4a3428, 0x30343c, 0x8a5a36};

Figure figure_of(int cut) { return cut < cut_count / 2 ? Figure::woman : Figure::man; }

int height_class(float height_m) {
  const auto steps = static_cast<int>(std::lround((height_m - shortest_m) / height_step_m));
  return std::clamp(steps, 0, height_count - 1);
}

float height_of(int height_class) {
  return shortest_m + height_step_m * static_cast<float>(height_class);
}

Looks looks_of_cut(int cut) {
  const Cut& own = cuts.at(cut);
  Looks looks = looks_from_seed(cut, figure_of(cut));  // For the face.
  looks.build.fat = own.fat;
  looks.age_years = own.age_years;
  looks.skin = skin_of_tone(own.tone);
  looks.iris = linear_from_hex(own.tone < 0.25f ? 0x587fa0 : 0x6a4424);
  looks.hair = {own.hair, greyed(linear_from_hex(own.hair_colour), own.age_years)};
  looks.top = {own.top, Vec3::UnitX()};
  looks.bottom = {own.bottom, Vec3::UnitY()};
  looks.shoes = {own.shoes, Vec3::UnitZ()};
  return looks;
}

}  // namespace

int cut_of(EntityId member, float height_m) {
  Random random(static_cast<std::uint32_t>(member));
  const bool is_man = height_m + random.uniform(-0.08f, 0.08f) > 1.71f;
  return static_cast<int>(random.next() % (cut_count / 2)) + (is_man ? cut_count / 2 : 0);
}

Dyes dyes_of(EntityId member) {
  Random random(static_cast<std::uint32_t>(member), "dyes");
  const auto one_of = [&](std::span<const std::uint32_t> colours) -> Vec3 {
    const Vec3 colour = linear_from_hex(colours[random.next() % colours.size()]);
    return colour * random.uniform(0.8f, 1.1f);
  };
  const float tan = random.uniform(-1, 1);
  const float fairness = random.uniform(0.4f, 1.4f);
  const float redness = random.uniform(-0.1f, 0.15f);
  return {one_of(tops), one_of(bottoms), one_of(shoes),
          Vec3::Constant(0.93f) - Vec3(0.13f, 0.17f, 0.21f) * tan,
          Vec3(1 + redness, 1, 1 - redness) * fairness};
}

Appearance appearance_of_cut(int cut) {
  return {.figure = figure_of(cut), .looks = std::make_shared<const Looks>(looks_of_cut(cut))};
}

const Skeleton& skeleton_of_cut(int cut, float height_m) {
  static const std::vector<Skeleton> skeletons = [] {
    std::vector<Skeleton> all;
    for (int each = 0; each < cut_count; ++each) {
      Appearance appearance = appearance_of_cut(each);
      for (int height = 0; height < height_count; ++height) {
        appearance.height_m = height_of(height);
        all.push_back(make_skeleton(appearance));
      }
    }
    return all;
  }();
  return skeletons[cut * height_count + height_class(height_m)];
}

Appearance appearance_of_member(EntityId member, float height_m) {
  const int cut = cut_of(member, height_m);
  Looks looks = looks_of_cut(cut);
  looks.dyes = dyes_of(member);
  return {figure_of(cut), height_of(height_class(height_m)), std::make_shared<const Looks>(looks)};
}

}  // namespace umwelt
