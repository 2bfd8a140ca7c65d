#include "render/part_calls.hpp"

#include <algorithm>

namespace umwelt {
namespace {

/// The first location in placement.glsl, and the binding that feeds them all.
constexpr GLuint placement_at = 10;

PartCalls::Placement placement_of(const PlacedPart& placed) {
  const Mat4 matrix = matrix_of(placed.world_from_model);
  const Material& material = placed.part->material;
  return {{matrix.row(0), matrix.row(1), matrix.row(2)},
          with_w(material.colour, material.opacity),
          with_w(material.emission),
          {material.roughness, material.metallic, material.alpha_cutoff, 0}};
}

}  // namespace

gl::VertexArray make_part_layout(const gl::Buffer& triangles) {
  gl::VertexArray layout = gl::make_vertex_array();
  for (GLuint i = 0; i < sizeof(PartCalls::Placement) / sizeof(Vec4); ++i) {
    glVertexArrayAttribFormat(layout.name(), placement_at + i, 4, GL_FLOAT, GL_FALSE,
                              i * sizeof(Vec4));
    glVertexArrayAttribBinding(layout.name(), placement_at + i, placement_at);
    glEnableVertexArrayAttrib(layout.name(), placement_at + i);
  }
  glVertexArrayBindingDivisor(layout.name(), placement_at, 2);  // An instance for each eye.
  glVertexArrayElementBuffer(layout.name(), triangles.name());
  return layout;
}

void PartCalls::place_in_world() {
  for (GLuint row = 0; row < 3; ++row)
    glVertexAttrib4fv(placement_at + row, Vec4(Vec4::Unit(row)).data());
}

void PartCalls::begin(bool keeps_order) {
  keeps_order_ = keeps_order;
  used_ = 0;
  placements_.clear();
}

void PartCalls::add(const PlacedPart& placed, const Outlook& outlook, State state,
                    const OccluderSet& occluders) {
  const GpuPart& part = *placed.part;
  const bool is_own = part.forearms && placed.thing == outlook.seen_by();
  const bool may_hide_backs = state.hides_backs;
  for (const MeshPatch& patch : part.patches) {
    const Box bounds =
        patch.bounds.isEmpty() ? placed.bounds : transformed(placed.world_from_model, patch.bounds);
    const TriangleRun run =
        is_own ? *part.forearms : patch.triangles_for(outlook.pixel_m(bounds) / placed.scale);
    if (run.count == 0 || !outlook.may_show(bounds)) continue;
    state.hides_backs = may_hide_backs && patch.is_closed;
    call_for(placed, state, occluders)
        .commands.push_back({3 * run.count, static_cast<GLuint>(outlook.views()),
                             3 * (part.first_triangle + run.first), part.first_vertex,
                             static_cast<GLuint>(placements_.size())});
  }
  placements_.push_back(placement_of(placed));
}

// An occluder adds nothing to what is beyond its reach, so parts can pool theirs.
PartCalls::Call& PartCalls::call_for(const PlacedPart& placed, const State& state,
                                     const OccluderSet& occluders) {
  const auto takes_it = [&](Call& call) {
    const auto is_shaded = [&](EntityId mover) { return occluders.has_any_of(mover); };
    return call.layout == placed.part->layout && call.state == state &&
           !call.occluders.has_any_of(placed.thing) &&
           std::ranges::none_of(call.movers, is_shaded) && call.occluders.take_in(occluders);
  };
  std::size_t at = keeps_order_ && used_ > 0 ? used_ - 1 : 0;
  while (at < used_ && !takes_it(calls_[at])) ++at;
  if (at == used_) {
    if (used_++ == calls_.size()) calls_.emplace_back();
    calls_[at].layout = placed.part->layout;
    calls_[at].state = state;
    calls_[at].occluders = occluders;
    calls_[at].movers.clear();
    calls_[at].commands.clear();
  }
  if (placed.movable) calls_[at].movers.push_back(placed.thing);
  return calls_[at];
}

void PartCalls::draw(const SetUp& set_up) {
  const std::span calls = std::span(calls_).first(used_);
  if (calls.empty()) return;
  if (!keeps_order_) {
    std::ranges::sort(calls, {}, [](const Call& call) {
      return std::pair(call.commands.back().first_instance, call.state.hides_backs);
    });
  }
  commands_.clear();
  for (const Call& call : calls)
    commands_.insert(commands_.end(), call.commands.begin(), call.commands.end());
  placement_stream_.fill(placements_);
  command_stream_.fill(commands_);

  std::size_t first = 0;
  for (const Call& call : calls) {
    set_up(call.state, call.occluders);
    if (call.state.texture != 0) glBindTextureUnit(0, call.state.texture);
    (call.state.hides_backs ? glEnable : glDisable)(GL_CULL_FACE);
    glVertexArrayVertexBuffer(call.layout->name(), placement_at, placement_stream_.buffer().name(),
                              0, sizeof(Placement));
    gl::draw(*call.layout, call.commands, command_stream_.buffer(), first);
    first += call.commands.size();
  }
  glDisable(GL_CULL_FACE);
}

}  // namespace umwelt
