#include "actors/mind/choice/tests.hpp"

#include "actors/mind/distances.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "actors/mind/task.hpp"
#include "body/posture_names.hpp"
#include "perception/gestures/attitude.hpp"

namespace umwelt {
namespace {

/// One test, as it is put to her.
struct Question {
  const TaskOrder& order;
  const Belief& belief;
  Psyche& psyche;
  std::string_view them;

  [[nodiscard]] std::string_view text(const std::string& key) const {
    const auto& written = std::get<std::string>(order.arguments.at(key));
    return written == them_word ? them : written;
  }
  [[nodiscard]] const Track* track(const std::string& key) const { return belief.find(text(key)); }
  /// Null unless she has seen them just now.
  [[nodiscard]] const Track* person() const {
    const Track* who = track("who");
    return who != nullptr && who->source == Source::vision &&
                   belief.now() - who->sensed_at < Tick{2} * ticks_per_second
               ? who
               : nullptr;
  }
  [[nodiscard]] Regard& regard() const { return psyche.regard(text("who")); }
  [[nodiscard]] bool is_recent(Tick when, float usual_s) const {
    return belief.now() - when <= ticks_in(argument_or(order, "seconds", usual_s));
  }
};

Degree whether(bool is_so) { return is_so ? 1.0f : 0.0f; }

Degree sees(const Question& q) {
  const Track* track = q.track("what");
  return whether(track != nullptr && is_in_sight(q.belief, *track));
}

Degree near(const Question& q) {
  const Track* track = q.track("what");
  if (track == nullptr) return 0.0f;
  const float within_m = argument_or(q.order, "within", 2.0f) + 1e-3f;
  return smoothstep(1.25f * within_m, 0.75f * within_m, (track->position - q.belief.here()).norm());
}

Degree holding(const Question& q) {
  if (!q.order.arguments.contains("what")) return whether(full_hand(q.belief).has_value());
  return whether(hand_holding(q.belief, q.text("what")).has_value());
}

Degree lies_on(const Question& q) {
  const Track* thing = q.track("what");
  if (thing == nullptr) return std::nullopt;
  const Track* support = support_of(q.belief, *thing);
  return whether(support != nullptr && support->name == q.text("place"));
}

Degree heard(const Question& q) {
  return whether(std::ranges::any_of(q.belief.sounds(), [&](const Heard& sound) {
    return sound.what == q.text("sound") && q.is_recent(sound.tick, 2);
  }));
}

Degree heard_words(const Question& q) {
  const pooled::Vector<std::string> sought = words_in(q.text("words"));
  return whether(std::ranges::any_of(q.psyche.said, [&](const Said& said) {
    const pooled::Vector<std::string> words = words_in(said.text);
    return q.is_recent(said.at, 2) && !std::ranges::search(words, sought).empty();
  }));
}

Degree feels(const Question& q) {
  const auto emotion = static_cast<Emotion>(std::ranges::find(emotion_names, q.text("emotion")) -
                                            emotion_names.begin());
  return whether(q.psyche.feelings[emotion] > argument_or(q.order, "above", 0.0f));
}

/// A test of how someone looks, which she can make only if she sees them.
template <float (*Judge)(const Belief&, const Track&)>
Degree of_sight(const Question& q) {
  const Track* person = q.person();
  return person != nullptr ? Degree(Judge(q.belief, *person)) : std::nullopt;
}

float faces(const Belief& belief, const Track& person) { return faces_her(belief, person) ? 1 : 0; }
float offers(const Belief& belief, const Track& person) {
  return held_out_by(belief, person) != nullptr ? 1 : 0;
}
float moves(const Belief& /*belief*/, const Track& person) {
  return smoothstep(0.2f, 0.6f, person.course.velocity_mps.norm());
}
float hurries(const Belief& /*belief*/, const Track& person) {
  return smoothstep(1.2f, 1.9f, person.course.velocity_mps.norm());
}
float is_down(const Belief& belief, const Track& person) {
  // Someone on a chair still has their head a metre up.
  const auto head = person.joint_seen(Joint::head, person.sensed_at - ticks_per_second);
  const float floor_y = std::abs(person.position.y() - belief.here().y()) < 0.6f
                            ? belief.here().y()
                            : person.position.y();
  return head ? smoothstep(0.95f, 0.8f, head->position.y() - floor_y) : 0;
}
float has_company(const Belief& belief, const Track& person) {
  return std::ranges::any_of(belief.tracks(),
                             [&](const auto& entry) {
                               const Track& other = entry.second;
                               return other.kind == Kind::person && other.id != person.id &&
                                      !other.course.is_moving() &&
                                      other.sigma_at(belief.now()) < 0.7f &&
                                      apart_m(other.position, person.position) < 1.7f;
                             })
             ? 1
             : 0;
}

std::optional<Attitude> attitude_in(const Question& q) {
  const Track* person = q.person();
  return person != nullptr ? attitude_of(*person, person->sensed_at - ticks_per_second)
                           : std::nullopt;
}

Degree welcoming(const Question& q) {
  const std::optional<Attitude> attitude = attitude_in(q);
  return attitude ? Degree(saturate(0.5f + 0.5f * attitude->warmth + 0.25f * attitude->smile))
                  : std::nullopt;
}

Degree posture(const Question& q) {
  const std::optional<Attitude> attitude = attitude_in(q);
  return attitude ? whether(attitude->posture == q.text("is")) : std::nullopt;
}

Degree trait(const Question& q) {
  const Character& character = *q.psyche.character;
  const std::string_view name = q.text("trait");
  return name == "sociable"  ? character.sociable
         : name == "helpful" ? character.helpful
                             : character.trusting;
}

template <Tick Regard::* When, int UsualSeconds>
Degree lately(const Question& q) {
  return whether(q.is_recent(q.regard().*When, UsualSeconds));
}

struct Test {
  TaskSignature signature;
  Degree (*run)(const Question&);
};

const std::vector<Test>& all_tests() {
  const TaskParameter who{"who", a_person};
  const TaskParameter what{"what", a_thing | a_person};
  const TaskParameter seconds{"seconds", a_duration, false};
  static const std::vector<Test> tests{
      {{"sees", {what}}, sees},
      {{"knows_where", {what}},
       [](const Question& q) { return whether(q.track("what") != nullptr); }},
      {{"near", {what, {"within", a_length, false}}}, near},
      {{"holds", {{"what", a_thing, false}}}, holding},
      {{"lies_on", {{"what", a_thing}, {"place", a_thing}}}, lies_on},
      {{"heard", {{"sound", a_text}, seconds}}, heard},
      {{"heard_words", {{"words", a_text}, seconds}}, heard_words},
      {{"feels",
        {{"emotion", a_word, true, {emotion_names.begin(), emotion_names.end()}},
         {"above", a_share, false}}},
       feels},
      {{"trait", {{"trait", a_word, true, {"sociable", "helpful", "trusting"}}}}, trait},
      {{"after", {{"seconds", a_duration}}},
       [](const Question& q) { return whether(!q.is_recent(0, 0)); }},
      {{"is", {who}}, [](const Question& q) { return whether(q.text("who") == q.them); }},
      {{"knows", {who}}, [](const Question& q) { return whether(q.regard().is_acquainted); }},
      {{"likes", {who}}, [](const Question& q) { return Degree((1 + q.regard().liking) / 2); }},
      {{"resents", {who}},
       [](const Question& q) { return whether(q.regard().grievance.has_value()); }},
      {{"greeted", {who, seconds}}, lately<&Regard::greeted_at, 240>},
      {{"chatted", {who, seconds}}, lately<&Regard::chatted_at, 60>},
      {{"spoke_to_me", {who, seconds}}, lately<&Regard::spoke_to_her_at, 3>},
      {{"cried_for_help", {who, seconds}}, lately<&Regard::cried_for_help_at, 20>},
      {{"faces_me", {who}}, of_sight<faces>},
      {{"offers", {who}}, of_sight<offers>},
      {{"moves", {who}}, of_sight<moves>},
      {{"hurries", {who}}, of_sight<hurries>},
      {{"is_down", {who}}, of_sight<is_down>},
      {{"has_company", {who}}, of_sight<has_company>},
      {{"welcoming", {who}}, welcoming},
      {{"posture", {who, {"is", a_word, true, posture_names()}}}, posture}};
  return tests;
}

}  // namespace

const std::vector<TaskSignature>& test_signatures() {
  static const std::vector<TaskSignature> signatures = [] {
    std::vector<TaskSignature> all;
    for (const Test& test : all_tests()) all.push_back(test.signature);
    return all;
  }();
  return signatures;
}

Degree run_test(const TaskOrder& order, const Me& me, std::string_view them) {
  const std::vector<TaskSignature>& signatures = test_signatures();
  const auto index =
      std::ranges::find(signatures, order.task, &TaskSignature::task) - signatures.begin();
  return all_tests().at(static_cast<std::size_t>(index)).run({order, me.belief, *me.psyche, them});
}

}  // namespace umwelt
