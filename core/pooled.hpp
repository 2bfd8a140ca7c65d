#pragma once
#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <utility>
#include <vector>

// Containers for what comes and goes with the ticks. Each thread keeps the blocks that they give
// back and hands them out again, so that a steady tick does not go to the heap.
namespace umwelt::pooled {

constexpr std::size_t block_alignment = 32;

[[nodiscard]] void* take_block(std::size_t bytes);
/// On any thread.
void give_back(void* block, std::size_t bytes) noexcept;

template <class T>
struct Allocator {
  using value_type = T;

  Allocator() = default;
  template <class Other>
  Allocator(const Allocator<Other>& /*other*/) noexcept {}

  [[nodiscard]] T* allocate(std::size_t count) {
    static_assert(alignof(T) <= block_alignment);
    return static_cast<T*>(take_block(count * item_bytes()));
  }
  void deallocate(T* items, std::size_t count) noexcept {
    give_back(static_cast<void*>(items), count * item_bytes());
  }
  template <class Other>
  bool operator==(const Allocator<Other>& /*other*/) const noexcept {
    return true;
  }

 private:
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers.
  static constexpr std::size_t item_bytes() { return sizeof(T); }
};

template <class T>
using Vector = std::vector<T, Allocator<T>>;
template <class T>
using Deque = std::deque<T, Allocator<T>>;
template <class Key, class T>
using Map = std::map<Key, T, std::less<>, Allocator<std::pair<const Key, T>>>;

template <class T, class... Arguments>
std::shared_ptr<T> make_shared(Arguments&&... arguments) {
  return std::allocate_shared<T>(Allocator<T>(), std::forward<Arguments>(arguments)...);
}

}  // namespace umwelt::pooled
