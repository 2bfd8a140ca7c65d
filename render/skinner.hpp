#pragma once
#include <map>

#include "render/posed_skin.hpp"
#include "render/skin_order.hpp"

namespace umwelt {

/// Keeps the skins of built-in humans: one at rest for each set of looks, and one for each person.
class Skinner {
 public:
  void compile();
  /// Valid until that person is placed again or forgotten. It has no skin until the workshop has.
  PlacedPerson place(const PersonState& state, std::vector<Pad> pads, Tick tick,
                     Workshop& workshop);
  /// Each frame, so that someone of those looks can appear at once. Null until there is a skin.
  const std::shared_ptr<const RestSkin>& expect(const Appearance& appearance, Workshop& workshop);
  /// Once a frame.
  void forget_all_but(const std::vector<PersonState>& people);

 private:
  struct Entry {
    SkinOrder<ReadySkin> order;
    std::shared_ptr<const RestSkin> skin;
    bool is_wanted = true;  ///< Since the last frame.
  };

  gl::Program program_;
  std::map<std::uint64_t, Entry> rest_;  ///< By the hash of the looks.
  std::map<EntityId, PosedSkin> posed_;
};

}  // namespace umwelt
