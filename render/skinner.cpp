#include "render/skinner.hpp"

#include "body/figure/looks.hpp"

namespace umwelt {
namespace {

Box bounds_of(const PersonState& state) {
  // The crown, the farthest flesh from any joint, is 0.19 m above the head's.
  const Vec3 flesh = Vec3::Constant(0.22f * state.person->skeleton.scale);
  Box joints;
  for (const Transform& frame : state.pose.joints) joints.extend(frame.position);
  return {joints.min() - flesh, joints.max() + flesh};
}

}  // namespace

void Skinner::compile() {
  if (program_.name() == 0) program_ = make_skinning_program();
}

const std::shared_ptr<const RestSkin>& Skinner::expect(const Appearance& appearance,
                                                       Workshop& workshop) {
  const std::uint64_t key = hash_of_looks(appearance);
  auto found = rest_.find(key);
  if (found == rest_.end()) found = rest_.emplace(key, Entry{{appearance, ReadySkin::of}}).first;
  Entry& entry = found->second;
  entry.is_wanted = true;
  entry.order.deliver(workshop, [&](const ReadySkin& ready) {
    entry.skin = std::make_shared<const RestSkin>(ready);
  });
  return entry.skin;
}

PlacedPerson Skinner::place(const PersonState& state, std::vector<Pad> pads, Tick tick,
                            Workshop& workshop) {
  compile();
  const Person& person = *state.person;
  const Looks* looks = person.appearance.looks.get();
  PlacedPerson placed{.id = person.id,
                      .bounds = bounds_of(state),
                      .held = {state.hands[left].held, state.hands[right].held},
                      .dyes = looks != nullptr && looks->dyes ? &*looks->dyes : nullptr};
  const std::shared_ptr<const RestSkin>& rest = expect(person.appearance, workshop);
  if (!rest) return placed;
  auto posed = posed_.find(person.id);
  if (posed == posed_.end() || &posed->second.rest() != rest.get())
    posed = posed_.insert_or_assign(person.id, PosedSkin(rest, program_)).first;
  placed.skin = &posed->second;
  placed.skin->take_posture(state, std::move(pads), tick);
  return placed;
}

void Skinner::forget_all_but(const std::vector<PersonState>& people) {
  std::erase_if(posed_, [&](const auto& entry) {
    return std::ranges::none_of(
        people, [&](const PersonState& state) { return state.person->id == entry.first; });
  });
  // A scene that has been left must not keep the next one waiting for skins.
  std::erase_if(rest_, [](const auto& entry) {
    return !entry.second.is_wanted && !entry.second.order.is_done();
  });
  for (auto& [key, entry] : rest_) entry.is_wanted = false;
}

}  // namespace umwelt
