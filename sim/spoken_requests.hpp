#pragma once
#include "audio/speech/transcriber.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// What the user may say aloud in a scene: the requests that actors understand, with the names of
/// its things, places and people. It has the first 200 names of each kind.
Phrasebook spoken_requests(const Scene& scene);

}  // namespace umwelt
