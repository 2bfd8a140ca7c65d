#include "core/pooled.hpp"

#include <thread>

#include "core/random.hpp"
#include "core/sort_few.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {

TEST_CASE("Pooled blocks of any size are aligned, and hold what is put in them") {
  Random random(1);
  std::vector<pooled::Vector<std::uint8_t>> blocks(40);
  for (int round = 0; round < 2000; ++round) {
    const std::size_t which = random.next() % blocks.size();
    const auto mark = static_cast<std::uint8_t>(which);
    REQUIRE(std::ranges::count(blocks[which], mark) == std::ssize(blocks[which]));
    const auto bytes = static_cast<std::size_t>(std::exp2(random.uniform(0, 19)));
    blocks[which] = pooled::Vector<std::uint8_t>(bytes, mark);
    REQUIRE(reinterpret_cast<std::uintptr_t>(blocks[which].data()) % pooled::block_alignment == 0);
  }
}

TEST_CASE("A pooled block outlives the thread that took it") {
  pooled::Vector<int> numbers;
  std::jthread([&] {
    for (int i = 0; i < 1000; ++i) numbers.push_back(i);
  }).join();
  CHECK(numbers.front() + numbers.back() == 999);
}

TEST_CASE("Sorting a few keeps the order of equals") {
  Random random(2);
  std::vector<std::pair<std::uint64_t, int>> items(60);
  for (int i = 0; i < 60; ++i) items[i] = {random.next() % 7, i};
  sort_few(items, std::less(), [](const auto& item) { return item.first; });
  CHECK(std::ranges::is_sorted(items));
}

}  // namespace umwelt::test
