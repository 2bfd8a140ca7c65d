#include "sim/crowd_stage.hpp"

#include "actors/crowd/figures.hpp"
#include "assets/rooms/outline.hpp"
#include "audio/acoustics/soundscape.hpp"
#include "core/pooled.hpp"
#include "sim/in_parallel.hpp"
#include "world/crowd_view.hpp"
#include "world/smoke.hpp"

namespace umwelt {
namespace {

void in_batches(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
  constexpr std::size_t batch = 512;
  const auto job = [&](std::size_t i) { work(i * batch, std::min((i + 1) * batch, count)); };
  in_parallel((count + batch - 1) / batch, std::cref(job));
}

crowd::Outsider outsider_at(const Transform& ground, const Vec2& velocity_mps) {
  return {on_plan(ground.position), crowd::at_most(velocity_mps, crowd::sprint_mps),
          crowd::unit_or(on_plan(ground.rotation * forward()), {0, -1})};
}

/// `before` is how whoever had her index went through the last step, if anyone did.
CrowdView::Passage passage_of(const crowd::Member& member, const CrowdView::Passage* before) {
  const CrowdView::Passage::End now{member.place, member.velocity_mps, member.facing};
  const bool was_there = before != nullptr && is_present(before->state) &&
                         before->number == member.number && before->crowd == member.party;
  return {was_there ? before->to : now,
          now,
          member.height_m,
          member.number,
          member.party,
          member.state};
}

/// Members hear by the same ways round and through walls as actors, above the background noise.
/// They listen only now and then, so to them an alarm has no pauses, and lingers a moment.
decltype(crowd::Surroundings::listen) alarms_in(const Soundscape& sounds, Tick now, float floor_y) {
  constexpr double lingering_s = 0.5;
  pooled::Vector<const Emission*> alarms;
  for (const Emission& emission : sounds.emissions()) {
    if (emission.kind == SoundKind::alarm) alarms.push_back(&emission);
  }
  if (alarms.empty()) return {};
  return [&sounds, alarms, now, floor_y](const crowd::Member& member) {
    const Vec3 ear = at_height(member.place, floor_y + 0.93f * member.height_m);
    float loudest = power_of(sounds.background_db());
    std::optional<crowd::HeardAlarm> heard;
    for (const Emission* alarm : alarms) {
      const double age_s = alarm->age_heard(ear, now);
      if (age_s < 0 || age_s > alarm->seconds + lingering_s ||
          alarm->power * spreading((alarm->position_at(age_s) - ear).norm()) <= loudest)
        continue;
      const Passage passage = sounds.passage(*alarm, age_s, ear, loudest);
      const float open = (passage.open.gain * alarm->waveform->spectrum).sum();
      const float through = (passage.through.gain * alarm->waveform->spectrum).sum();
      if (alarm->power * (open + through) <= loudest) continue;
      loudest = alarm->power * (open + through);
      heard = {decibels(loudest), (open >= through ? passage.open : passage.through).direction};
    }
    return heard;
  };
}

Event event_of(const crowd::News& news, const CrowdView& view, Tick now) {
  Event event{now, view.name_of(news.member), std::string(news.kind),
              news.what.empty() ? view.name_of(news.other) : std::string(news.what)};
  if (news.alarm)
    event.details = {{"db", news.alarm->level_db}, {"direction", news.alarm->direction}};
  return event;
}

}  // namespace

CrowdStage::CrowdStage(const Scene& scene, Snapshot& world)
    : crowd_(scene.crowds, scene.seed, in_batches), view_(std::make_shared<CrowdView>()) {
  const auto names = std::make_shared<std::vector<std::string>>();
  for (const crowd::Party& party : scene.crowds->parties) names->push_back(party.name);
  view_->names = names;
  view_->passages = pooled::make_shared<CrowdView::Passages>();
  view_->floor_y = scene.crowds->floor_y;
  note_passages();
  show(world);
}

// A step is taken as it begins, so that the ticks within it can show the way to its end.
void CrowdStage::step(const Input& input, const Soundscape& sounds, Snapshot& world,
                      std::vector<Event>& events) {
  crowd_.be_guided(input.strokes.get());
  view_->strokes = crowd_.strokes();
  if (world.tick % crowd::ticks_per_step == 1) {
    note_outsiders(world);
    crowd::Surroundings surroundings{outsiders_, alarms_in(sounds, world.tick, view_->floor_y)};
    if (world.smoke) {
      surroundings.smoke_grid = world.smoke->grid;
      surroundings.extinction_per_m = world.smoke->extinction_per_m;
    }
    crowd_.step(surroundings);
    note_passages();
    for (const crowd::News& news : crowd_.news())
      events.push_back(event_of(news, *view_, world.tick));
  }
  show(world);
}

void CrowdStage::note_outsiders(const Snapshot& world) {
  pooled::Vector<crowd::Outsider> outsiders;
  pooled::Vector<EntityId> ids;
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
  const CrowdView::Passages& before = *view_->passages;
  const auto passages = pooled::make_shared<CrowdView::Passages>();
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
  const auto view = pooled::make_shared<CrowdView>(*view_);
  const Tick ticks_in_step = (world.tick + crowd::ticks_per_step - 1) % crowd::ticks_per_step + 1;
  view->share = static_cast<float>(ticks_in_step) / crowd::ticks_per_step;
  world.crowd = view;
}

void CrowdStage::take_out(std::size_t member) {
  crowd_.take_out(member);
  restate(member);
}

void CrowdStage::keep_up(std::size_t member, const Transform& ground, const Vec3& velocity_mps) {
  crowd_.keep_up(member, outsider_at(ground, on_plan(velocity_mps)));
}

void CrowdStage::put_back(std::size_t member, const Transform& ground, const Vec3& velocity_mps) {
  crowd_.put_back(member, outsider_at(ground, on_plan(velocity_mps)));
  restate(member);
}

void CrowdStage::restate(std::size_t member) {
  const auto passages = pooled::make_shared<CrowdView::Passages>(*view_->passages);
  (*passages)[member] = passage_of(crowd_.members()[member], nullptr);
  view_->passages = passages;
}

void CrowdStage::add_to(Hash& hash) const {
  for (const crowd::Member& member : crowd_.members())
    hash.add(at_height(member.place, static_cast<float>(member.state)));
}

}  // namespace umwelt
