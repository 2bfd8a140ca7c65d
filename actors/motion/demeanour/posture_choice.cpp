#include "actors/motion/demeanour/posture_choice.hpp"

#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr float slack = 0.12f;  ///< Of intensity.
constexpr float shortest_hold_s = 2;
constexpr float overwhelming = 0.7f;

}  // namespace

PostureChoice::Choice PostureChoice::step(const Demeanour& demeanour, bool is_walking) {
  const auto& felt = demeanour.emotions.values;
  const auto strongest = static_cast<std::size_t>(std::ranges::max_element(felt) - felt.begin());
  if (felt[strongest] > felt[leader_] + slack) {
    leader_ = strongest;
    led_s_ = 0;
  }
  const float intensity = felt[leader_];
  const std::vector<EmotionRecipe::Urge>& urges = demeanour_recipes().emotions[leader_].urges;
  if (intensity >= urges.front().from) led_s_ += tick_s;
  if (intensity < urges.front().from - 2 * slack) led_s_ = 0;

  const auto found = std::ranges::find_if(urges, [&](const EmotionRecipe::Urge& urge) {
    return intensity >= urge.from - (&urge == held_ ? slack : 0) && led_s_ < urge.seconds &&
           (urge.walking || !is_walking);
  });
  const EmotionRecipe::Urge* wanted = found == urges.end() ? nullptr : &*found;
  held_s_ += tick_s;
  const bool may_change = held_ == nullptr || held_s_ > shortest_hold_s ||
                          intensity > overwhelming || (is_walking && !held_->walking);
  if (wanted != held_ && may_change) {
    held_ = wanted;
    held_s_ = 0;
  }

  const auto named = demeanour_recipes().postures.find(demeanour.posture);
  if (named != demeanour_recipes().postures.end()) return {&named->second, 1};
  if (held_ == nullptr) return {};
  return {held_->posture, mix(0.45f, 1, smoothstep(0.2f, 0.9f, intensity))};
}

}  // namespace umwelt
