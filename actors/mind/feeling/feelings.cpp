#include "actors/mind/feeling/feelings.hpp"

#include "core/spring.hpp"

namespace umwelt {
namespace {

constexpr float swelling_s = 1.2f;
/// A feeling is news when it has risen by this much, or from nothing to a tenth of it.
constexpr float notable = 0.2f;

Emotion opposite_of(Emotion emotion) {
  using enum Emotion;
  constexpr std::array opposites{distress,     joy, fear,       hope,    disappointment,
                                 satisfaction, joy, attraction, reproach};
  return opposites[static_cast<std::size_t>(emotion)];
}

}  // namespace

void Feelings::stir(Emotion emotion, float stimulus, Cause cause) {
  stimulus = saturate(stimulus);
  float& potential = potentials_[emotion];
  if (stimulus > potential / 2) causes_[static_cast<std::size_t>(emotion)] = std::move(cause);
  potential = mix(potential, 1, stimulus);
  soothe(opposite_of(emotion), 1 - stimulus);
}

void Feelings::sustain(Emotion emotion, float level, std::string_view words,
                       std::string_view person, const Vec3& place) {
  float& potential = potentials_[emotion];
  if (level <= potential) return;
  potential = mix(potential, saturate(level), ease_per_tick(swelling_s));
  Cause& cause = causes_[static_cast<std::size_t>(emotion)];
  cause.words = words;
  cause.person = person;
  cause.place = place;
}

std::vector<Emotion> Feelings::settle(const Character& character) {
  std::vector<Emotion> news;
  for (std::size_t i = 0; i < emotion_count; ++i) {
    const auto emotion = static_cast<Emotion>(i);
    const float threshold = character.thresholds[emotion];
    float& potential = potentials_[emotion];
    const float intensity = intensities_[emotion] =
        potential > threshold ? (potential - threshold) / (1 - threshold) : 0;
    float& reported = reported_[emotion];
    const bool is_news = intensity - reported > (reported == 0 ? notable / 10 : notable);
    if (is_news) news.push_back(emotion);
    reported = is_news ? intensity : std::min(reported, intensity);
    potential =
        potential < 1e-3f ? 0 : potential * std::exp2(-tick_s / character.half_lives_s[emotion]);
  }
  return news;
}

std::optional<Emotion> Feelings::strongest() const {
  const auto* const most = std::ranges::max_element(intensities_.values);
  if (*most == 0) return std::nullopt;
  return static_cast<Emotion>(most - intensities_.values.begin());
}

}  // namespace umwelt
