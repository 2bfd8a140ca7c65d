#include "render/renderer.hpp"

#include <stdexcept>

#include "core/hash.hpp"
#include "render/avatar_skinner.hpp"
#include "render/cost_meter.hpp"
#include "render/diagram/painter.hpp"
#include "render/diagram/scoreboard.hpp"
#include "render/diagram/stroke_marks.hpp"
#include "render/film.hpp"
#include "render/holdout_pass.hpp"
#include "render/light_rig.hpp"
#include "render/lit_pass.hpp"
#include "render/offscreen_context.hpp"
#include "render/skinner.hpp"
#include "render/smoke_pass.hpp"
#include "render/soft_balls.hpp"
#include "render/throngs/crowd_painter.hpp"
#include "render/throngs/flock_painter.hpp"

namespace umwelt {
namespace {

void require_gl() {
  if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 45) {
    throw std::runtime_error("drawing needs OpenGL 4.5, but this is " + describe_gl());
  }
}

/// Undoes what overlays and headset runtimes are known to leave behind.
void reset_state() {
  for (const GLenum capability : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST,
                                  GL_STENCIL_TEST, GL_FRAMEBUFFER_SRGB}) {
    glDisable(capability);
  }
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDepthMask(GL_TRUE);
  glCullFace(GL_BACK);
  glFrontFace(GL_CCW);
  glDepthFunc(GL_LESS);
  glBlendEquation(GL_FUNC_ADD);
}

/// The user, who is the likeliest viewer; or else the first actor, or the middle of a crowd.
Vec3 focus_of(const Snapshot& snapshot) {
  if (const PersonState* user = snapshot.user()) return user->pose[Joint::hips].position;
  if (!snapshot.people.empty()) return snapshot.people.front().pose[Joint::hips].position;
  Vec4 sum = Vec4::Zero();
  for (std::size_t i = 0; snapshot.crowd && i < snapshot.crowd->size(); ++i) {
    if (const CrowdMember member = (*snapshot.crowd)[i]; member.present())
      sum += with_w(member.position, 1);
  }
  return sum.head<3>() / std::max(sum.w(), 1.0f);
}

/// Sorted.
std::vector<EntityId> real_ones(const Snapshot& snapshot) {
  std::vector<EntityId> ids;
  for (const ThingState& state : snapshot.things) {
    if (state.thing->real) ids.push_back(state.thing->id);
  }
  for (const PersonState& state : snapshot.people) {
    if (state.person->real) ids.push_back(state.person->id);
  }
  std::ranges::sort(ids);
  return ids;
}

void keep_only(const std::vector<EntityId>& spared, Frame& frame) {
  const auto goes = [&](EntityId id) { return std::ranges::count(spared, id) == 0; };
  std::erase_if(frame.parts, [&](const PlacedPart& part) { return goes(part.thing); });
  std::erase_if(frame.people, [&](const PlacedPerson& person) { return goes(person.id); });
  frame.throngs.clear();
}

}  // namespace

struct Renderer::Stages {
  explicit Stages(const RenderQuality& quality)
      : occlusion(quality.occlusion),
        lights(quality),
        lit(lights.shader_defines(), occlusion),
        film(quality.samples) {}

  void place_things(const Snapshot& snapshot);
  void place_people(const Snapshot& snapshot);
  void place_throngs(const Snapshot& snapshot);
  /// Gives the part of the frame that is lit.
  const Frame& cast_shadows(bool sees_through, EntityId seen_by);
  /// One or two views, whose targets are of one size.
  void draw(std::span<const Viewpoint> eyes, std::span<const Target> targets,
            const RecordedDepth& recorded);
  void draw_diagram(std::span<const Viewpoint> eyes, const Viewport& each);

  bool occlusion;
  Workshop workshop;  ///< First, so that all orders are dropped before it finishes its work.
  CostMeter meter;
  ModelStore models;
  SoftBalls soft_balls;
  Skinner skinner;
  AvatarSkinner avatars;
  LightRig lights;
  LitPass lit;
  Film film;
  Frame frame;
  std::vector<EntityId> real;
  std::optional<Vec3> backdrop;
  // Each is made when it is first needed.
  std::optional<Painter> painter;
  std::optional<HoldoutPass> holdouts;
  std::optional<CrowdPainter> crowds;
  std::optional<FlockPainter> flocks;
  std::optional<SmokePass> smoke;
  // The shadow maps are drawn once for all views of a kind: of the whole frame, or of the unreal
  // half as one viewer has it.
  bool shadows_are_whole = false;
  std::optional<std::pair<EntityId, PartedFrame>> parted;
};

void Renderer::Stages::place_things(const Snapshot& snapshot) {
  models.forget_unused();
  soft_balls.forget_unused();
  Hash scenery;
  for (const ThingState& state : snapshot.things) {
    const Thing& thing = *state.thing;
    const GpuModel* model = models.uploaded(thing.model, workshop);
    if (model == nullptr) continue;
    const Dented* dented = dents_of(snapshot, thing);
    if (dented != nullptr) {
      soft_balls.place(state, *dented, models, frame);
    } else {
      for (const GpuPart& part : model->parts) {
        frame.parts.push_back(
            {&part, thing.id, thing.movable(), state.pose, transformed(state.pose, part.bounds)});
      }
    }
    if (thing.movable()) {
      Occluder& occluder = frame.occluders.emplace_back(model->occluder);
      occluder.owner = thing.id;
      occluder.world_from_box = state.pose *
                                Transform{dented != nullptr ? dented->shift_m : Vec3::Zero()} *
                                occluder.world_from_box;
    } else {
      scenery.add(model->serial).add(state.pose);
    }
  }
  frame.scenery_hash = scenery.value();
}

void Renderer::Stages::place_people(const Snapshot& snapshot) {
  avatars.forget_all_but(snapshot.people);
  skinner.forget_all_but(snapshot.people);
  const std::size_t thing_parts = frame.parts.size();
  for (const PersonState& person : snapshot.people) {
    std::vector<Pad> pads = find_pads(person, snapshot, std::span(frame.parts).first(thing_parts));
    if (person.person->appearance.avatar) {
      avatars.place(person, pads, models, workshop, frame);
    } else {
      frame.people.push_back(skinner.place(person, std::move(pads), snapshot.tick, workshop));
    }
    add_occluders(person, frame.occluders);
  }
}

void Renderer::Stages::place_throngs(const Snapshot& snapshot) {
  frame.throngs.clear();
  if (snapshot.crowd) {
    if (!crowds) crowds.emplace(lights.shader_defines());
    crowds->prepare(snapshot.crowd, frame.focus, workshop);
    frame.throngs.push_back(&*crowds);
    // Any member may become a full actor.
    for (const Appearance& cut : crowds->cuts_made()) skinner.expect(cut, workshop);
  }
  if (snapshot.flocks) {
    if (!flocks) flocks.emplace(lights.shader_defines());
    flocks->prepare(*snapshot.flocks);
    frame.throngs.push_back(&*flocks);
  }
}

const Frame& Renderer::Stages::cast_shadows(bool sees_through, EntityId seen_by) {
  if (!sees_through) {
    if (!std::exchange(shadows_are_whole, true)) lights.cast_shadows(frame);
    parted.reset();
    return frame;
  }
  if (!parted || parted->first != seen_by) {
    parted.emplace(seen_by, part_real_from_unreal(frame, real, seen_by));
    lights.cast_shadows(parted->second.unreal);
    shadows_are_whole = false;
  }
  return parted->second.unreal;
}

void Renderer::Stages::draw(std::span<const Viewpoint> eyes, std::span<const Target> targets,
                            const RecordedDepth& recorded) {
  const Viewport& each = targets.front().viewport;
  if (each.width <= 0 || each.height <= 0) return;  // A minimised window.
  meter.begin_drawing();
  reset_state();
  const Outlook outlook(eyes, each.height);
  // A diagram with a backdrop takes the place of the real world too.
  const bool sees_through = outlook.reality() != Reality::stand_ins && !backdrop;
  const bool shows_unreal = outlook.reality() != Reality::shadows_only;
  const Frame& unreal = cast_shadows(sees_through, outlook.seen_by());
  film.expose(each, outlook.views(),
              sees_through ? std::nullopt : std::optional(backdrop.value_or(frame.lighting.sky)));
  lights.bind(frame, eyes, each.width);

  if (sees_through && !holdouts) holdouts.emplace(lights.shader_defines(), occlusion);
  if (sees_through && !recorded.metres.empty())
    holdouts->draw_recorded(unreal, eyes.front(), recorded);
  glEnable(GL_CLIP_DISTANCE0);  // See project.glsl.
  if (sees_through) holdouts->draw(parted->second, outlook);
  if (shows_unreal || !sees_through) lit.draw(unreal, outlook);
  glDisable(GL_CLIP_DISTANCE0);
  if (smoke && shows_unreal) smoke->draw(outlook, film);
  if (painter && shows_unreal) draw_diagram(eyes, each);
  for (int view = 0; view < outlook.views(); ++view) film.develop(view, targets[view]);
  meter.end_drawing();
}

void Renderer::Stages::draw_diagram(std::span<const Viewpoint> eyes, const Viewport& each) {
  glEnable(GL_SCISSOR_TEST);  // As the painter clears the depth.
  for (int x = 0; const Viewpoint& eye : eyes) {
    glViewport(x, 0, each.width, each.height);
    glScissor(x, 0, each.width, each.height);
    painter->draw(eye);
    x += each.width;
  }
  glDisable(GL_SCISSOR_TEST);
}

Renderer::Renderer(const RenderQuality& quality) {
  require_gl();
  stages_ = std::make_unique<Stages>(quality);
}

Renderer::~Renderer() = default;

void Renderer::compile_shaders() {
  Stages& stages = *stages_;
  const std::string defines = stages.lights.shader_defines();
  stages.lit.compile();
  stages.skinner.compile();
  stages.avatars.compile();
  if (!stages.painter) stages.painter.emplace();
  if (!stages.holdouts) stages.holdouts.emplace(defines, stages.occlusion);
  if (!stages.crowds) stages.crowds.emplace(defines);
  if (!stages.flocks) stages.flocks.emplace(defines);
  if (!stages.smoke) stages.smoke.emplace(defines, stages.film);
}

void Renderer::prepare(const Snapshot& snapshot, Diagram diagram, Wait wait) {
  stages_->meter.begin_preparing();
  stages_->workshop.begin_frame(wait);
  reset_state();
  Frame& frame = stages_->frame;
  frame.parts.clear();
  frame.people.clear();
  frame.occluders.clear();
  frame.lighting = snapshot.lighting;
  frame.focus = focus_of(snapshot);

  stages_->place_things(snapshot);
  stages_->place_people(snapshot);
  stages_->place_throngs(snapshot);
  stages_->lights.update_clutter(snapshot, frame, stages_->workshop);
  stages_->real = real_ones(snapshot);
  stages_->shadows_are_whole = false;
  stages_->parted.reset();

  for (const Bout& bout : snapshot.bouts) diagram.panels.push_back(scoreboard(bout, snapshot));
  if (snapshot.crowd && snapshot.crowd->strokes) {
    for (const GuideStroke& stroke : snapshot.crowd->strokes->added)
      mark_stroke(stroke, snapshot.crowd->floor_y, diagram);
  }
  if (snapshot.smoke && !stages_->smoke)
    stages_->smoke.emplace(stages_->lights.shader_defines(), stages_->film);
  if (stages_->smoke)
    stages_->smoke->prepare(diagram.backdrop ? nullptr : snapshot.smoke, seconds_at(snapshot.tick));
  stages_->backdrop = diagram.backdrop;
  if (diagram.backdrop) keep_only(diagram.spared, frame);
  if (!stages_->painter && !diagram.empty()) stages_->painter.emplace();
  if (stages_->painter) stages_->painter->prepare(std::move(diagram));
  stages_->meter.end_preparing();
}

bool Renderer::is_whole() const { return !stages_->workshop.is_behind(); }

void Renderer::draw(const Viewpoint& viewpoint, const Target& target,
                    const RecordedDepth& recorded) {
  stages_->draw({&viewpoint, 1}, {&target, 1}, recorded);
}

void Renderer::draw(const std::array<EyeView, 2>& eyes) {
  const std::array targets{eyes[left].target, eyes[right].target};
  if (targets[left].viewport.width == targets[right].viewport.width &&
      targets[left].viewport.height == targets[right].viewport.height) {
    stages_->draw(std::array{eyes[left].viewpoint, eyes[right].viewpoint}, targets, {});
  } else {
    for (const auto& [viewpoint, target] : eyes) draw(viewpoint, target);
  }
}

const DrawingCost& Renderer::cost() const { return stages_->meter.cost(); }

}  // namespace umwelt
