#include "sim/crowd_stage.hpp"

#include <oneapi/tbb/parallel_for.h>

#include "actors/crowd/figures.hpp"
#include "assets/rooms/outline.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {
namespace {

using Passage = CrowdView::Passage;

void in_parallel(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
  constexpr std::size_t least_worth_a_thread = 512;
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, least_worth_a_thread),
                    [&](const auto& range) { work(range.begin(), range.end()); });
}

crowd::Outsider outsider_at(const Transform& ground, const Vec2& velocity_mps) {
  return {on_plan(ground.position), crowd::at_most(velocity_mps, crowd::sprint_mps),
          crowd::unit_or(on_plan(ground.rotation * forward()), {0, -1})};
}

/// `before` is how whoever had her index went through the last step, if anyone did.
Passage passage_of(const crowd::Member& member, const Passage* before) {
  const Passage::End now{member.place, member.velocity_mps, member.facing};
  const bool was_there = before != nullptr && is_present(before->state) &&
                         before->number == member.number && before->crowd == member.party;
  return {was_there ? before->to : now,
          now,
          member.height_m,
          member.number,
          member.party,
          member.state};
}

}  // namespace

CrowdStage::CrowdStage(const Scene& scene, Snapshot& world)
    : crowd_(scene.crowds, scene.seed, in_parallel), view_(std::make_shared<CrowdView>()) {
  const auto names = std::make_shared<std::vector<std::string>>();
  for (const crowd::Party& party : scene.crowds->parties) names->push_back(party.name);
  view_->names = names;
  view_->passages = std::make_shared<std::vector<Passage>>();
  view_->floor_y = scene.crowds->floor_y;
  note_passages();
  show(world);
}

// A step is taken as it begins, so that the ticks within it can show the way to its end.
void CrowdStage::step(const Input& /*input*/, const Soundscape& /*sounds*/, Snapshot& world,
                      std::vector<Event>& /*events*/) {
  if (world.tick % crowd::ticks_per_step == 1) {
    note_outsiders(world);
    crowd_.step({outsiders_});
    note_passages();
  }
  show(world);
}

void CrowdStage::note_outsiders(const Snapshot& world) {
  std::vector<crowd::Outsider> outsiders;
  std::vector<EntityId> ids;
  for (const PersonState& state : world.people) {
    const auto known = std::ranges::find(outsider_ids_, state.person->id);
    const Vec2 place = on_plan(state.ground.position);
    const Vec2 before =
        known == outsider_ids_.end() ? place : outsiders_[known - outsider_ids_.begin()].place;
    outsiders.push_back(outsider_at(state.ground, (place - before) / crowd::step_s));
    ids.push_back(state.person->id);
  }
  outsiders_ = std::move(outsiders);
  outsider_ids_ = std::move(ids);
}

void CrowdStage::note_passages() {
  const std::vector<Passage>& before = *view_->passages;
  const auto passages = std::make_shared<std::vector<Passage>>();
  passages->reserve(crowd_.members().size());
  for (const crowd::Member& member : crowd_.members()) {
    const std::size_t i = passages->size();
    passages->push_back(passage_of(member, i < before.size() ? &before[i] : nullptr));
  }
  view_->passages = passages;
  view_->will_empty = crowd_.will_empty();
  view_->goes_on = crowd_.goes_on();
}

void CrowdStage::show(Snapshot& world) const {
  const auto view = std::make_shared<CrowdView>(*view_);
  const Tick ticks_in_step = (world.tick + crowd::ticks_per_step - 1) % crowd::ticks_per_step + 1;
  view->share = static_cast<float>(ticks_in_step) / crowd::ticks_per_step;
  world.crowd = view;
}

void CrowdStage::take_out(std::size_t member) {
  crowd_.take_out(member);
  restate(member);
}

void CrowdStage::put_back(std::size_t member, const Transform& ground, const Vec3& velocity_mps) {
  crowd_.put_back(member, outsider_at(ground, on_plan(velocity_mps)));
  restate(member);
}

void CrowdStage::restate(std::size_t member) {
  const auto passages = std::make_shared<std::vector<Passage>>(*view_->passages);
  (*passages)[member] = passage_of(crowd_.members()[member], nullptr);
  view_->passages = passages;
}

void CrowdStage::add_to(Hash& hash) const {
  for (const crowd::Member& member : crowd_.members())
    hash.add(at_height(member.place, static_cast<float>(member.state)));
}

}  // namespace umwelt
