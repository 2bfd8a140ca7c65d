#include "sim/scene/passers_by.hpp"

#include "sim/scene/placing.hpp"

namespace umwelt {

void read_passers_by(const Field& root, Roster& roster, Scene& scene) {
  for (const Field& field : root.items_of("passers_by", most_passers_by)) {
    field.allow({"name", "height", "path"});
    PasserBySetup setup{roster.new_name(field["name"]),
                        {Figure::man, field.number_or("height", 1.75f, passer_by_height_m)}};
    roster.add(setup.name, {{}, setup.name});
    for (const Field& point : field["path"].items()) {
      if (point.children.size() != 3) point.fail_expecting("a list of [time, x, z]");
      const Vec3 written = point.triple();
      if (!setup.path.empty() && written[0] <= setup.path.back().time_s)
        point.fail("each time in a `path` must be later than the one before");
      // They keep to the level at which they start, and so do not climb what they pass.
      Vec3 at(written[1], 0, written[2]);
      at.y() = (setup.path.empty() ? ground_at(at, scene.things) : setup.path.front().at).y();
      setup.path.push_back({written[0], at});
    }
    if (setup.path.empty()) field["path"].fail_expecting("a list of [time, x, z]");
    scene.passers_by.push_back(std::move(setup));
  }
}

}  // namespace umwelt
