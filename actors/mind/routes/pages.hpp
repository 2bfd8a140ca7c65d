#pragma once
#include <array>

#include "core/pooled.hpp"

namespace umwelt {

/// A list whose items stay where they are. A vector would stall a tick to grow large, and a deque
/// to be freed, since its blocks are so small.
template <class Item>
class Pages {
 public:
  [[nodiscard]] int size() const { return size_; }
  Item& operator[](int index) { return pages_[index / per_page][index % per_page]; }
  const Item& operator[](int index) const { return pages_[index / per_page][index % per_page]; }

  /// Gives its index.
  int add(const Item& item) {
    if (size_ % per_page == 0) pages_.emplace_back();
    (*this)[size_] = item;
    return size_++;
  }

 private:
  static constexpr int per_page = 128;

  pooled::Deque<std::array<Item, per_page>> pages_;
  int size_ = 0;
};

}  // namespace umwelt
