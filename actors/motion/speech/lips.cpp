#include "actors/motion/speech/lips.hpp"

#include <optional>

#include "core/geometry.hpp"

namespace umwelt {
namespace {

struct Articulation {
  std::string_view phonemes;  ///< Each between spaces.
  Morph shape;
  float amount;
  float pull;
  float reach_s;
  std::optional<Morph> glides_to = {};

  [[nodiscard]] bool is_vowel() const { return pull == 1; }
};

constexpr auto articulations = std::to_array<Articulation>({
    {" p b m ", viseme_p, 1, 14, 0.022f},
    {" f v ", viseme_f, 1, 9, 0.024f},
    {" th dh ", viseme_th, 0.8f, 1.5f, 0.03f},
    {" ch jh sh zh ", viseme_ch, 1, 2.5f, 0.04f},
    {" s z ", viseme_s, 0.9f, 1.8f, 0.035f},
    {" t d ", viseme_d, 0.8f, 0.7f, 0.03f},
    {" n l ", viseme_n, 0.8f, 0.6f, 0.03f},
    {" k g ng ", viseme_k, 0.8f, 0.35f, 0.03f},
    {" hh ", viseme_e, 0.6f, 0.1f, 0.03f},
    {" r ", viseme_r, 0.9f, 1.2f, 0.045f},
    {" w ", viseme_ou, 1, 3, 0.045f},
    {" y ", viseme_ih, 0.8f, 0.6f, 0.04f},
    {" er axr ", viseme_r, 1, 1, 0.05f},
    {" aa ae ", viseme_aa, 1, 1, 0.05f},
    {" ah ", viseme_aa, 0.75f, 1, 0.05f},
    {" eh ", viseme_e, 1, 1, 0.05f},
    {" ih iy ", viseme_ih, 1, 1, 0.05f},
    {" ao ", viseme_oh, 1, 1, 0.065f},
    {" uw uh ", viseme_ou, 1, 1, 0.07f},
    {" ay ", viseme_aa, 1, 1, 0.05f, viseme_ih},
    {" aw ", viseme_aa, 1, 1, 0.05f, viseme_ou},
    {" ey ", viseme_e, 1, 1, 0.05f, viseme_ih},
    {" ow ", viseme_oh, 1, 1, 0.06f, viseme_ou},
    {" oy ", viseme_oh, 1, 1, 0.06f, viseme_ih},
    {" ax ", viseme_e, 0.8f, 1, 0.04f},
});

/// What is not listed is taken for the neutral vowel.
const Articulation& articulation_of(std::string_view phoneme) {
  const std::string padded = " " + std::string(phoneme) + " ";
  return *std::find_if(
      articulations.begin(), articulations.end() - 1,
      [&](const Articulation& one) { return one.phonemes.find(padded) != std::string_view::npos; });
}

}  // namespace

Morph viseme_of(std::string_view phoneme) { return articulation_of(phoneme).shape; }

Lips::Lips(const Utterance& utterance, float level_db) {
  const float effort = mix(0.65f, 1, smoothstep(45, 72, level_db));
  float reached_s = -1;
  for (const Phoneme& phoneme : utterance.phonemes) {
    add_pause(reached_s, phoneme.begin_s);
    reached_s = phoneme.end_s;
    const Articulation& way = articulation_of(phoneme.name);
    const float force = way.is_vowel() ? effort * (phoneme.stressed ? 1 : 0.7f) : 1;
    Target target{way.shape,     way.amount * force, phoneme.begin_s,
                  phoneme.end_s, way.pull,           way.reach_s};
    if (way.glides_to) {
      const float turn_s = mix(phoneme.begin_s, phoneme.end_s, 0.65f);
      targets_.push_back({*way.glides_to, 0.85f * force, turn_s, phoneme.end_s, 0.8f, 0.04f});
      target.end_s = turn_s;
    }
    targets_.push_back(target);
  }
  add_pause(reached_s, reached_s + 1);
}

/// The mouth is slow to come to rest, and quick to get ready.
void Lips::add_pause(float begin_s, float end_s) {
  if (end_s - begin_s > 0.12f)
    targets_.push_back({viseme_p, 0, begin_s + 0.08f, end_s - 0.04f, 1, 0.07f});
}

Expression Lips::at(float time_s) const {
  constexpr float longest_edge_s = 0.03f;
  Expression visemes{};
  float total = 1e-4f;
  for (const auto& [shape, amount, begin_s, end_s, pull, reach_s] : targets_) {
    const float edge_s = std::min((end_s - begin_s) * 0.4f, longest_edge_s);
    const float away =
        std::max({begin_s + edge_s - time_s, time_s - end_s + edge_s, 0.0f}) / reach_s;
    if (away > 4) continue;
    const float dominance = pull * std::exp(-away * away);
    visemes[shape] += dominance * amount;
    total += dominance;
  }
  for (float& weight : visemes) weight /= total;
  return visemes;
}

void add_visemes(const Expression& visemes, float talking, Expression& face) {
  // Lips that smile widely cannot shut or round.
  const float grin =
      talking * face[smile] * mix(0.4f, 1, saturate(visemes[viseme_p] + visemes[viseme_ou]));
  face[smile] -= grin;
  face[soft_smile] = saturate(face[soft_smile] + grin);
  for (const Morph morph : {jaw_open, lips_pressed, mouth_stretch, upper_lip_up, chin_up})
    face[morph] *= 1 - 0.85f * talking;
  for (int morph = viseme_p; morph <= viseme_ou; ++morph) face[morph] = visemes[morph];
}

}  // namespace umwelt
