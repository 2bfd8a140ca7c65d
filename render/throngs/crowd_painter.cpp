#include "render/throngs/crowd_painter.hpp"

#include <fmt/format.h>

#include "world/crowd_bodies.hpp"

namespace umwelt {
namespace {

// The table of walks.
constexpr std::array<float, 7> speeds_mps{0, 0.35f, 0.7f, 1.05f, 1.4f, 1.85f, 3};
constexpr int frames_per_cycle = 32;
constexpr int frames_per_cut = speeds_mps.size() * frames_per_cycle;

/// Where a pixel is wider than this, no foot can be seen to slide.
constexpr float posed_within_pixel_m = 0.04f;
constexpr std::size_t most_posed = 256;
/// From the focus. Shadows that are further off come from the table.
constexpr float posed_shadows_m = 5;
/// From her middle, at a scale of 1.
constexpr float reach_m = 1.05f;

// Locations in member.vert and sunlight.glsl.
constexpr GLint clip_from_world_at = 0;
constexpr GLint mover_shadow_at = 4;

int frame_of(const CrowdBodies::Cycle& cycle) {
  const auto gap = [&](float speed_mps) { return std::abs(speed_mps - cycle.speed_mps); };
  const auto speed = std::ranges::min_element(speeds_mps, {}, gap) - speeds_mps.begin();
  return static_cast<int>(speed) * frames_per_cycle +
         static_cast<int>(std::lround(cycle.phase * frames_per_cycle)) % frames_per_cycle;
}

std::array<std::uint8_t, 4> packed(const Vec3& dye) {
  const Eigen::Vector3i bytes = ((dye / 2).cwiseSqrt() * 255).array().round().cast<int>();
  return {static_cast<std::uint8_t>(bytes.x()), static_cast<std::uint8_t>(bytes.y()),
          static_cast<std::uint8_t>(bytes.z()), 0};
}

/// The sides of the picture as planes, one a row, whose normals are unit and point inward.
Mat4 sides_of(const Mat4& clip_from_world) {
  Mat4 planes;
  for (int i = 0; i < 4; ++i) {
    planes.row(i) = clip_from_world.row(3) + clip_from_world.row(i / 2) * (i % 2 == 0 ? 1 : -1);
    planes.row(i) /= planes.row(i).head<3>().norm();
  }
  return planes;
}

std::vector<PlainBones> tabulate_walks(const CrowdBodies& bodies) {
  std::vector<PlainBones> frames;
  for (int cut = 0; cut < cut_count; ++cut) {
    const Skeleton skeleton = make_skeleton(appearance_of_cut(cut));
    for (const float speed_mps : speeds_mps) {
      for (int frame = 0; frame < frames_per_cycle; ++frame) {
        const float phase = static_cast<float>(frame) / frames_per_cycle;
        frames.push_back(plain_bones(skeleton, bodies.pose_in({speed_mps, phase}, skeleton)));
      }
    }
  }
  return frames;
}

std::string member_defines(std::string_view more) {
  // No list of occluders could do for a whole crowd.
  return fmt::format("{}\n#define BONES {}\n#define NO_MOVERS\n", more, plain_bone_count);
}

}  // namespace

CrowdPainter::CrowdPainter(const std::string& shader_defines)
    : lit_(gl::make_program({"member.vert", "figure.frag"}, member_defines(shader_defines))),
      caster_(gl::make_program({"member.vert"}, member_defines("#define CASTER"))),
      ground_shade_(gl::make_program({"member_shade.vert", "member_shade.frag"}, shader_defines)) {}

bool CrowdPainter::has_walks(Workshop& workshop) {
  if (walks_.name() != 0) return true;
  if (!walks_order_) {
    walks_order_.emplace(Workshop::quick, [bodies = crowd_->bodies] {
      skeleton_of_cut(0, 0);  // The first call makes them all.
      return tabulate_walks(*bodies);
    });
  }
  const std::vector<PlainBones>* table = workshop.collect(*walks_order_);
  if (table == nullptr) return false;
  walks_ = gl::make_buffer(*table);
  walks_order_.reset();
  return true;
}

void CrowdPainter::prepare(std::shared_ptr<const CrowdView> crowd, const Vec3& focus,
                           Workshop& workshop) {
  crowd_ = std::move(crowd);
  focus_ = focus;
  posed_.clear();
  streamed_ = 0;
  bounds_.setEmpty();
  if (has_walks(workshop)) place_members();
  meshes_.update(workshop);
}

void CrowdPainter::place_members() {
  members_.resize(crowd_->size());
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const CrowdView::Passage& passage = (*crowd_->passages)[i];
    Drawn& member = members_[i];
    member.is_present = is_present(passage.state);
    if (!member.is_present) continue;
    MemberInstance& instance = member.instance;
    if (const EntityId id = crowd_->id_of(i); id != member.id) {
      const Dyes dyes = dyes_of(member.id = id);
      instance.dyes = {packed(dyes.top), packed(dyes.bottom), packed(dyes.shoes), packed(dyes.skin),
                       packed(dyes.hair)};
    }
    member.cut = cut_of(member.id, passage.height_m);
    member.skeleton = &skeleton_of_cut(member.cut, passage.height_m);
    member.is_posed = false;
    const auto between = [&](const Vec2& from, const Vec2& to) -> Vec2 {
      return from + (to - from) * crowd_->share;
    };
    const Vec2 place = between(passage.from.place, passage.to.place);
    instance.position = {place.x(), crowd_->floor_y, place.y()};
    instance.facing = between(passage.from.facing, passage.to.facing).normalized();
    instance.scale = member.skeleton->scale;
    instance.bones = static_cast<float>(member.cut * frames_per_cut +
                                        frame_of(crowd_->bodies->cycle_of(*crowd_, i)));
    bounds_.extend(instance.position);
  }
  if (!bounds_.isEmpty())
    bounds_ = {Vec3(bounds_.min() - Vec3(0.6f, 0, 0.6f)),
               Vec3(bounds_.max() + Vec3(0.6f, 2, 0.6f))};
}

template <class PixelWidth>
void CrowdPainter::cull(const Outlook& outlook, PixelWidth pixel_m) {
  const std::array planes{sides_of(outlook.clips().front()), sides_of(outlook.clips().back())};
  shown_.clear();
  for (std::uint32_t i = 0; i < members_.size(); ++i) {
    const MemberInstance& instance = members_[i].instance;
    if (!members_[i].is_present) continue;
    const Vec3 middle = instance.position + up() * (0.85f * instance.scale);
    const auto holds_her = [&](const Mat4& edges) {
      return (edges * with_w(middle, 1)).minCoeff() > -reach_m * instance.scale;
    };
    if (std::ranges::any_of(std::span(planes).first(outlook.views()), holds_her))
      shown_.push_back({pixel_m(instance.position), i});
  }
}

void CrowdPainter::pose(std::size_t index) {
  Drawn& member = members_[index];
  if (std::exchange(member.is_posed, true)) return;
  const Skeleton& skeleton = *member.skeleton;
  const Transform own_from_world = (*crowd_)[index].ground().inverse();
  Pose pose = crowd_->bodies->pose_of(*crowd_, index, skeleton);
  for (Transform& frame : pose.joints) frame = own_from_world * frame;
  PlainBones& bones = posed_.emplace_back(plain_bones(skeleton, pose));
  for (auto& bone : bones) bone /= skeleton.scale;
  // Those that are posed count down from -1.
  member.instance.bones = -static_cast<float>(posed_.size());
}

void CrowdPainter::draw_shown(const Outlook& outlook) {
  if (shown_.empty()) return;
  for (auto& cuts : batches_) {
    for (auto& batch : cuts) batch.clear();
  }
  const auto& widths_m = PlainSkin::level_pixel_m;
  for (const auto& [pixel_m, index] : shown_) {
    const auto level = std::ranges::upper_bound(widths_m, pixel_m) - widths_m.begin() - 1;
    batches_[level][members_[index].cut].push_back(members_[index].instance);
  }
  if (std::exchange(streamed_, posed_.size()) < posed_.size()) posed_stream_.fill(posed_);
  const std::array buffers{walks_.name(),
                           posed_.empty() ? walks_.name() : posed_stream_.buffer().name()};
  glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, buffers.size(), buffers.data());
  meshes_.draw(batches_, outlook.views());
}

void CrowdPainter::cast_shadows(const Outlook& outlook) {
  // A thousand shadows run together, and need less than a few do.
  cull(outlook, [&](const Vec3& place) {
    return std::max(outlook.pixel_m(Box(place)), 0.02f * horizontal(place - focus_).norm());
  });
  for (const Shown& one : shown_) {
    const bool is_near =
        horizontal(members_[one.index].instance.position - focus_).norm() < posed_shadows_m;
    if (is_near && posed_.size() < most_posed / 2) pose(one.index);
  }
  glUseProgram(caster_.name());
  gl::set_uniform(clip_from_world_at, outlook.clips().front());
  draw_shown(outlook);
}

void CrowdPainter::draw(const Outlook& outlook) {
  cull(outlook,
       [&](const Vec3& place) { return outlook.pixel_m(Box(place, Vec3(place + 1.7f * up()))); });
  const auto put_first = [&](std::size_t count, std::size_t of_the_first) {
    const auto nth = [&](std::size_t n) {
      return shown_.begin() + static_cast<std::ptrdiff_t>(std::min(n, shown_.size()));
    };
    std::ranges::nth_element(shown_.begin(), nth(count), nth(of_the_first), {}, &Shown::pixel_m);
    return std::span(nth(count), nth(of_the_first));
  };
  // In a thick crowd most are hidden, so each level is kept to a count as well as to a distance.
  constexpr std::array<std::size_t, 5> most_at_level{4, 24, 96, 700, 4000};
  put_first(most_posed, shown_.size());
  for (const Shown& one : std::span(shown_).first(std::min(most_posed, shown_.size()))) {
    if (one.pixel_m < posed_within_pixel_m) pose(one.index);
  }
  std::size_t finer = shown_.size();
  for (std::size_t level = most_at_level.size(); level-- > 0; finer = most_at_level[level]) {
    for (Shown& one : put_first(most_at_level[level], finer))
      one.pixel_m = std::max(one.pixel_m, PlainSkin::level_pixel_m[level + 1]);
  }
  glUseProgram(lit_.name());
  glUniform1f(mover_shadow_at, 1);
  draw_shown(outlook);
}

void CrowdPainter::shade_ground(const Outlook& outlook) {
  if (shown_.empty()) return;
  glUseProgram(ground_shade_.name());
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(-1, -2);
  meshes_.draw_quads(outlook.views());
  glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace umwelt
