#include "actors/mind/hands/grasp_search.hpp"

#include "core/pooled.hpp"
#include "core/sort_few.hpp"

namespace umwelt {
namespace {

constexpr int ideas_per_tick = 90;
constexpr std::size_t trials_per_tick = 3;
constexpr std::size_t most_kept = 8;
// In ticks. She thinks all round, then near the best so far; and for longer if nothing holds.
constexpr int first_thoughts = 12;
constexpr int enough_thought = 45;
constexpr int most_thought = 130;
/// Of using one hand for what calls for two, or two for what calls for one.
constexpr float unwillingness = 6;
constexpr float riskiness = 4;
/// A trial always finds some fault that a guess does not know of.
constexpr float least_surprise = 0.3f;

}  // namespace

GraspSearch::GraspSearch(const Me& me, const Track& thing, const GraspWish& wish,
                         const Transform& ground)
    : wish_(wish),
      build_(*thing.form->shape),
      ideas_(me.skeleton, build_, static_cast<std::uint64_t>(me.belief.now())),
      judge_(me, thing, build_, wish, ground) {}

void GraspSearch::advance(const Me& me, const Track& thing, const Transform& ground) {
  if (judge_.is_outdated(thing, ground)) judge_afresh(me, thing, ground);
  if (finished()) return;
  ++ticks_;
  const float to_beat = found_.empty() ? std::numeric_limits<float>::infinity()
                                       : found_.front().cost - least_surprise;
  pooled::Vector<std::pair<float, Grasp>> likely;
  for (int i = 0; i < ideas_per_tick; ++i) {
    std::optional<Grasp> idea = think_up();
    if (!idea || !judge_.lift_clear(*idea)) continue;
    if (const auto cost = judge_.guess(*idea, to_beat)) likely.emplace_back(*cost, *idea);
  }
  sort_few(likely, std::less(), &std::pair<float, Grasp>::first);
  // One is picked from further down, in case those that look best all fail in the same way.
  if (likely.size() > trials_per_tick)
    likely[trials_per_tick - 1] = likely[trials_per_tick - 1 + ticks_ % (likely.size() / 2)];
  likely.resize(std::min(likely.size(), trials_per_tick));
  for (const auto& [cost, idea] : likely) try_out(idea);
}

bool GraspSearch::wants_both_hands() const {
  return wish_.felt_heavy || build_.size() == ThingBuild::Size::bulky;
}

std::optional<Grasp> GraspSearch::think_up() {
  const int turn = ++thought_up_;
  if (!found_.empty() && ticks_ > first_thoughts && turn % ideas_per_tick < 8)
    return ideas_.near(found_[turn % std::min<std::size_t>(found_.size(), 2)].idea);
  if (wish_.handle) return ideas_.by_handle(wish_.side(), *wish_.handle);

  const bool may_use_both = wish_.free_hands[left] && wish_.free_hands[right] &&
                            build_.size() != ThingBuild::Size::tiny && !build_.skin().empty();
  const bool in_doubt = wish_.from_hand || (ticks_ > enough_thought / 2 && found_.empty());
  const bool other_way = in_doubt && turn % (wants_both_hands() ? 2 : 8) == 0;
  const bool both = may_use_both && wants_both_hands() != other_way;
  const Transform& pose = judge_.thing_pose();
  const float yaw_rad = yaw_of(pose * build_.middle() - judge_.ground().position);
  std::optional<Grasp> idea = both
                                  ? ideas_.two_hands(pose, yaw_rad)
                                  : ideas_.one_hand(wish_.side(), pose, yaw_rad, !wish_.felt_heavy);
  if (idea && both != wants_both_hands()) idea->weakness += unwillingness;
  return idea;
}

void GraspSearch::try_out(const Grasp& idea) {
  could_reach_ = could_reach_ || judge_.cost(idea);
  std::optional<Grasp> tried = judge_.try_out(idea);
  std::optional<float> cost = tried ? judge_.cost(*tried) : std::nullopt;
  if (!cost || (found_.size() == most_kept && *cost > found_.back().cost)) return;
  if (!judge_.is_forgiving(*tried)) {
    tried->weakness += riskiness;
    *cost += riskiness;
  }
  found_.insert(std::ranges::upper_bound(found_, *cost, {}, &Found::cost), {idea, *tried, *cost});
  if (found_.size() > most_kept) found_.pop_back();
}

void GraspSearch::judge_afresh(const Me& me, const Track& thing, const Transform& ground) {
  GraspJudge judge(me, thing, build_, wish_, ground);
  if (wish_.from_hand) judge.remember_hands_from(judge_);
  judge_ = std::move(judge);
  // Those that she cannot do now are kept, since the thing may still be on its way to her.
  constexpr float out_of_the_question = 30;
  for (Found& found : found_) found.cost = judge_.cost(found.tried).value_or(out_of_the_question);
  std::ranges::stable_sort(found_, {}, &Found::cost);
  ticks_ = std::min(ticks_, enough_thought - first_thoughts);
}

bool GraspSearch::has_an_idea() const { return ticks_ >= first_thoughts && !found_.empty(); }

bool GraspSearch::finished() const {
  return ticks_ >= (found_.empty() ? most_thought : enough_thought);
}

const Grasp* GraspSearch::best() const { return found_.empty() ? nullptr : &found_.front().tried; }

}  // namespace umwelt
