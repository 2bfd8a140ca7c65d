#include "sim/scene/stroke.hpp"

#include <fmt/format.h>

namespace umwelt {

GuideStroke read_stroke(const Field& entry, std::string_view points_key) {
  GuideStroke stroke;
  stroke.width_m = entry.number_or("width", stroke.width_m, {narrowest_stroke_m, widest_stroke_m});
  stroke.strength = entry.number_or("strength", stroke.strength, {0, 1});
  float length_m = 0;
  for (const Field& point : entry[points_key].items(most_stroke_points)) {
    if (!stroke.points.empty()) length_m += (point.pair() - stroke.points.back()).norm();
    if (length_m > longest_stroke_m)
      point.fail(fmt::format("a stroke may be {:g} m long", longest_stroke_m));
    stroke.points.push_back(point.pair());
  }
  return stroke;
}

}  // namespace umwelt
