#include "actors/mind/behaviours/sit.hpp"

#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/seats/take_seat.hpp"

namespace umwelt {
namespace {

constexpr int most_setbacks = 6;
/// With any seat to choose from, she looks round for a better one before she settles for worse.
constexpr float bearable = 1;

class Sit {
 public:
  Sit(std::string name, float seconds)
      : name_(std::move(name)), seconds_(seconds), make_out_(make_out(name_)) {}

  Decision operator()(const Me& me) {
    if (!taking_) {
      Decision choosing = name_.empty() ? choose_any(me) : choose_on_it(me);
      if (!taking_) return choosing;
    }
    Decision decision = (*taking_)(me);
    if (decision.status != Status::setback) return decision;
    if (taking_->was_out_of_reach()) shunned_.push_back(taking_->chosen().perch.stance);
    taking_.reset();
    search_.reset();
    decision.status = ++setbacks_ < most_setbacks ? Status::running : Status::failed;
    return decision;
  }

 private:
  Decision choose_on_it(const Me& me) {
    if (Decision finding = make_out_(me); finding.status != Status::succeeded) return finding;
    const Vec3& at = me.belief.find(name_)->position;
    // It takes a moment to see what is on it.
    if (looking_.tick() > 0.6f) {
      if (!search_) search_.emplace(me, name_, shunned_);
      if (search_->advance(me)) {
        if (!search_->best()) return fail(search_->why_not());
        taking_.emplace(*search_->best(), seconds_);
      }
    }
    return act({.face = at, .gaze = at}, phrase("choosing where to sit on {}", name_));
  }

  Decision choose_any(const Me& me) {
    if (!search_) search_.emplace(me, name_, shunned_);
    const std::optional<Intent> looking = look_round_(me);
    const bool is_over = search_->advance(me);
    const std::optional<ChosenSeat>& best = search_->best();
    if (is_over && best && (best->perch.discomfort < bearable || !looking)) {
      taking_.emplace(*best, seconds_);
      return {};
    }
    if (looking) return act(*looking, "looking round for a seat");
    if (!is_over) return act({}, "choosing a seat");

    Decision exploring = explore_(me);
    return exploring.status == Status::failed ? fail(search_->why_not()) : exploring;
  }

  std::string name_;
  float seconds_;
  Behaviour make_out_;
  Stopwatch looking_;
  LookRound look_round_;
  /// Nothing has this name, so the search goes on to every place there is.
  Search explore_{"a seat"};
  std::optional<SeatSearch> search_;
  std::optional<TakeSeat> taking_;
  std::vector<Vec3> shunned_;
  int setbacks_ = 0;
};

}  // namespace

Behaviour sit(const std::string& name, float seconds) { return Sit(name, seconds); }

}  // namespace umwelt
