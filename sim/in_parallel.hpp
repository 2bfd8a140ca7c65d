#pragma once
#include <cstddef>
#include <functional>

namespace umwelt {

/// Does the jobs from 0 to `count` on the threads of the caller's arena. They are begun in order,
/// so with the long ones first, no thread is left waiting at the end.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace umwelt
