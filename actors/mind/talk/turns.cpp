#include "actors/mind/talk/turns.hpp"

#include "actors/mind/behaviours/say.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/talk/describing.hpp"
#include "actors/mind/talk/listening.hpp"

namespace umwelt {
namespace {

constexpr float own_topic_share = 0.3f;
constexpr Tick greeting_keeps = Tick{90} * ticks_per_second;

float pause_before_butting_in(Psyche& psyche) {
  return 1.5f + psyche.random.uniform(0, 4) * (1.5f - psyche.character->sociable);
}

/// Of two who start together one must stop, and each has to come to the same answer.
bool gives_way(const Me& me, Tick began_at) {
  const pooled::Deque<Heard>& sounds = me.belief.sounds();
  const bool is_talked_over = !sounds.empty() && sounds.back().what == "speech" &&
                              sounds.back().words.empty() &&
                              sounds.back().tick > began_at - ticks_per_second / 2 &&
                              me.belief.now() - began_at < ticks_per_second;
  const std::string& rival = me.psyche->talker;
  return is_talked_over && (rival == "user" || rival < me.psyche->name);
}

/// Something that she has seen moved, and takes the listener not to have.
const Track* news_for(const Track& listener, const Belief& belief) {
  for (const Track& thing : belief.tracks().movables()) {
    if (belief.onlookers().missed_change(listener.id, thing.id) &&
        support_of(belief, thing) != nullptr)
      return &thing;
  }
  return nullptr;
}

}  // namespace

void Turns::step(const Me& me, const std::vector<std::string>& members, Intent& intent) {
  Psyche& psyche = *me.psyche;
  const Tick now = me.belief.now();
  const auto is_member = [&](const std::string& name) {
    return std::ranges::count(members, name) > 0;
  };
  unanswered_.tick();
  present_.tick();
  if (!pause_s_) pause_s_ = psyche.random.uniform(0.2f, 1.5f);
  for (const std::string& name : members) {
    // One greeting lasts for as long as they talk.
    if (Tick& greeted_at = psyche.regard(name).greeted_at; now - greeted_at < greeting_keeps)
      greeted_at = now;
  }
  for (const Said& said : just_said(psyche, now)) {
    if (!is_member(said.speaker)) continue;
    listen(me, said, intent);
    follow_gaze(me.belief, *me.belief.find(said.speaker), members);
    // One speaks for all, and the others nod.
    if (std::ranges::count(said.sense.meanings, Act::greet, &Meaning::act) > 0) {
      for (const std::string& name : members) {
        if (name != said.speaker || !said.is_to_her) psyche.regard(name).greeted_at = now;
      }
    }
  }
  if (me.belief.self().speaking) {
    // An answer of hers counts as her turn.
    pause_s_ = std::max(*pause_s_, 2.5f);
    if (is_member(psyche.talker) && gives_way(me, began_at_)) intent.say = line_of(me, "");
  } else if (now < psyche.quiet_from && is_member(psyche.talker)) {
    partner_ = psyche.talker;
  } else if (psyche.replies.empty() &&
             std::min(seconds_in(now - psyche.quiet_from), present_.seconds()) >= *pause_s_) {
    partner_ = choose_listener(me, members);
    if (const std::string words = choose_words(me, members); !words.empty())
      intent.say = line_of(me, words, partner_);
    began_at_ = now;
    pause_s_ = 1 + pause_before_butting_in(psyche);
  }
  if (!is_member(partner_)) partner_ = members.front();
  intent.gaze = now < glance_until_ ? glance_ : face_of(*me.belief.find(partner_));
  // In a lull her eyes may wander, and so come on whoever is waiting to join.
  intent.absorption =
      now < std::max(psyche.quiet_from + ticks_per_second / 2, glance_until_) ? 0.7f : 0.3f;
}

void Turns::listen(const Me& me, const Said& said, Intent& intent) {
  Psyche& psyche = *me.psyche;
  unanswered_.restart();
  partner_ = said.speaker;
  pause_s_ = pause_before_butting_in(psyche);
  // The more squarely she is looked at, the sooner she answers, so two seldom do at once.
  if (said.is_to_her && !said.sense.has_gaps) {
    const Track& speaker = *me.belief.find(said.speaker);
    const Vec3 to_her = me.belief.here() - speaker.position;
    const float aside_rad =
        said.sense.addressee != nullptr
            ? 0
            : std::abs(
                  wrap_angle(yaw_of(line_of_sight(speaker).value_or(to_her)) - yaw_of(to_her)));
    pause_s_ = mix(0, *pause_s_, smoothstep(radians(4), radians(35), aside_rad));
  }
  next_line_.clear();
  const auto words = words_in(said.text);
  for (const std::vector<Topic>* topics :
       {&psyche.character->own_topics, &psyche.character->small_talk}) {
    for (const Topic& topic : *topics) {
      const auto line = std::ranges::find(topic, words, words_in);
      if (line == topic.end()) continue;
      worn_out_.insert(topic.front());
      if (std::next(line) != topic.end()) next_line_ = *std::next(line);
    }
  }
  const float liking = psyche.regard(said.speaker).liking;
  if (psyche.random.uniform() < std::abs(liking) + 0.25f)
    intent.demeanour.head_sign = liking < -0.3f ? HeadSign::shake : HeadSign::nod;
}

/// If they spoke to nobody that she knows to be there, she looks to see who it was.
void Turns::follow_gaze(const Belief& belief, const Track& speaker,
                        const std::vector<std::string>& members) {
  const std::optional<Vec3> line = line_of_sight(speaker);
  const auto is_in_line = [&](const Vec3& place) {
    return horizontal(place - speaker.position).normalized().dot(*line) > std::cos(radians(22));
  };
  if (!line || is_in_line(belief.here()) ||
      std::ranges::any_of(members, [&](const std::string& name) {
        return is_in_line(belief.find(name)->position);
      }))
    return;
  glance_ = face_of(speaker) + *line * 1.6f;
  glance_until_ = belief.now() + 3 * ticks_per_second / 2;
}

std::string Turns::choose_listener(const Me& me, const std::vector<std::string>& members) {
  Psyche& psyche = *me.psyche;
  std::string best;
  float most = -10;
  for (const std::string& name : members) {
    const Regard& regard = psyche.regard(name);
    const bool is_new = me.belief.now() - regard.greeted_at > greeting_keeps;
    const float draw = psyche.random.uniform() + 0.4f * regard.liking + (is_new ? 2.0f : 0.0f);
    if (draw <= most) continue;
    most = draw;
    best = name;
  }
  return best;
}

std::string Turns::choose_words(const Me& me, const std::vector<std::string>& members) {
  Psyche& psyche = *me.psyche;
  const auto strangers = std::ranges::count_if(members, [&](const std::string& name) {
    return me.belief.now() - std::exchange(psyche.regard(name).greeted_at, me.belief.now()) >
           greeting_keeps;
  });
  if (strangers > 0) return strangers > 1 ? "Hello, everyone." : by_name("Hello", me, partner_);
  if (!next_line_.empty()) return std::exchange(next_line_, {});
  if (const Track* news = news_for(*me.belief.find(partner_), me.belief);
      news != nullptr && worn_out_.emplace(news->name).second)
    return whereabouts_of(news->name, me, partner_, false);

  const Character& character = *psyche.character;
  const bool is_her_own =
      !character.own_topics.empty() && psyche.random.uniform() < own_topic_share;
  const std::vector<Topic>& topics = is_her_own ? character.own_topics : character.small_talk;
  const std::uint64_t first = psyche.random.next() % std::max<std::size_t>(topics.size(), 1);
  for (std::size_t i = 0; i < topics.size(); ++i) {
    const std::string& opening = topics[(first + i) % topics.size()].front();
    if (worn_out_.insert(opening).second) return opening;
  }
  worn_out_.clear();
  return {};
}

}  // namespace umwelt
