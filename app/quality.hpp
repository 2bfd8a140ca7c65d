#pragma once
#include "app/options.hpp"
#include "render/offscreen_context.hpp"
#include "render/quality.hpp"

namespace umwelt {

/// For the current context. Unless told, only live pictures without a GPU make do with a draft.
inline RenderQuality render_quality(Quality asked, bool live) {
  const bool draft =
      asked == Quality::automatic ? live && is_software_gl() : asked == Quality::draft;
  return draft ? draft_quality : RenderQuality{};
}

}  // namespace umwelt
