#include "actors/crowd/directions.hpp"

#include "actors/crowd/guidance.hpp"

namespace umwelt::crowd {

Directions::Directions(const CrowdsSetup& setup) : setup_(&setup) {
  for (const Destination& destination : setup.destinations) fields_.push_back(destination.field);
}

void Directions::draw(const Strokes& strokes) {
  const auto all = std::make_shared<Strokes>();
  if (drawn_ && !strokes.wipe) all->added = drawn_->added;
  all->added.insert(all->added.end(), strokes.added.begin(), strokes.added.end());
  if (all->added.size() > most_strokes)
    all->added.erase(all->added.begin(), all->added.end() - most_strokes);
  drawn_ = all->added.empty() ? nullptr : all;
  stale_ = fields_.size();
}

void Directions::work() {
  constexpr std::size_t cells_per_tick = 10'000;
  if (!march_) {
    if (stale_ == 0) return;
    --stale_;
    const Destination& destination = setup_->destinations[next_];
    std::shared_ptr<const Guidance> guidance = destination.guidance;
    if (drawn_) {
      Guidance more = guidance ? *guidance : Guidance(setup_->plan.bounds());
      for (const GuideStroke& stroke : drawn_->added) more.add(stroke);
      guidance = std::make_shared<Guidance>(std::move(more));
    }
    march_.emplace(setup_->plan, destination.areas, guidance);
  } else if (auto field = march_->advance(cells_per_tick)) {
    fields_[next_] = std::move(field);
    next_ = (next_ + 1) % fields_.size();
    march_.reset();
  }
}

}  // namespace umwelt::crowd
