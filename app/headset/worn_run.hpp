#pragma once
#include "app/headset/wearer.hpp"
#include "app/participant/booth.hpp"

namespace umwelt {

/// Plays a show of that scene until it ends. With a `watcher` it is an experiment's trial, which
/// shows no mind, and in which one moves only as one really does. Throws RuntimeLost.
Ending play_in_headset(Show& show, const Scene& scene, Wearer& wearer, const Options& options,
                       const FrameWatcher& watcher);

}  // namespace umwelt
