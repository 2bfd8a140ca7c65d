#include "sim/scene/softness.hpp"

#include <fmt/format.h>

#include "assets/text.hpp"
#include "world/soft/elastic.hpp"

namespace umwelt {
namespace {

// A foam ball, such as people squeeze.
constexpr float foam_modulus_pa = 60'000;
constexpr float foam_poisson = 0.4f;

constexpr Range modulus_range{5'000, 10'000'000};
constexpr Range poisson_range{0, 0.49f};
constexpr Range radius_range{0.01f, 0.5f};

bool is_switched_on(const Field& soft) {
  if (const std::optional<bool> is_on = parse_boolean(soft.scalar)) return *is_on;
  soft.fail_expecting("true, Young's modulus in Pa, or a map of `modulus` and `poisson`");
}

}  // namespace

std::shared_ptr<const Elastic> Softnesses::read(const Field& soft, const Thing& form,
                                                bool movable) {
  float modulus_pa = foam_modulus_pa;
  float poisson = foam_poisson;
  if (soft.kind == Field::Kind::map) {
    soft.allow({"modulus", "poisson"});
    modulus_pa = soft.number_or("modulus", modulus_pa, modulus_range);
    poisson = soft.number_or("poisson", poisson, poisson_range);
  } else if (soft.is_number()) {
    modulus_pa = soft.number(modulus_range);
  } else if (!is_switched_on(soft)) {
    return nullptr;
  }
  if (!movable || form.solid != Solid::sphere)
    soft.fail("only a sphere with a `mass` can be `soft`");
  const float radius_m = form.shape->bounds().sizes().maxCoeff() / 2;
  if (radius_m < 0.999f * radius_range.low || radius_m > 1.001f * radius_range.high) {
    soft.fail(fmt::format("a soft ball's radius must be from {} to {} m, not {:.3g}",
                          radius_range.low, radius_range.high, radius_m));
  }

  const long hundredths = std::lround(100 * poisson);
  std::shared_ptr<const DentTable>& table = tables_[hundredths];
  if (!table) table = std::make_shared<const DentTable>(static_cast<float>(hundredths) / 100);
  return std::make_shared<const Elastic>(Elastic{modulus_pa, table});
}

}  // namespace umwelt
