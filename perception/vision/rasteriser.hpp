#pragma once
#include <memory>
#include <span>

#include "perception/view.hpp"
#include "perception/vision/draw_list.hpp"

namespace umwelt {

/// Nothing shallower than this is seen, or blocks sight.
constexpr float eye_near_m = 0.03f;

/// Draws what an eye sees: an id and a depth for the ray through each pixel's centre.
///
/// The result is the same to the bit on any processor, in any order of drawables, and with or
/// without those that end up with no pixels. Of surfaces at equal depth, the higher id shows
/// (ids are compared as signed numbers).
/// It owns scratch memory, so keep one for each thread; once warm it does not allocate.
class Rasteriser {
 public:
  /// A rough mesh stands in where it is out by less than `tolerance_px`.
  explicit Rasteriser(float tolerance_px = 0);
  Rasteriser(Rasteriser&&) noexcept;
  Rasteriser& operator=(Rasteriser&&) noexcept;
  ~Rasteriser();

  void render(const EyeCamera& camera, const DrawList& list, View& out,
              std::span<const SurfaceId> left_out = {});

 private:
  struct Scratch;
  float tolerance_px_;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace umwelt
