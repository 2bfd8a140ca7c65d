#include "python/bindings/inner_life.hpp"

#include <cstring>

#include "assets/field.hpp"

namespace umwelt::python {
namespace {

template <class Enum>
const char* word(Enum value, std::initializer_list<const char*> words) {
  return std::data(words)[static_cast<std::size_t>(value)];
}

const char* word(Kind kind) { return word(kind, {"fixture", "movable", "person"}); }

/// Rows of x, y and z, which are NaN for a joint that is not known.
template <class IsKnown>
nb::bytes joints_of(const Pose& pose, IsKnown is_known) {
  std::vector<Vec3> places(joint_count, Vec3::Constant(NAN));
  for (int i = 0; i < joint_count; ++i) {
    if (is_known(i)) places[i] = pose.joints[i].position;
  }
  return buffer(places);
}

nb::dict view_of(const View& view) {
  nb::dict made;
  made["ids"] = buffer(view.ids);
  made["depth"] = buffer(view.depth_m);
  made["width"] = view.camera.width;
  made["height"] = view.camera.height;
  made["focal"] = view.camera.focal_px;
  made["range"] = view.camera.range_m;
  made["position"] = numbers(view.camera.world_from_eye.position);
  made["rotation"] = numbers(view.camera.world_from_eye.rotation);
  return made;
}

/// She gives each look-alike an id of its own, but their pixels have one between them.
EntityId pixel_id_of(const Sighting& seen, const Belief& belief) {
  const Track* track = belief.find(seen.id);
  const Lookalikes* alike = seen.alike == nullptr && track != nullptr ? track->alike : seen.alike;
  return alike != nullptr ? alike->id() : seen.id;
}

nb::dict sighting_of(const Sighting& seen, const Belief& belief) {
  nb::dict made;
  made["id"] = static_cast<std::uint32_t>(seen.id);
  made["pixel_id"] = static_cast<std::uint32_t>(pixel_id_of(seen, belief));
  made["name"] = text(seen.name);
  made["kind"] = word(seen.kind);
  made["pixels"] = seen.pixels;
  made["position"] = numbers(position_of(seen, belief.here().y()));
  made["sigma"] = seen.sigma_m;
  made["recognised"] = seen.thing.has_value() || seen.body != nullptr;
  if (seen.body)
    made["joints"] = joints_of(seen.body->pose, [&](int i) { return seen.body->seen[i]; });
  return made;
}

nb::dict hand_of(const FeltHand& hand, const Belief& belief) {
  const Track* held = belief.find(hand.held);
  nb::dict made;
  made["curl"] = closure_of(hand.shape);
  made["contacts"] = hand.touches.size();
  made["holding"] = hand.held != EntityId::none;
  made["held"] = held != nullptr ? text(held->name) : nb::none();
  made["load"] = numbers(hand.load_n);
  return made;
}

}  // namespace

nb::object sight_of(const Belief& belief) {
  const Glance& glance = belief.last_glance();
  if (glance.wide.ids.empty()) return nb::none();
  nb::list sightings;
  for (const Sighting& seen : glance.sightings) sightings.append(sighting_of(seen, belief));
  nb::dict made;
  made["time"] = seconds_at(glance.tick);
  made["wide"] = view_of(glance.wide);
  made["fovea"] = glance.fovea.ids.empty() ? nb::none() : nb::object(view_of(glance.fovea));
  made["sightings"] = sightings;
  return made;
}

nb::dict body_of(const Feeling& self, const Belief& belief) {
  nb::dict made;
  made["position"] = numbers(self.ground.position);
  made["forward"] = numbers(Vec3(self.ground.rotation * forward()));
  made["joints"] = joints_of(self.pose, [](int /*joint*/) { return true; });
  made["balance"] = word(self.balance, {"steady", "staggering", "down", "rising"});
  made["left_hand"] = hand_of(self.hands[left], belief);
  made["right_hand"] = hand_of(self.hands[right], belief);
  return made;
}

nb::list sounds_of(const Belief& belief, Tick after) {
  nb::list sounds;
  for (const Heard& heard : belief.sounds()) {
    if (heard.tick <= after) continue;
    nb::dict made;
    made["time"] = seconds_at(heard.tick);
    made["what"] = text(heard.what);
    made["direction"] = numbers(heard.direction);
    made["db"] = heard.level_db;
    made["words"] = text(heard.words);
    sounds.append(made);
  }
  return sounds;
}

nb::list touches_of(const Belief& belief, Tick after) {
  nb::list touches;
  for (const Touched& touched : belief.touches()) {
    // A blow is felt in the tick after the one that dates it.
    if (touched.tick + (touched.blow ? 1 : 0) <= after) continue;
    nb::dict made;
    made["time"] = seconds_at(touched.tick);
    made["what"] = text(touched.name);
    made["part"] = text(name_of(touched.part));
    made["position"] = numbers(touched.position);
    made["inward"] = numbers(touched.inward);
    made["speed"] = touched.speed_mps;
    if (touched.blow) made["blow"] = touched.blow->given ? "given" : "taken";
    touches.append(made);
  }
  return touches;
}

nb::object ending_of(const Pilot& pilot) {
  const std::optional<Pilot::Ending>& ending = pilot.ending();
  if (!ending) return nb::none();
  nb::dict made;
  made["time"] = seconds_at(ending->at);
  made["task"] = text(ending->task);
  made["done"] = ending->done;
  made["reason"] = text(ending->reason);
  return made;
}

nb::list tracks_of(const Belief& belief, bool is_omniscient) {
  nb::list tracks;
  for (const auto& entry : belief.tracks()) {
    const Track& track = entry.second;
    nb::dict made;
    made["name"] = text(track.name);
    made["kind"] = word(track.kind);
    made["position"] = numbers(track.position);
    made["velocity"] = numbers(track.velocity_mps);
    made["sigma"] = track.sigma_at(belief.now());
    made["sensed_at"] = seconds_at(track.sensed_at);
    made["sense"] =
        word(track.source, {"prior", is_omniscient ? "omniscient" : "vision", "touch", "hearsay"});
    if (track.body) {
      made["joints"] =
          joints_of(track.body->pose, [&](int i) { return track.body->seen_at[i].has_value(); });
    }
    tracks.append(made);
  }
  return tracks;
}

nb::bytes occupancy_of(const Belief& belief, const nb::bytes& points) {
  std::vector<Occupancy> cells(points.size() / sizeof(Vec3), Occupancy::unknown);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Vec3 point;
    std::memcpy(point.data(), points.c_str() + i * sizeof(Vec3), sizeof(Vec3));
    if ((point.array().abs() <= any_place_m.high).all()) cells[i] = belief.space().at(point);
  }
  return buffer(cells);
}

}  // namespace umwelt::python
