#include "core/pooled.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <utility>

// A block that is used again would hide its misuse from the sanitizers.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UMWELT_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define UMWELT_SANITIZED
#endif
#endif

namespace umwelt::pooled {
namespace {

#ifdef UMWELT_SANITIZED
constexpr std::size_t largest_kept = 0;
#else
constexpr std::size_t largest_kept = std::size_t{1} << 18U;
#endif
/// Of each size. A thread that is given more than it takes frees the rest.
constexpr std::size_t most_kept_bytes = std::size_t{1} << 21U;
constexpr std::align_val_t aligned{block_alignment};

struct Spare {
  Spare* next;
};

/// The spare blocks of one size.
struct Shelf {
  Spare* top = nullptr;
  std::size_t bytes = 0;
};

/// Four sizes to each doubling, so that a block wastes at most a fifth of itself.
struct Size {
  explicit Size(std::size_t wanted) {
    const std::size_t last = std::max(wanted, block_alignment) - 1;
    const auto shift = static_cast<std::size_t>(std::bit_width(last)) - 3;
    shelf = 4 * shift + (last >> shift & 3U);
    bytes = ((last >> shift) + 1) << shift;
  }

  std::size_t shelf;
  std::size_t bytes;
};

// These have no destructor, so they can be used while the thread's other objects are destroyed.
thread_local std::array<Shelf, 64> shelves;
thread_local bool is_closed = false;

struct Closer {
  ~Closer() {
    is_closed = true;
    for (Shelf& shelf : shelves) {
      while (shelf.top != nullptr)
        ::operator delete(std::exchange(shelf.top, shelf.top->next), aligned);
    }
  }
};

}  // namespace

void* take_block(std::size_t bytes) {
  if (bytes >= largest_kept) return ::operator new(bytes, aligned);
  const Size size(bytes);
  Shelf& shelf = shelves[size.shelf];
  if (shelf.top == nullptr) return ::operator new(size.bytes, aligned);
  shelf.bytes -= size.bytes;
  return std::exchange(shelf.top, shelf.top->next);
}

void give_back(void* block, std::size_t bytes) noexcept {
  if (bytes >= largest_kept || is_closed) return ::operator delete(block, aligned);
  thread_local const Closer closer;
  const Size size(bytes);
  Shelf& shelf = shelves[size.shelf];
  if (shelf.bytes >= most_kept_bytes) return ::operator delete(block, aligned);
  shelf.bytes += size.bytes;
  shelf.top = new (block) Spare{shelf.top};
}

}  // namespace umwelt::pooled
