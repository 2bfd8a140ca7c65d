#pragma once
#include "assets/image.hpp"
#include "perception/view.hpp"

// An eye's view for people to look at, pixel for pixel.
namespace umwelt {

/// A colour for each thing and a shade for each part of a body, darker with depth.
Image id_picture(const View& view);
/// From pale and warm at the eye to dark and cold far off.
Image depth_picture(const View& view);
/// Marks, in a picture of the wide view, the edge of what the fovea covers.
void outline_fovea(Image& picture, const EyeCamera& wide, const EyeCamera& fovea);
/// Each pixel becomes a square of that side.
Image enlarged(const Image& image, int times);
/// With their middles level.
Image side_by_side(const Image& first, const Image& second);

}  // namespace umwelt
