#include "sim/records/throng_frames.hpp"

#include "actors/crowd/figures.hpp"
#include "body/figure/wardrobe.hpp"
#include "core/strokes.hpp"
#include "sim/members/promotions.hpp"
#include "world/flock_view.hpp"
#include "world/smoke.hpp"

namespace umwelt {
namespace {

/// What follows, in this order.
enum Holds : std::uint8_t { a_crowd = 1, new_smoke = 2, birds = 4 };
enum CrowdHolds : std::uint8_t { a_step = 1, new_strokes = 2 };
/// Beside her state: she was not there in the last step.
constexpr std::uint8_t is_new = 0x80;

constexpr float mm_per_m = 1000;
constexpr float steps_per_rad = 32767 / pi;
constexpr float thickest_per_m = 16;
constexpr std::uint32_t most_cells = 1U << 22U;

/// Places are rounded before they are subtracted, so that no error gathers.
Vec2 in_mm(const Vec2& place) { return (place * mm_per_m).array().round(); }

void put_pair(const Vec2& pair, Packer& out) {
  out.put(pair.x());
  out.put(pair.y());
}
void put_facing(const Vec2& facing, Packer& out) {
  out.put_steps(std::atan2(facing.y(), facing.x()) * steps_per_rad);
}
void put_share(float share, Packer& out) {
  out.put(static_cast<std::uint8_t>(std::lround(255 * saturate(share))));
}

float take_number(Unpacker& in, float low, float high) {
  const auto number = in.take<float>();
  in.require(number >= low && number <= high);
  return number;
}
Vec2 take_pair(Unpacker& in) {
  return Vec2{take_number(in, -1e5f, 1e5f), take_number(in, -1e5f, 1e5f)};
}
Vec2 take_facing(Unpacker& in) {
  const float angle_rad = in.take_steps() / steps_per_rad;
  return {std::cos(angle_rad), std::sin(angle_rad)};
}
float take_share(Unpacker& in) { return static_cast<float>(in.take<std::uint8_t>()) / 255; }
/// Each item takes a byte at least.
std::uint32_t take_count(Unpacker& in, std::size_t most) {
  const auto count = in.take<std::uint32_t>();
  in.require(count <= most && count <= in.left());
  return count;
}

void put_strokes(const Strokes* strokes, Packer& out) {
  out.put_count(strokes != nullptr ? strokes->added.size() : 0);
  if (strokes == nullptr) return;
  for (const GuideStroke& stroke : strokes->added) {
    out.put(stroke.width_m);
    out.put_count(stroke.points.size());
    for (const Vec2& point : stroke.points) put_pair(point, out);
  }
}

std::shared_ptr<const Strokes> take_strokes(Unpacker& in) {
  const auto strokes = std::make_shared<Strokes>();
  for (auto count = take_count(in, in.left()); count > 0; --count) {
    GuideStroke& stroke = strokes->added.emplace_back();
    stroke.width_m = take_number(in, narrowest_stroke_m, widest_stroke_m);
    stroke.points.resize(take_count(in, most_stroke_points));
    for (Vec2& point : stroke.points) point = take_pair(in);
  }
  return strokes->added.empty() ? nullptr : strokes;
}

/// As runs of cells that are alike.
void put_smoke(const Smoke& smoke, Packer& out) {
  const auto steps_of = [&](std::size_t cell) {
    return static_cast<std::uint8_t>(
        std::lround(255 * std::cbrt(saturate(smoke.extinction_per_m[cell] / thickest_per_m))));
  };
  const std::size_t count = smoke.extinction_per_m.size();
  out.put_count(count);
  for (std::size_t cell = 0; cell < count;) {
    const std::uint8_t steps = steps_of(cell);
    std::uint8_t run = 1;
    while (run < 255 && cell + run < count && steps_of(cell + run) == steps) ++run;
    out.put(run);
    out.put(steps);
    cell += run;
  }
}

void take_smoke(Unpacker& in, Snapshot& world) {
  const auto count = in.take<std::uint32_t>();
  in.require(count <= most_cells);
  std::vector<float> cells;
  while (cells.size() < count) {
    const auto run = in.take<std::uint8_t>();
    cells.insert(cells.end(), run, thickest_per_m * std::pow(take_share(in), 3.0f));
  }
  if (!world.smoke || cells.size() != world.smoke->grid.size()) return;
  const auto smoke = std::make_shared<Smoke>(*world.smoke);
  smoke->extinction_per_m = std::move(cells);
  world.smoke = smoke;
}

void put_birds(const FlockView& flocks, Packer& out) {
  out.put_count(flocks.birds.size());
  for (const Bird& bird : flocks.birds) {
    out.put_frame(bird.pose);
    for (const float share : {bird.beat, bird.effort, bird.spread, bird.peck})
      put_share(share, out);
  }
}

void take_birds(Unpacker& in, Snapshot& world) {
  const auto flocks = std::make_shared<FlockView>(world.flocks ? *world.flocks : FlockView());
  const std::uint32_t count = take_count(in, in.left());
  for (std::uint32_t i = 0; i < count; ++i) {
    Bird not_in_scene;
    Bird& bird = i < flocks->birds.size() ? flocks->birds[i] : not_in_scene;
    bird.pose = in.take_frame();
    for (float* share : {&bird.beat, &bird.effort, &bird.spread, &bird.peck})
      *share = take_share(in);
  }
  if (world.flocks) world.flocks = flocks;
}

}  // namespace

void ThrongEncoder::put(const Snapshot& world, Packer& frame) {
  const bool smoke_is_new = world.smoke && std::exchange(smoke_, world.smoke) != world.smoke;
  if (!world.crowd && !smoke_is_new && !world.flocks) return;
  frame.put(static_cast<std::uint8_t>((world.crowd ? a_crowd : 0) | (smoke_is_new ? new_smoke : 0) |
                                      (world.flocks ? birds : 0)));
  if (const CrowdView* crowd = world.crowd.get()) {
    const bool has_stepped = crowd->passages != passages_;
    const bool is_redrawn = std::exchange(strokes_, crowd->strokes) != crowd->strokes;
    frame.put(
        static_cast<std::uint8_t>((has_stepped ? a_step : 0) | (is_redrawn ? new_strokes : 0)));
    frame.put(crowd->share);
    if (has_stepped) put_step(*crowd, frame);
    if (is_redrawn) put_strokes(strokes_.get(), frame);
    const auto is_played = [](const PersonState& state) { return is_member(state.person->id); };
    frame.put_count(std::ranges::count_if(world.people, is_played));
    for (const PersonState& state : world.people) {
      if (!is_played(state)) continue;
      frame.put(static_cast<std::uint32_t>(state.person->id));
      frame.put(state.person->appearance.height_m);
      frame.put_person(state);
    }
  }
  if (smoke_is_new) put_smoke(*world.smoke, frame);
  if (world.flocks) put_birds(*world.flocks, frame);
}

void ThrongEncoder::put_step(const CrowdView& crowd, Packer& frame) {
  CrowdView at_its_start = crowd;
  at_its_start.share = 0;
  frame.put_count(crowd.size());
  for (std::size_t i = 0; i < crowd.size(); ++i) {
    const CrowdView::Passage& member = (*crowd.passages)[i];
    const bool is_known = passages_ && i < passages_->size() && member.follows((*passages_)[i]);
    const bool is_there = is_present(member.state);
    frame.put(static_cast<std::uint8_t>(static_cast<unsigned>(member.state) |
                                        (is_there && !is_known ? is_new : 0U)));
    if (!is_there) continue;
    const Vec2 from_mm = in_mm(is_known ? (*passages_)[i].to.place : member.from.place);
    if (!is_known) {
      const CrowdBodies::Cycle cycle = crowd.bodies->cycle_of(at_its_start, i);
      frame.put(member.number);
      frame.put(member.crowd);
      frame.put(member.height_m);
      put_pair(from_mm / mm_per_m, frame);
      put_facing(member.from.facing, frame);
      put_share(member.from.velocity_mps.norm() / crowd::sprint_mps, frame);
      put_share(cycle.phase, frame);
    }
    const Vec2 way_mm = in_mm(member.to.place) - from_mm;
    frame.put_steps(way_mm.x());
    frame.put_steps(way_mm.y());
    put_facing(member.to.facing, frame);
  }
  passages_ = crowd.passages;
}

void ThrongDecoder::take(Unpacker& frame, Snapshot& world) {
  if (frame.left() == 0) return;
  const auto holds = frame.take<std::uint8_t>();
  if ((holds & a_crowd) != 0) take_crowd(frame, world);
  if ((holds & new_smoke) != 0) take_smoke(frame, world);
  if ((holds & birds) != 0) take_birds(frame, world);
}

void ThrongDecoder::take_crowd(Unpacker& frame, Snapshot& world) {
  const auto holds = frame.take<std::uint8_t>();
  const float share = take_number(frame, 0, 1);
  if ((holds & a_step) != 0) take_step(frame);
  if ((holds & new_strokes) != 0) strokes_ = take_strokes(frame);

  std::erase_if(world.people, [](const PersonState& state) { return is_member(state.person->id); });
  std::map<EntityId, std::shared_ptr<const Person>> before = std::exchange(in_full_, {});
  for (auto count = take_count(frame, 1000); count > 0; --count) {
    const EntityId id{frame.take<std::uint32_t>()};
    frame.require(is_member(id) && entity_of(surface_id(id)) == id);
    const float height_m = take_number(frame, 0.5f, 2.5f);
    PersonState state;
    frame.take_person(state);
    if (!world.crowd) continue;
    state.person = in_full_[id] =
        before.contains(id) ? before[id] : person_of_member(*world.crowd, id, height_m);
    world.people.push_back(std::move(state));
  }
  if (!world.crowd) return;

  CrowdView view = *world.crowd;
  view.passages = passages_;
  view.share = share;
  view.strokes = strokes_;
  frame.require((holds & a_step) == 0 ||
                std::ranges::all_of(*passages_, [&](const CrowdView::Passage& one) {
                  return one.crowd < view.names->size();
                }));
  for (const auto& [index, cycle] : std::exchange(newcomers_, {})) {
    const CrowdView::Passage& member = (*passages_)[index];
    feet_.put_back(index, steady_footing(skeleton_of_cut(0, member.height_m),
                                         {member.from.place, member.from.facing}, cycle.speed_mps,
                                         cycle.phase));
  }
  world.crowd = feet_.embody(view, world.tick);
}

void ThrongDecoder::take_step(Unpacker& frame) {
  const auto passages = pooled::make_shared<CrowdView::Passages>(*passages_);
  passages->resize(take_count(frame, 1'000'000));
  newcomers_.clear();
  for (CrowdView::Passage& member : *passages) {
    const auto tag = frame.take<std::uint8_t>();
    const bool was_there = is_present(member.state);
    member.state = static_cast<MemberState>(tag & ~is_new);
    if (!is_present(member.state)) continue;
    frame.require(was_there || (tag & is_new) != 0);
    member.from = member.to;
    if ((tag & is_new) != 0) {
      member.number = frame.take<std::uint32_t>();
      member.crowd = frame.take<std::uint16_t>();
      member.height_m = take_number(frame, 0.5f, 2.5f);
      member.from.place = take_pair(frame);
      member.from.facing = take_facing(frame);
      const CrowdBodies::Cycle cycle{take_share(frame) * crowd::sprint_mps,
                                     0.999f * take_share(frame)};
      member.from.velocity_mps = member.from.facing * cycle.speed_mps;
      newcomers_.emplace_back(&member - passages->data(), cycle);
    }
    const Vec2 way_mm{frame.take_steps(), frame.take_steps()};
    member.to = {(in_mm(member.from.place) + way_mm) / mm_per_m,
                 way_mm / (mm_per_m * crowd::step_s), take_facing(frame)};
  }
  passages_ = passages;
}

}  // namespace umwelt
