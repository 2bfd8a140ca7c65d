#include "actors/mind/feeling/appraisal.hpp"

#include <fmt/format.h>

#include "actors/mind/feeling/impressions.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/talk/listening.hpp"

namespace umwelt {
namespace {

using enum Emotion;

constexpr float forgetting_db_per_s = 0.5f;
/// Something that turns up sooner than this was never in doubt.
constexpr float doubt_s = 3;

/// From 0 to 1, for a level at her ears.
float fright_of(std::string_view sound, float level_db) {
  constexpr float worst = 0.85f;
  if (sound == "speech" || sound == "voice" || sound == "footstep") return 0;
  if (sound == "bang") return std::clamp((level_db - 30) / 70, 0.0f, worst);
  if (sound == "alarm") return std::clamp((level_db - 40) / 80, 0.0f, worst);
  return std::clamp((level_db - 70) / 45, 0.0f, worst);
}

void weigh_words(const Said& said, Act act, Tick now, Psyche& psyche) {
  const std::string& speaker = said.speaker;
  const float manners = psyche.character->standards.manners;
  const auto warm_by = [&](float amount) {
    if (!speaker.empty()) psyche.regard(speaker).warm_by(amount);
  };
  if (act == Act::cry_for_help) {
    psyche.feelings.stir(distress, 0.6f * psyche.character->helpful, {"{} needed help", speaker});
    if (!speaker.empty()) psyche.regard(speaker).cried_for_help_at = now;
  } else if (act == Act::insult && !said.is_to_her) {
    psyche.feelings.stir(reproach, 0.6f * manners, {"{} spoke rudely", speaker});
    warm_by(-0.25f * manners);
  } else if (!said.is_to_her) {
    return;
  } else if (act == Act::insult) {
    const Cause cause{"{} insulted me", speaker};
    psyche.take_offence(cause, 0.9f * manners, now);
    psyche.feelings.stir(distress, 0.35f, cause);
  } else if (act == Act::praise || act == Act::thank) {
    psyche.feelings.stir(joy, act == Act::praise ? 0.6f : 0.3f,
                         {"{} said something kind", speaker});
    warm_by(act == Act::praise ? 0.2f : 0.05f);
  } else if (act == Act::apologise && !speaker.empty()) {
    psyche.forgive(speaker);
  } else if (act == Act::refuse && psyche.wants(psyche.wanted, now)) {
    psyche.feelings.stir(disappointment, 0.5f, {"{} said no", speaker});
  }
}

}  // namespace

void Appraisal::step(const Belief& belief, const Intent& last, Psyche& psyche) {
  if (last.fighting || last.bout) in_bout_at_ = belief.now();
  weigh_sounds(belief, psyche);
  const bool is_sport = belief.now() - in_bout_at_ < Tick{5} * ticks_per_second;
  weigh_blows(belief, is_sport, psyche);
  take_impressions(belief, is_sport, psyche);
  weigh_prospects(belief, psyche);
  for (const Said& said : just_said(psyche, belief.now())) {
    for (const Meaning& meaning : said.sense.meanings)
      weigh_words(said, meaning.act, belief.now(), psyche);
  }
}

void Appraisal::weigh_sounds(const Belief& belief, Psyche& psyche) {
  used_to_db_ = std::max(used_to_db_ - forgetting_db_per_s * tick_s, 0.0f);
  for (const Heard& heard : sounds_after(belief, last_sound_)) {
    if (heard.what == "thud" || is_explained(belief, heard)) continue;
    // What hardly stands out from the din is not sudden.
    const float fright = fright_of(heard.what, heard.level_db - used_to_db_) *
                         smoothstep(0, 15, heard.above_noise_db);
    if (fright == 0) continue;
    used_to_db_ += 20 * fright;
    psyche.feelings.stir(fear, fright,
                         {heard.what == "alarm"  ? "I heard an alarm"
                          : heard.what == "bang" ? "I heard a bang"
                                                 : "I heard a loud noise",
                          {},
                          heard.ears + horizontal(heard.direction).normalized() * 3});
    const float threshold = psyche.character->thresholds[fear];
    psyche.startle = std::max(psyche.startle, saturate(1.5f * (fright - threshold)));
  }
  if (!belief.sounds().empty()) last_sound_ = belief.sounds().back().tick;
}

void Appraisal::weigh_blows(const Belief& belief, bool is_sport, Psyche& psyche) {
  for (const Touched& touched : belief.touches()) {
    if (touched.tick <= last_touch_ || !touched.blow || touched.blow->blocked) continue;
    const std::string who(touched.name);
    if (touched.blow->given) {
      if (is_sport) psyche.feelings.stir(satisfaction, 0.2f, {"I landed a blow"});
      continue;
    }
    const float hurt = 0.5f + 0.5f * smoothstep(2, 20, touched.blow->impulse_ns);
    const Cause cause{"{} hit me", who, touched.position - touched.inward};
    psyche.feelings.stir(fear, hurt * (is_sport ? 0.08f : 0.55f), cause);
    if (is_sport) {
      psyche.feelings.stir(anger, 0.08f * hurt, cause);
    } else {
      psyche.feelings.stir(distress, 0.5f * hurt, cause);
      psyche.take_offence(cause, 0.7f * hurt, belief.now());
    }
  }
  if (!belief.touches().empty()) last_touch_ = belief.touches().back().tick;
}

void Appraisal::weigh_prospects(const Belief& belief, Psyche& psyche) {
  constexpr float elsewhere_m = 1;
  if (!psyche.wants(psyche.wanted, belief.now())) return wanted_.clear();
  const Track* thing = belief.find(psyche.wanted);
  if (wanted_ != psyche.wanted) {
    wanted_ = psyche.wanted;
    knew_where_ = thing != nullptr && thing->source != Source::hearsay;
    if (thing != nullptr) expected_at_ = thing->position;
    seeking_.restart();
  }
  const auto cause = [&](std::string_view words) {
    return Cause{fmt::format(fmt::runtime(words), spoken_name(wanted_))};
  };
  // Going on to the next side of the place that she was told of is no news.
  const bool has_jumped =
      thing != nullptr && knew_where_ && (thing->position - expected_at_).norm() > elsewhere_m &&
      (thing->source != Source::hearsay || !just_said(psyche, belief.now()).empty());
  if (thing == nullptr) {
    seeking_.tick();
    if (knew_where_)
      psyche.feelings.stir(disappointment, 0.45f + psyche.feelings.potential(hope) / 2,
                           cause("the {} was not there"));
    if (knew_where_) psyche.feelings.soothe(hope, 0.3f);
  } else if (hand_holding(belief, wanted_)) {
    const float hoped = psyche.feelings.potential(hope);
    if (hoped > 0.1f) psyche.feelings.stir(satisfaction, 0.3f + hoped, cause("I have the {}"));
    psyche.feelings.soothe(hope, 0);
  } else if ((!knew_where_ || has_jumped) &&
             (thing->source == Source::hearsay || seeking_.seconds() > doubt_s)) {
    psyche.feelings.stir(hope, 0.5f, cause("I think I know where the {} is"));
  }
  knew_where_ = thing != nullptr;
  if (thing != nullptr) expected_at_ = thing->position;
}

void weigh_ending(Status status, Psyche& psyche) {
  if (status != Status::failed) return;
  psyche.feelings.stir(disappointment, 0.45f, {"I could not do what I wanted"});
  psyche.feelings.stir(distress, 0.2f, {"things keep going wrong"});
}

}  // namespace umwelt
