#pragma once
#include "body/clip/performance.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// The value of a `play` task: a clip, or a map with one. Reads and checks the clip.
std::shared_ptr<const Performance> read_performance(const Field& play, Sources& sources);
/// Rewrites the files that a person's `play` tasks name, so that they are found from any folder.
void make_clip_paths_absolute(Field& person, Sources& sources);

/// The motion capture that a user's `motion` names, read with that user's `scale` and other hints.
/// Null if it names none, or a user.csv.
std::shared_ptr<const Capture> read_user_capture(const Field& user, Sources& sources);

}  // namespace umwelt
