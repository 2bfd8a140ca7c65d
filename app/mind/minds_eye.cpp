#include "app/mind/minds_eye.hpp"

#include <fmt/format.h>

#include <utility>

#include "actors/mind/talk/describing.hpp"
#include "app/mind/palette.hpp"
#include "app/mind/space.hpp"
#include "app/mind/subject.hpp"
#include "app/mind/view_picture.hpp"
#include "sim/actor.hpp"
#include "sim/simulation.hpp"

namespace umwelt {
namespace {

std::vector<Panel::Row> pictures_of(const Glance& glance) {
  if (glance.wide.ids.empty()) return {Panel::Text{"sees nothing", palette::aside()}};
  const auto picture = [](Image image, const char* caption) {
    return Panel::Picture{std::make_shared<const Image>(std::move(image)), caption};
  };
  Image ids = id_picture(glance.wide);
  std::vector<Panel::Picture> lower;
  lower.push_back(picture(depth_picture(glance.wide), "depth"));
  if (!glance.fovea.ids.empty()) {
    outline_fovea(ids, glance.wide.camera, glance.fovea.camera);
    lower.push_back(picture(id_picture(glance.fovea), "fovea"));
  }
  if (!glance.flanks[left].ids.empty()) {
    ids = side_by_side(side_by_side(id_picture(glance.flanks[left]), ids),
                       id_picture(glance.flanks[right]));
  }
  return {std::vector{picture(std::move(ids), "a colour for each thing")}, lower};
}

std::vector<std::pair<Ink, const char*>> legend(bool inside) {
  if (inside) {
    return {{palette::belief(), "things and people, as believed"},
            {palette::obstacle(), "known to be occupied"},
            {palette::free_space(), "known to be free"},
            {palette::hatching(), "unknown"}};
  }
  return {{palette::belief(), "believed; dots: known surfaces"},
          {palette::mistake(), "believed, but not so"},
          {palette::sight(), "gaze and field of view"},
          {palette::hatching(), "hatched floor: never seen"}};
}

Panel panel_of(const Subject& subject, const std::vector<Panel::Row>& pictures,
               const Reader& reader, const Senses& senses, const Feelings& feelings) {
  Panel panel{.point_m = reader.point_tan, .width_pt = 232};
  const std::string title = subject.inside ? fmt::format("Inside {}’s memory", subject.name())
                                           : fmt::format("{}’s mind", subject.name());
  panel.rows.emplace_back(Panel::Text{title, palette::truth(), 16, true});
  if (senses.omniscient)
    panel.rows.emplace_back(Panel::Text{"omniscient: a control condition", palette::mistake()});
  panel.rows.emplace_back(
      Panel::Text{.words = std::string(subject.reason), .ink = palette::text(), .least_lines = 2});
  if (const std::optional<Emotion> emotion = feelings.strongest()) {
    panel.rows.emplace_back(
        Panel::Text{fmt::format("{} {:.1f}: {}", emotion_names[static_cast<std::size_t>(*emotion)],
                                feelings[*emotion], words_for(feelings.cause(*emotion), {})),
                    palette::sight()});
  }
  panel.rows.insert(panel.rows.end(), pictures.begin(), pictures.end());
  for (const auto& [ink, meaning] : legend(subject.inside)) {
    panel.rows.emplace_back(
        Panel::Text{.words = meaning, .ink = palette::text(), .size_pt = 11, .swatch = ink});
  }
  if (reader.screen) {
    constexpr float margin_pt = 14;
    const Vec3 corner(reader.screen->right - (panel.width_pt + margin_pt) * reader.point_tan,
                      reader.screen->up - margin_pt * reader.point_tan, -1);
    panel.frame = reader.head * Transform{corner};
  }
  return panel;
}

/// The room that fixed things take up, short of its very edge, and the air above it.
Box extent_of(const Snapshot& world) {
  Box extent;
  for (const ThingState& state : world.things) {
    if (!state.thing->movable())
      extent.extend(transformed(state.pose, state.thing->shape->bounds()));
  }
  return {extent.min() + Vec3(0.05f, 0, 0.05f), extent.max() + Vec3(-0.15f, 1, -0.15f)};
}

void draw_reason(const Subject& subject, Diagram& diagram) {
  const PersonState& self = subject.self;
  if (diagram.reader.person == self.person->id) return;
  for (const Joint part : {Joint::hips, Joint::chest}) {
    diagram.kept_clear.push_back({self.pose[part].position, 0.17f});
  }
  diagram.labels.push_back({between_eyes(self.pose).position, subject.name(),
                            std::string(subject.reason), palette::sight(), 0.17f});
}

}  // namespace

struct MindsEye::Kept {
  Mannequins mannequins;
  RememberedSpace space;
  std::optional<Tick> pictured_at;
  std::vector<Panel::Row> pictures;
};

MindsEye::MindsEye(const Options& options, bool is_filmed)
    : first_actor_(options.mind),
      is_filmed_(is_filmed),
      on_(!options.mind.empty()),
      inside_(options.inside),
      kept_(std::make_unique<Kept>()) {}

MindsEye::~MindsEye() = default;

void MindsEye::obey(MindCommand command) {
  if (command == MindCommand::next_actor) {
    ++actors_passed_;
  } else {
    inside_ = command == MindCommand::step_inside && !inside_;
    on_ = command == MindCommand::step_inside || !on_;
  }
  start_afresh();
}

void MindsEye::start_afresh() { kept_ = std::make_unique<Kept>(); }

std::size_t MindsEye::actor(const Scene& scene) const {
  const auto first = std::ranges::find(scene.actors, first_actor_, &ActorSetup::name);
  const auto place = static_cast<std::size_t>(first - scene.actors.begin());
  return (place + actors_passed_) % scene.actors.size();
}

Diagram MindsEye::draw(const Simulation* simulation, const Snapshot& world, const Reader& reader) {
  Diagram diagram{reader};
  if (!on_ || simulation == nullptr || simulation->scene().actors.empty()) return diagram;
  const std::size_t her = actor(simulation->scene());
  const Subject subject{simulation->belief(her),
                        simulation->glance(her),
                        simulation->reason(her),
                        world.people.at(her),
                        world,
                        inside_};
  if (std::exchange(kept_->pictured_at, subject.glance.tick) != subject.glance.tick) {
    kept_->pictures = pictures_of(subject.glance);
  }
  if (inside_) {
    diagram.backdrop = palette::unknown().colour;
    diagram.spared = {subject.self.person->id, reader.person};
  }
  kept_->space.draw(subject.belief, inside_ ? std::nullopt : std::optional(extent_of(world)),
                    is_filmed_, diagram);
  draw_beliefs(subject, kept_->mannequins, diagram);
  draw_reason(subject, diagram);
  draw_sight(subject, diagram);
  draw_hearing(subject, diagram);
  draw_touch(subject, kept_->mannequins, diagram);
  diagram.panels.push_back(panel_of(subject, kept_->pictures, reader,
                                    simulation->scene().actors[her].senses,
                                    simulation->actor(her).psyche().feelings));
  return diagram;
}

}  // namespace umwelt
