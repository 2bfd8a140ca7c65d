#pragma once
#include <array>
#include <bit>
#include <cstdint>

namespace umwelt {

/// Remembers recent answers to a question that is asked of the same keys again and again.
template <class Answer, std::size_t Slots>
class Memo {
 public:
  template <class Find>
  Answer of(std::uint32_t key, Find find) {
    // Knuth's multiplicative hash.
    Slot& slot = slots_[key * 2654435761U >> (32U - std::countr_zero(Slots))];
    if (slot.key != key) slot = {key, find()};
    return slot.answer;
  }

 private:
  struct Slot {
    std::uint32_t key = ~0U;
    Answer answer{};
  };
  std::array<Slot, Slots> slots_;
};

}  // namespace umwelt
