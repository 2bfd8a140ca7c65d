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

void place_things(const Snapshot& snapshot, ModelStore& models, SoftBalls& soft, Frame& frame) {
  models.forget_unused();
  soft.forget_unused();
  Hash scenery;
  for (const ThingState& state : snapshot.things) {
    const Thing& thing = *state.thing;
    const GpuModel& model = models.uploaded(thing.model);
    const Dented* dented = dents_of(snapshot, thing);
    if (dented != nullptr) {
      soft.place(state, *dented, models, frame);
    } else {
      for (const GpuPart& part : model.parts) {
        frame.parts.push_back(
            {&part, thing.id, thing.movable(), state.pose, transformed(state.pose, part.bounds)});
      }
    }
    if (thing.movable()) {
      Occluder& occluder = frame.occluders.emplace_back(model.occluder);
      occluder.owner = thing.id;
      occluder.world_from_box = state.pose *
                                Transform{dented != nullptr ? dented->shift_m : Vec3::Zero()} *
                                occluder.world_from_box;
    } else {
      scenery.add(model.serial).add(state.pose);
    }
  }
  frame.scenery_hash = scenery.value();
}

void place_people(const Snapshot& snapshot, Skinner& skinner, AvatarSkinner& avatars,
                  ModelStore& models, Frame& frame) {
  avatars.forget_all_but(snapshot.people);
  skinner.forget_all_but(snapshot.people);
  const std::size_t thing_parts = frame.parts.size();
  for (const PersonState& person : snapshot.people) {
    const std::vector<Pad> pads =
        find_pads(person, snapshot, std::span(frame.parts).first(thing_parts));
    if (person.person->appearance.avatar) {
      avatars.place(person, pads, models, frame);
    } else {
      frame.people.push_back(skinner.pose(person, pads, snapshot.tick));
    }
    add_occluders(person, frame.occluders);
  }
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

  void place_throngs(const Snapshot& snapshot);
  void draw_opaque(const Viewpoint& viewpoint, const Viewport& viewport);
  void draw_see_through(const Viewpoint& viewpoint, const Viewport& viewport,
                        const RecordedDepth& recorded);

  bool occlusion;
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

void Renderer::Stages::place_throngs(const Snapshot& snapshot) {
  frame.throngs.clear();
  if (snapshot.crowd) {
    if (!crowds) {
      crowds.emplace(lights.shader_defines());
      // Any member may become a full actor.
      for (int cut = 0; cut < cut_count; ++cut) skinner.expect(appearance_of_cut(cut));
    }
    crowds->prepare(snapshot.crowd, frame.focus);
    frame.throngs.push_back(&*crowds);
  }
  if (snapshot.flocks) {
    if (!flocks) flocks.emplace(lights.shader_defines());
    flocks->prepare(*snapshot.flocks);
    frame.throngs.push_back(&*flocks);
  }
}

void Renderer::Stages::draw_opaque(const Viewpoint& viewpoint, const Viewport& viewport) {
  if (!std::exchange(shadows_are_whole, true)) lights.cast_shadows(frame);
  parted.reset();
  film.expose(viewport, backdrop.value_or(frame.lighting.sky));
  lights.bind(frame, viewpoint);
  lit.draw(frame, viewpoint, viewport.height);
}

void Renderer::Stages::draw_see_through(const Viewpoint& viewpoint, const Viewport& viewport,
                                        const RecordedDepth& recorded) {
  if (!holdouts) holdouts.emplace(lights.shader_defines(), occlusion);
  if (!parted || parted->first != viewpoint.seen_by) {
    parted.emplace(viewpoint.seen_by, part_real_from_unreal(frame, real, viewpoint.seen_by));
    lights.cast_shadows(parted->second.unreal);
    shadows_are_whole = false;
  }
  const PartedFrame& halves = parted->second;
  film.expose(viewport, std::nullopt);
  lights.bind(frame, viewpoint);
  holdouts->draw(halves, viewpoint, recorded);
  if (viewpoint.reality != Reality::shadows_only)
    lit.draw(halves.unreal, viewpoint, viewport.height);
}

Renderer::Renderer(const RenderQuality& quality) {
  require_gl();
  stages_ = std::make_unique<Stages>(quality);
}

Renderer::~Renderer() = default;

void Renderer::prepare(const Snapshot& snapshot, Diagram diagram) {
  stages_->meter.begin_preparing();
  reset_state();
  Frame& frame = stages_->frame;
  frame.parts.clear();
  frame.people.clear();
  frame.occluders.clear();
  frame.lighting = snapshot.lighting;
  frame.focus = focus_of(snapshot);

  place_things(snapshot, stages_->models, stages_->soft_balls, frame);
  place_people(snapshot, stages_->skinner, stages_->avatars, stages_->models, frame);
  stages_->place_throngs(snapshot);
  stages_->lights.update_clutter(snapshot, frame);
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
  // With a crowd, the first stroke must not hold a frame up.
  if (!stages_->painter && (!diagram.empty() || snapshot.crowd)) stages_->painter.emplace();
  if (stages_->painter) stages_->painter->prepare(std::move(diagram));
  stages_->meter.end_preparing();
}

void Renderer::draw(const Viewpoint& viewpoint, const Target& target,
                    const RecordedDepth& recorded) {
  if (target.viewport.width <= 0 || target.viewport.height <= 0) return;  // A minimised window.
  stages_->meter.begin_drawing();
  reset_state();
  // A diagram with a backdrop takes the place of the real world too.
  if (viewpoint.reality == Reality::stand_ins || stages_->backdrop) {
    stages_->draw_opaque(viewpoint, target.viewport);
  } else {
    stages_->draw_see_through(viewpoint, target.viewport, recorded);
  }
  if (stages_->smoke && viewpoint.reality != Reality::shadows_only)
    stages_->smoke->draw(viewpoint, stages_->film);
  if (stages_->painter && viewpoint.reality != Reality::shadows_only)
    stages_->painter->draw(viewpoint);
  stages_->film.develop(target);
  stages_->meter.end_drawing();
}

void Renderer::draw(const std::array<EyeView, 2>& eyes) {
  for (const auto& [viewpoint, target] : eyes) draw(viewpoint, target);
}

const DrawingCost& Renderer::cost() const { return stages_->meter.cost(); }

}  // namespace umwelt
