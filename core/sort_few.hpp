#pragma once
#include <algorithm>
#include <functional>

namespace umwelt {

/// A stable sort for short lists. The standard one takes a buffer from the heap.
template <class Range, class Before, class Key>
void sort_few(Range& items, Before before, Key key) {
  for (auto item = items.begin(); item != items.end(); ++item) {
    std::rotate(std::ranges::upper_bound(items.begin(), item, std::invoke(key, *item), before, key),
                item, item + 1);
  }
}

}  // namespace umwelt
