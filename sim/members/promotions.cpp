#include "sim/members/promotions.hpp"

#include "actors/crowd/figures.hpp"
#include "actors/mind/people/errand.hpp"
#include "assets/rooms/outline.hpp"
#include "body/figure/wardrobe.hpp"
#include "perception/vision/members_in_view.hpp"
#include "sim/in_parallel.hpp"
#include "sim/members/understudy.hpp"

namespace umwelt {
namespace {

// In metres of `remoteness`.
constexpr float promoted_within_m = 3;
constexpr float demoted_beyond_m = 4.5f;
/// When all places are taken, someone must be this much nearer to be given one.
constexpr float displacing_m = 1.2f;
/// Those who carry something keep their places, up to this many beside the rest.
constexpr std::size_t most_laden = 8;

/// How far someone will be from the user in a moment. Behind the user's back counts as further.
float remoteness_m(const PersonState& user, const Vec3& place, const Vec3& velocity_mps) {
  constexpr float foresight_s = 0.8f;
  const Vec3 way = horizontal(place + velocity_mps * foresight_s - user.ground.position);
  const Vec3 now = horizontal(place - user.ground.position).normalized();
  return way.norm() + 0.6f * (1 - now.dot(user.ground.rotation * forward()));
}

bool is_laden(const PersonState& state) {
  return state.hands[left].held != EntityId::none || state.hands[right].held != EntityId::none;
}

}  // namespace

std::shared_ptr<const Person> person_of_member(const CrowdView& crowd, EntityId id,
                                               float height_m) {
  const Appearance appearance = appearance_of_member(id, height_m);
  return std::make_shared<Person>(
      Person{id, crowd.name_of(id), appearance, make_skeleton(appearance)});
}

Promotions::Promotions(Company company, CrowdStage& stage, Doors doors, Snapshot& world)
    : company_(std::move(company)), stage_(&stage), doors_(std::move(doors)) {
  embody(world);
}

Promotions::~Promotions() = default;

const Understudy& Promotions::understudy(std::size_t role) const {
  return *roles_[role].understudy;
}
const WantedPose& Promotions::wanted(std::size_t role) const { return understudy(role).wanted(); }

bool Promotions::any_looks_at(Tick tick) const {
  return std::ranges::any_of(
      roles_, [&](const Role& role) { return role.understudy->actor().senses().looks_at(tick); });
}

void Promotions::run(const Snapshot& world, const VisibleWorld& visible,
                     const Soundscape& soundscape, std::vector<Event>& events) {
  const auto step = [&](std::size_t i) { roles_[i].understudy->step(world, visible, soundscape); };
  in_parallel(roles_.size(), std::cref(step));
  for (const Role& role : roles_) {
    std::ranges::move(role.understudy->events(), std::back_inserter(events));
    role.understudy->events().clear();
  }
}

void Promotions::review(const Snapshot& world) {
  if (world.tick % crowd::ticks_per_step != 1) return;
  for (std::size_t role = roles_.size(); role-- > 0;) {
    const PersonState& state = *world.person(understudy(role).person().id);
    stage_->keep_up(roles_[role].member, state.ground, understudy(role).velocity_mps());
    if (consider_leaving(roles_[role], state, world)) demote(role, world);
  }
  promote_for_detail(world);
  if (const PersonState* user = world.user()) promote_near(*user, world);
}

bool Promotions::leaves_at(std::size_t member, const Vec2& place) const {
  const crowd::Member& her = stage_->crowd().members()[member];
  return her.leaves_there && her.destination != crowd::nowhere &&
         stage_->crowd().wish_of(member, place) == her.pull_mps;
}

bool Promotions::consider_leaving(const Role& role, const PersonState& state,
                                  const Snapshot& world) {
  Understudy& her = *role.understudy;
  const bool is_struck = std::ranges::any_of(world.blows, [&](const Blow& blow) {
    return blow.on == her.person().id || blow.by == her.person().id;
  });
  const bool is_free = !is_struck && !her.is_absorbed();
  if (is_free && leaves_at(role.member, on_plan(state.ground.position))) return true;
  const bool is_far = !role.is_for_good && remoteness_m(*world.user(), state.ground.position,
                                                        her.velocity_mps()) > demoted_beyond_m;
  her.bow_out(is_free && !is_laden(state) && (is_far || her.is_bowing_out()));
  return her.has_bowed_out();
}

bool Promotions::is_fit(const CrowdView& crowd, std::size_t member) const {
  const CrowdView::Passage& passage = (*crowd.passages)[member];
  return is_present(passage.state) && stage_->crowd().members()[member].state == passage.state &&
         !leaves_at(member, passage.to.place);
}

void Promotions::promote_for_detail(const Snapshot& world) {
  constexpr int most_in_a_step = 4;
  const auto is_full = [](const crowd::Party& party) { return party.level == crowd::Level::full; };
  const std::vector<crowd::Party>& parties = company_.scene.crowds->parties;
  if (std::ranges::none_of(parties, is_full)) return;
  std::size_t room = most_in_full - std::ranges::count(roles_, true, &Role::is_for_good);
  // Each takes a moment to make, which only the first tick can spare.
  if (world.tick > 1) room = std::min<std::size_t>(room, most_in_a_step);
  const std::shared_ptr<const CrowdView> crowd = world.crowd;
  for (std::size_t i = 0; i < crowd->size() && room > 0; ++i) {
    if (!is_full(parties[(*crowd->passages)[i].crowd]) || !is_fit(*crowd, i)) continue;
    promote(i, true, world);
    --room;
  }
}

void Promotions::promote_near(const PersonState& user, const Snapshot& world) {
  constexpr std::size_t most_considered = 24;
  const CrowdView& crowd = *world.crowd;
  std::optional<std::size_t> nearest;
  float least_m = promoted_within_m;
  for (const std::uint32_t i : nearest_members(crowd, user.ground.position, forward(), pi,
                                               demoted_beyond_m, most_considered)) {
    const float own_m = remoteness_m(user, crowd[i].position, crowd[i].velocity_mps);
    if (own_m >= least_m || !is_fit(crowd, i)) continue;
    least_m = own_m;
    nearest = i;
  }
  if (!nearest) return;

  std::size_t free_handed = 0;
  std::size_t all = 0;
  Understudy* furthest = nullptr;
  float most_m = least_m + displacing_m;
  for (const Role& role : roles_) {
    if (role.is_for_good) continue;
    ++all;
    Understudy& her = *role.understudy;
    const PersonState& state = *world.person(her.person().id);
    if (is_laden(state)) continue;
    ++free_handed;
    const float own_m = remoteness_m(user, state.ground.position, her.velocity_mps());
    if (own_m <= most_m || her.is_absorbed()) continue;
    most_m = own_m;
    furthest = &her;
  }
  if (free_handed < most_near_the_user && all < most_near_the_user + most_laden) {
    promote(*nearest, false, world);
  } else if (furthest != nullptr) {
    furthest->bow_out(true);
  }
}

void Promotions::promote(std::size_t member, bool is_for_good, const Snapshot& world) {
  const CrowdMember was = (*world.crowd)[member];
  const EntityId id = world.crowd->id_of(member);
  std::shared_ptr<const Person>& person = persons_[id];
  if (!person) person = person_of_member(*world.crowd, id, was.height_m);
  const crowd::Crowd& crowd = stage_->crowd();
  const ActorSetup setup{.name = person->name,
                         .ground = was.ground(),
                         .appearance = person->appearance,
                         .walk_speed_mps = std::min(crowd.members()[member].pace_mps, 1.3f)};
  const Wish wish = [&crowd, member](const Vec2& place) { return crowd.wish_of(member, place); };
  const Role& role = roles_.emplace_back(
      Role{std::make_unique<Understudy>(setup, person, company_,
                                        errand(wish, company_.scene.crowds->plan), was.velocity_mps,
                                        feet_.of(member), world.tick - 1),
           member, is_for_good});
  stage_->take_out(member);
  doors_.enter(person, role.understudy->wanted());
}

void Promotions::demote(std::size_t role, const Snapshot& world) {
  const Understudy& her = understudy(role);
  const std::size_t person = world.people.size() - roles_.size() + role;
  stage_->put_back(roles_[role].member, world.people[person].ground, her.velocity_mps());
  feet_.put_back(roles_[role].member, her.footing());
  doors_.leave(person);
  roles_.erase(roles_.begin() + static_cast<std::ptrdiff_t>(role));
}

}  // namespace umwelt
