#pragma once
#include <array>
#include <memory>
#include <ranges>
#include <vector>

#include "perception/memory/track.hpp"

namespace umwelt {

/// All of someone's tracks, by rising id. A track stays where it is until it is erased.
/// Minds go through them many times a tick, so they are listed by kind too.
class Tracks {
  using Entry = std::pair<EntityId, Track>;
  struct Slot {
    EntityId id;
    std::string_view name;
    std::unique_ptr<Entry> entry;
  };

  template <class Seen>
  [[nodiscard]] auto listed(Kind kind) const {
    return std::views::transform(by_kind_[static_cast<std::size_t>(kind)],
                                 [](Track* track) -> Seen& { return *track; });
  }

 public:
  class Iterator {
   public:
    using value_type = Entry;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(std::vector<Slot>::const_iterator at) : at_(at) {}

    const Entry& operator*() const { return *at_->entry; }
    Iterator& operator++() { return ++at_, *this; }
    Iterator operator++(int) { return Iterator(at_++); }
    bool operator==(const Iterator&) const = default;

   private:
    std::vector<Slot>::const_iterator at_;
  };

  [[nodiscard]] auto begin() const { return Iterator(slots_.begin()); }
  [[nodiscard]] auto end() const { return Iterator(slots_.end()); }
  [[nodiscard]] bool empty() const { return slots_.empty(); }
  [[nodiscard]] std::size_t size() const { return slots_.size(); }

  [[nodiscard]] auto of(Kind kind) const { return listed<const Track>(kind); }
  [[nodiscard]] auto of(Kind kind) { return listed<Track>(kind); }
  [[nodiscard]] auto people() const { return of(Kind::person); }
  [[nodiscard]] auto movables() const { return of(Kind::movable); }
  [[nodiscard]] auto fixtures() const { return of(Kind::fixture); }

  // Null if there is none.
  [[nodiscard]] Track* find(EntityId id) { return with_id(id); }
  [[nodiscard]] const Track* find(EntityId id) const { return with_id(id); }
  [[nodiscard]] const Track* find(std::string_view name) const;

  /// In the place of any with its id. Its id, name and kind must not be changed afterwards.
  Track& put(Track track);
  void erase(EntityId id);
  /// `test` may change the track that it is given, and look at the others.
  template <class Test>
  void erase_if(Test test, EntityId from = EntityId::none) {
    for (std::size_t i = place_of(from); i < slots_.size();) {
      if (test(slots_[i].entry->second)) {
        erase(slots_[i].id);
      } else {
        ++i;
      }
    }
  }

 private:
  [[nodiscard]] std::size_t place_of(EntityId id) const;
  [[nodiscard]] Track* with_id(EntityId id) const;

  std::vector<Slot> slots_;
  std::array<std::vector<Track*>, 3> by_kind_;
  std::vector<std::unique_ptr<Entry>> spare_;  ///< People come and go all the time.
};

}  // namespace umwelt
