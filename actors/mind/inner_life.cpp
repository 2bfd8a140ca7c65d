#include "actors/mind/inner_life.hpp"

#include "actors/mind/feeling/appraisal.hpp"
#include "actors/mind/feeling/belongings.hpp"
#include "actors/mind/feeling/coping.hpp"
#include "actors/mind/talk/describing.hpp"
#include "actors/mind/talk/hearsay.hpp"
#include "actors/mind/talk/listening.hpp"
#include "actors/mind/talk/responding.hpp"

namespace umwelt {

struct InnerLife::State {
  Psyche psyche;
  Listening listening;
  Hearsay hearsay;
  Appraisal appraisal;
  Belongings belongings;
  Coping coping;
  Responding responding;
  Replying replying;
  Decision last;

  Decision decide(const Me& me, const Behaviour& task) {
    if (auto yielding = belongings.yield(me)) return *yielding;
    if (auto reacting = coping(me, last.intent)) return *reacting;
    if (auto obliging = responding.run_errand(me, last.intent)) return *obliging;
    Decision decision = task(me);
    weigh_ending(decision.status, psyche);
    return decision;
  }
};

InnerLife::InnerLife(Psyche psyche) : state_(std::make_unique<State>(State{std::move(psyche)})) {}
InnerLife::~InnerLife() = default;

Psyche& InnerLife::psyche() { return state_->psyche; }
const Psyche& InnerLife::psyche() const { return state_->psyche; }

void InnerLife::take_in(Belief& belief) {
  Psyche& psyche = state_->psyche;
  psyche.startle = 0;
  state_->listening.step(belief, psyche);
  state_->hearsay.step(belief, psyche);
  state_->belongings.step(belief, state_->last.intent, psyche);
  state_->appraisal.step(belief, state_->last.intent, psyche);
  for (const Emotion emotion : psyche.feelings.settle(*psyche.character)) {
    psyche.events.push_back({"felt",
                             std::string(emotion_names[static_cast<std::size_t>(emotion)]),
                             {{"intensity", psyche.feelings[emotion]},
                              {"because", words_for(psyche.feelings.cause(emotion), {})}}});
  }
}

Decision InnerLife::oversee(const Me& me, const Behaviour& task) {
  state_->responding.hear_out(me, state_->last.reason);
  Decision decision = state_->last = state_->decide(me, task);
  state_->replying.step(me, decision.intent);
  return decision;
}

void InnerLife::colour(Intent& intent) const {
  using enum Emotion;
  const Psyche& psyche = state_->psyche;
  Demeanour& shown = intent.demeanour;
  for (std::size_t i = 0; i < emotion_count; ++i)
    shown.emotions.values[i] =
        std::max(shown.emotions.values[i], psyche.feelings.intensities().values[i]);
  shown.startle = std::max(shown.startle, psyche.startle);
  // A polite smile does not survive ill feeling.
  const Feelings& felt = psyche.feelings;
  intent.warmth *= saturate(1 - 3 * std::max({felt[distress], felt[fear], felt[anger],
                                              felt[reproach], felt[disappointment]}));
}

float InnerLife::pace() const {
  using enum Emotion;
  const Feelings& felt = state_->psyche.feelings;
  return 1 + 0.1f * felt[joy] + 0.25f * felt[fear] + 0.2f * felt[anger] - 0.35f * felt[distress];
}

}  // namespace umwelt
