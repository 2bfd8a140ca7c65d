#include "actors/mind/attention.hpp"

#include "actors/mind/manners.hpp"
#include "core/member_ids.hpp"

namespace umwelt {
namespace {

constexpr float most_urge_of_motion = 0.65f;
/// As far to the side as eyes and neck go with ease.
constexpr float easy_aside_rad = radians(75);
constexpr float sharp_rad = radians(10);
constexpr float interest_m = 6;
/// A task that absorbs her less than this lets her turn away from it.
constexpr float idle = 0.2f;
constexpr float turning_radps = radians(110);

float seconds_since(const Me& me, Tick tick) {
  return static_cast<float>(me.belief.now() - tick) * tick_s;
}
Vec3 eyes_of(const Me& me) { return between_eyes(me.belief.self().pose).position; }
float aside_rad(const Me& me, const Vec3& point) {
  return std::abs(yaw_of(me.belief.self().ground.inverse() * point));
}

/// What brushes an arm that is at work is part of the work.
bool is_expected(const Touched& touched, const Intent& intent) {
  return touched.kind == Kind::fixture || std::ranges::any_of(sides, [&](Side side) {
           return intent.hands[side] && touched.part >= joint(side, Limb::lower_arm) &&
                  touched.part <= joint(side, little_finger, 2);
         });
}

}  // namespace

void Attention::step(const Me& me, Intent& intent, std::string& reason) {
  note_what_is_looked_at(me);
  const Tick now = me.belief.now();
  const bool diverted = !focus_.what.empty();
  const float to_beat = std::max(intent.absorption, diverted ? focus_.urge : 0);
  if (Focus startling = startle(me, intent); startling.urge > to_beat) {
    turn_to(me, intent, std::move(startling));
  } else if (Focus moving = to_beat + 0.1f < most_urge_of_motion ? from_motion(me) : Focus{};
             moving.urge > to_beat + 0.1f && moving.track != focus_.track) {
    turn_to(me, intent, std::move(moving));
  } else if (now >= until_ || (diverted && focus_.urge <= intent.absorption)) {
    // Whoever has something to do goes back to it between glances.
    const bool has_to_return = diverted && intent.absorption >= idle;
    turn_to(me, intent,
            has_to_return ? Focus{.dwell_s = random_.uniform(1.2f, 2.5f)} : choose(me, intent));
  }
  if (focus_.what.empty()) return;

  if (const Track* track = me.belief.find(focus_.track)) focus_.point = focus_of(*track);
  intent.gaze = focus_.point;
  const bool may_turn = !intent.stride && !intent.hands[left] && !intent.hands[right];
  if (focus_.worth_turning && may_turn) intent.face = focus_.point;
  reason.append("; looking ").append(focus_.what);
}

void Attention::turn_to(const Me& me, const Intent& intent, Focus focus) {
  const float turn_rad = focus.what.empty() ? 0 : aside_rad(me, focus.point);
  focus.worth_turning = focus.worth_turning && turn_rad > radians(50);
  if (intent.stride && !focus.what.empty()) {
    focus.dwell_s = std::min(focus.dwell_s, 0.7f);
  } else if (focus.worth_turning) {
    focus.dwell_s += turn_rad / turning_radps;
  }
  until_ = me.belief.now() + ticks_in(focus.dwell_s);
  focus_ = std::move(focus);
}

void Attention::note_what_is_looked_at(const Me& me) {
  const Tick now = me.belief.now();
  const Vec3 line = me.belief.self().pose[joint(left, Limb::eye)].rotation * forward();
  const auto sector = std::lround(yaw_of(line) / (2 * pi) * sector_count) + sector_count;
  sector_looked_at_[sector % sector_count] = now;
  if (now < until_) return;
  std::erase_if(looked_at_, [&](const auto& entry) {
    return is_member(entry.first) && me.belief.find(entry.first) == nullptr;
  });
  const Vec3 eyes = eyes_of(me);
  for (const auto& [id, track] : me.belief.tracks()) {
    if (track.kind == Kind::fixture && id != focus_.track) continue;
    if (id == focus_.track ||
        (focus_of(track) - eyes).normalized().dot(line) > std::cos(sharp_rad)) {
      looked_at_[id] = now;
    }
  }
}

float Attention::unlooked_s(const Me& me, EntityId track) const {
  const auto found = looked_at_.find(track);
  return found == looked_at_.end() ? seconds_since(me, 0) + 2 : seconds_since(me, found->second);
}

Attention::Focus Attention::startle(const Me& me, const Intent& intent) {
  Focus strongest;
  const pooled::Deque<Heard>& sounds = me.belief.sounds();
  for (auto heard = sounds.rbegin(); heard != sounds.rend() && heard->tick > last_sound_; ++heard) {
    Focus focus = from_sound(me, *heard);
    if (focus.urge <= std::max(strongest.urge, intent.absorption)) continue;
    strongest = std::move(focus);
    strongest.worth_turning = intent.absorption < idle;
    last_heeded_ = *heard;
  }
  if (!sounds.empty()) last_sound_ = sounds.back().tick;

  for (const Touched& touched : me.belief.touches()) {
    if (touched.tick <= last_touch_ || is_expected(touched, intent)) continue;
    const bool by_someone = touched.kind == Kind::person;
    const Vec3 whence = touched.position - touched.inward * 0.6f;
    strongest = {1,
                 1.2f,
                 whence,
                 by_someone ? phrase("round at {}, who touched her", touched.name)
                            : "round at what touched her",
                 by_someone ? touched.id : EntityId::none,
                 true};
  }
  if (!me.belief.touches().empty()) last_touch_ = me.belief.touches().back().tick;
  return strongest;
}

Attention::Focus Attention::from_sound(const Me& me, const Heard& heard) {
  float urge =
      is_explained(me.belief, heard) ? 0 : std::min(0.3f + heard.above_noise_db / 60, 0.95f);
  // She grows used to a sound that goes on.
  if (last_heeded_ && last_heeded_->what == heard.what &&
      comes_from(heard, last_heeded_->direction)) {
    urge *= mix(0.2f, 1, smoothstep(3, 10, seconds_since(me, last_heeded_->tick)));
  }
  return {urge, 1.1f, heard.ears + (heard.direction + horizontal(heard.direction)).normalized() * 3,
          phrase("toward a sound: {}", heard.what)};
}

Attention::Focus Attention::from_motion(const Me& me) const {
  const Track* mover = nullptr;
  float most = 0;
  for (const auto& [id, track] : me.belief.tracks()) {
    if (!is_in_sight(me.belief, track) || !track.course.is_moving()) continue;
    const float across_radps =
        track.course.velocity_mps.norm() / (focus_of(track) - eyes_of(me)).norm();
    const float if_fresh = most_urge_of_motion * smoothstep(0, 0.25f, across_radps);
    if (if_fresh <= most) continue;
    const float urge = if_fresh * smoothstep(0, 3, unlooked_s(me, id));
    if (urge <= most) continue;
    most = urge;
    mover = &track;
  }
  if (mover == nullptr) return {};
  return {most, 1.5f, focus_of(*mover), phrase("at {}, on the move", mover->name), mover->id};
}

Attention::Focus Attention::choose(const Me& me, const Intent& intent) {
  Focus best{.urge = intent.absorption + (intent.gaze ? 0.25f : 0.15f), .dwell_s = 1.2f};
  const auto consider = [&](float urge, float dwell_s, const Vec3& point, auto what,
                            EntityId track) {
    if (urge <= intent.absorption || aside_rad(me, point) > easy_aside_rad) return;
    urge *= random_.uniform(0.8f, 1.2f);
    if (urge > best.urge) best = {urge, dwell_s, point, what(), track};
  };
  if (const Focus moving = from_motion(me); moving.urge > best.urge) best = moving;

  for (const auto& entry : me.belief.tracks()) {
    const Track& track = entry.second;
    const float nearness = 1 - (track.position - me.belief.here()).norm() / interest_m;
    const auto at_it = [&] { return phrase("at {}", track.name); };
    if (track.kind == Kind::person && is_in_sight(me.belief, track) && nearness > 0) {
      const float urge = 0.35f + 0.3f * nearness + (faces_her(me.belief, track) ? 0.2f : 0);
      consider(urge * smoothstep(0, 0.8f, unlooked_s(me, track.id)), 2.2f, face_of(track), at_it,
               track.id);
    } else if (track.kind != Kind::fixture && nearness > 0 && !track.covered &&
               track.source != Source::touch) {
      // What she has not yet made out is the more curious.
      const float urge = (track.form ? 0.35f : 0.5f) *
                         smoothstep(0, track.form ? 20 : 4, unlooked_s(me, track.id));
      consider(urge, 0.8f, focus_of(track), at_it, track.id);
    }
  }
  for (int sector = 0; sector < sector_count; ++sector) {
    const Vec3 point =
        eyes_of(me) + heading(2 * pi * static_cast<float>(sector) / sector_count) * 4 - up() * 0.6f;
    consider(
        0.42f * smoothstep(2, 14, seconds_since(me, sector_looked_at_[sector])), 0.9f, point,
        [] { return Phrase("about"); }, EntityId::none);
  }
  best.dwell_s *= random_.uniform(0.7f, 1.4f);
  return best;
}

}  // namespace umwelt
