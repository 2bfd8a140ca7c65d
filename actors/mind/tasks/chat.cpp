#include <fmt/ranges.h>

#include "actors/mind/behaviours/say.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/behaviours/withdraw.hpp"
#include "actors/mind/distances.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/talk/circle.hpp"
#include "actors/mind/talk/describing.hpp"
#include "actors/mind/talk/turns.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float longest_approach_s = 25;
constexpr float ignored_s = 20;
constexpr float cold = -0.4f;
constexpr float offended = 0.25f;

/// What her arms and trunk say of how she likes the company.
std::string_view posture_for(float liking, Psyche& psyche) {
  // Strong feeling has postures of its own.
  if (const auto emotion = psyche.feelings.strongest();
      emotion && *emotion != Emotion::attraction && psyche.feelings[*emotion] > 0.45f)
    return {};
  if (liking < -0.15f) return "arms_crossed";
  // Open arms are a passing sign, and nobody holds them for long.
  if (liking > 0.25f && psyche.random.uniform() < 0.2f * psyche.character->sociable) return "open";
  if (liking > 0.25f) return liking > 0.55f ? "lean_in" : "hands_clasped";
  return psyche.character->sociable < 0.4f ? "hands_behind" : "";
}

/// Join someone and whoever is with them, talk, and take her leave.
class Chat {
 public:
  Chat(const std::string& first, float seconds)
      : first_(first), seconds_(seconds), circle_(first) {}

  Decision operator()(const Me& me) {
    if (leaving_) {
      const Decision leaving = leaving_(me);
      return leaving.status == Status::running ? leaving : succeed(left_because_);
    }
    const bool has_joined = talking_.seconds() > 0;
    circle_.update(me, has_joined);
    const std::vector<std::string>& members = circle_.members();
    if (members.empty())
      return has_joined ? succeed("the others have gone")
                        : fail(fmt::format("lost sight of {}", first_));
    const std::optional<Decision> moving = circle_.take_place(me);
    if (!has_joined && moving) {
      if (approaching_.tick() > longest_approach_s)
        return fail(fmt::format("could not catch up with {}", first_));
      return *moving;
    }
    return talk(me, moving && moving->status == Status::running ? moving->intent : Intent());
  }

 private:
  Decision talk(const Me& me, Intent intent) {
    Psyche& psyche = *me.psyche;
    const std::vector<std::string>& members = circle_.members();
    float liking = 0;
    for (const std::string& name : members) {
      Regard& regard = psyche.regard(name);
      regard.chatted_at = me.belief.now();
      liking += regard.liking / static_cast<float>(members.size());
    }
    if (talking_.seconds() == 0 || talking_.seconds() - posed_at_s_ > 3) {
      posture_ = posture_for(liking, psyche);
      posed_at_s_ = talking_.seconds();
    }
    talking_.tick();
    if (me.belief.now() >= psyche.quiet_from && psyche.replies.empty())
      consider_leaving(me, liking);
    if (!leaving_) turns_.step(me, members, intent);
    if (!intent.face) intent.face = circle_.middle();
    intent.warmth = saturate(0.45f + 0.7f * liking);
    intent.demeanour.posture = posture_;
    return act(intent, phrase("chatting with {}", fmt::join(members, " and ")));
  }

  void consider_leaving(const Me& me, float liking) {
    const std::vector<std::string>& members = circle_.members();
    const auto offender = std::ranges::find_if(members, [&](const std::string& name) {
      return me.psyche->feelings.toward(Emotion::reproach, name) > offended &&
             me.psyche->regard(name).grievance;
    });
    const auto walk_off = [&] { return withdraw(circle_.middle(), 3.2f, "walking off"); };
    if (offender != members.end()) {
      left_because_ = fmt::format("took offence at {}", *offender);
      leaving_ = walk_off();
    } else if (liking < cold) {
      left_because_ = "did not care for the company";
      leaving_ = sequence({say("I must be going.", members.front()), walk_off()});
    } else if (talking_.seconds() > seconds_ || turns_.unanswered_s() > ignored_s) {
      left_because_ = talking_.seconds() > seconds_
                          ? fmt::format("chatted with {}", fmt::join(members, " and "))
                          : "nobody answered";
      leaving_ = say("See you later.", members.front());
    }
    if (!leaving_) return;
    for (const std::string& name : members) me.psyche->regard(name).parted_at = me.belief.now();
  }

  std::string first_;
  float seconds_;
  Circle circle_;
  Turns turns_;
  Stopwatch approaching_;
  Stopwatch talking_;
  std::string_view posture_;
  float posed_at_s_ = 0;
  Behaviour leaving_;
  std::string left_because_;
};

Behaviour start_chat(const TaskOrder& order) {
  const auto& first = std::get<std::string>(order.arguments.at("with"));
  return sequence({Search(first), Chat(first, argument_or(order, "seconds", 30.0f))});
}

}  // namespace

Task chat_task() {
  return {{"chat", {{"with", a_person}, {"seconds", a_duration, false}}}, start_chat};
}

}  // namespace umwelt
