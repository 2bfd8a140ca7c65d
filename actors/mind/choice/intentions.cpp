#include "actors/mind/choice/plan.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "actors/mind/seats/take_seat.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr int ticks_between_choices = 30;

/// Anything less is not worth stirring for.
constexpr float least_urge = 0.1f;
/// What has failed is left alone for at least this long.
constexpr float discouraged_s = 10;

/// Tu and Terzopoulos's intention generator. Needs rise with time, habits weigh them, and percepts
/// open and shut the ways to act on them. She keeps to an intention unless another is clearly
/// stronger, and remembers one that was broken off, to go back to.
class Intentions {
 public:
  explicit Intentions(const TaskOrder& order)
      : plan_(plan_of(order)), them_(them_of(order)), open_from_(plan_->branches.size()) {}

  Decision operator()(const Me& me) {
    if (elapsed_.seconds() == 0) begin(*me.psyche);
    const bool is_time_up =
        elapsed_.tick() > plan_->seconds.value_or(std::numeric_limits<float>::infinity());
    if (is_time_up && (!current_ || (may_break_off_ && !seat_)))
      return succeed("has spent her time");
    for (std::size_t i = 0; i < levels_.size(); ++i)
      levels_[i] = saturate(levels_[i] + tick_s / plan_->needs[i].rises_in_s);
    if (--ticks_to_choice_ <= 0 && (!current_ || may_break_off_)) choose(me);
    if (!current_) return act(at_ease(me), "waiting for something to do");

    Decision decision = current_->behaviour(me);
    may_break_off_ = is_plain(decision.intent) && !me.belief.self().speaking;
    keep_seat(me, decision.intent);
    if (decision.status != Status::running) end(me, decision);
    return act(decision.intent, decision.reason);
  }

 private:
  struct Intention {
    std::size_t branch;
    float urge;
    Behaviour behaviour;
  };

  void begin(Psyche& psyche) {
    for (const Need& need : plan_->needs)
      levels_.push_back(need.start.value_or(psyche.random.uniform()));
    // So that not everyone deliberates in the same tick.
    ticks_to_choice_ = static_cast<int>(psyche.random.next() % ticks_between_choices);
  }

  [[nodiscard]] float urge_for(const Branch& branch) const {
    return branch.habit * (branch.eases ? levels_[*branch.eases] : 1);
  }

  /// Whether the intention is that branch, or is already easing the same need.
  [[nodiscard]] bool sees_to(const std::optional<Intention>& intention, std::size_t branch) const {
    const std::optional<std::size_t>& need = plan_->branches[branch].eases;
    return intention && (intention->branch == branch ||
                         (need && need == plan_->branches[intention->branch].eases));
  }

  void choose(const Me& me) {
    ticks_to_choice_ = ticks_between_choices;
    const std::optional<Intention>& standing = current_ ? current_ : broken_off_;
    float most =
        standing ? standing->urge + plan_->branches[standing->branch].persistence : least_urge;
    std::optional<std::pair<std::size_t, std::string>> best;
    for (std::size_t i = 0; i < plan_->branches.size(); ++i) {
      const float urge = urge_for(plan_->branches[i]);
      if (urge <= most || me.belief.now() < open_from_[i] || sees_to(current_, i) ||
          sees_to(broken_off_, i))
        continue;
      if (std::optional<std::string> whom = opening_for(plan_->branches[i], me, them_)) {
        most = urge;
        best.emplace(i, std::move(*whom));
      }
    }
    if (best) return adopt(me, best->first, most, best->second);
    if (current_ || !broken_off_) return;
    current_ = std::exchange(broken_off_, std::nullopt);
    me.psyche->events.push_back(
        {"chose", plan_->branches[current_->branch].name, {{"because", "it was broken off"}}});
  }

  void adopt(const Me& me, std::size_t index, float urge, const std::string& whom) {
    // A moment with someone does not keep.
    if (current_ && !plan_->branches[current_->branch].whom) broken_off_ = std::move(current_);
    stays_seated_ = seat_.has_value();
    current_ = {index, urge, start_branch(plan_, index, whom)};
    const Branch& branch = plan_->branches[index];
    InnerEvent& chose =
        me.psyche->events.emplace_back(InnerEvent{"chose", branch.name, {{"urge", urge}}});
    chose.details.emplace_back("because", branch.eases ? plan_->needs[*branch.eases].name
                                          : branch.whom || branch.if_so || branch.while_so
                                              ? "of what she sensed"
                                              : "habit");
    if (branch.whom) chose.details.emplace_back("whom", whom);
  }

  /// She does not get up for what needs neither her hands nor her feet.
  void keep_seat(const Me& me, Intent& intent) {
    stays_seated_ = stays_seated_ && is_plain(intent) && !intent.stride && !intent.seat;
    if (stays_seated_) do_seated(me, *seat_, intent);
    seat_ = intent.seat;
  }

  void end(const Me& me, const Decision& ending) {
    const Branch& branch = plan_->branches[current_->branch];
    const bool is_done = ending.status == Status::succeeded;
    if (is_done && branch.eases) levels_[*branch.eases] = 0;
    open_from_[current_->branch] =
        me.belief.now() +
        ticks_in(is_done ? branch.rest_s : std::max(branch.rest_s, discouraged_s));
    me.psyche->events.push_back(
        {is_done ? "finished" : "gave_up", branch.name, {{"reason", std::string(ending.reason)}}});
    current_.reset();
    if (broken_off_) ticks_to_choice_ = 0;
  }

  std::shared_ptr<const Plan> plan_;
  std::string them_;
  std::vector<Tick> open_from_;  ///< By branch.
  std::vector<float> levels_;    ///< By need.
  std::optional<Intention> current_;
  std::optional<Intention> broken_off_;
  bool may_break_off_ = true;
  std::optional<Seat> seat_;
  bool stays_seated_ = false;
  int ticks_to_choice_ = 0;
  Stopwatch elapsed_;
};

}  // namespace

Task choose_task() {
  return {{"choose", {{"plan", a_plan}}},
          [](const TaskOrder& order) -> Behaviour { return Intentions(order); }};
}

}  // namespace umwelt
