#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include <tuple>

#include "bench/speed/our_eyes.hpp"
#include "render/gl/program.hpp"
#include "render/offscreen_context.hpp"

namespace umwelt::bench {
namespace {

// Rows run downward in clip space, so that they are read back with the top one first.
constexpr const char* vertex_shader = R"(#version 450
layout(location = 0) in vec3 position;
layout(location = 1) in mat4 clip_from_mesh;
layout(location = 5) in uint piece_id;
flat out uint id;
void main() { gl_Position = clip_from_mesh * vec4(position, 1); id = piece_id; })";
constexpr const char* fragment_shader = R"(#version 450
flat in uint id;
out uint pixel;
void main() { pixel = id; })";

gl::Program link_program() {
  gl::Program program(glCreateProgram());
  for (const auto& [kind, text] : {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertex_shader},
                                   {GL_FRAGMENT_SHADER, fragment_shader}}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program.name(), shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program.name());
  return program;
}

Eigen::Matrix4f matrix_of(const Transform& transform) {
  return (Eigen::Translation3f(transform.position) * transform.rotation).matrix();
}

Eigen::Matrix4f clip_from_world(const EyeCamera& camera) {
  const float span_m = camera.range_m - eye_near_m;
  Eigen::Matrix4f lens = Eigen::Matrix4f::Zero();
  lens(0, 0) = 2 * camera.focal_px / static_cast<float>(camera.width);
  lens(1, 1) = -2 * camera.focal_px / static_cast<float>(camera.height);
  lens(2, 2) = -(camera.range_m + eye_near_m) / span_m;
  lens(2, 3) = -2 * camera.range_m * eye_near_m / span_m;
  lens(3, 2) = -1;
  return lens * matrix_of(camera.world_from_eye.inverse());
}

/// An id and depth pass: culled to the frustum, near to far, in two multi-draws, and read back.
class IdPass {
 public:
  explicit IdPass(const Pieces& pieces) {
    Mesh whole;
    for (const auto& [mesh, id] : pieces.all) {
      parts_.push_back({.command = {static_cast<GLuint>(3 * mesh.triangles.size()), 1,
                                    static_cast<GLuint>(3 * whole.triangles.size())},
                        .bounds = bounds_of(mesh),
                        .id = id,
                        .solid = ClusteredMesh(mesh).solid()});
      append(whole, mesh);
    }
    positions_ = gl::make_buffer(whole.positions);
    indices_ = gl::make_buffer(whole.triangles);
    instance_buffer_ = gl::make_buffer(parts_.size() * sizeof(Instance));
    command_buffer_ = gl::make_buffer(parts_.size() * sizeof(Command));
    bind();
  }

  void move_to(std::span<const Transform> poses) {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      parts_[i].world_from_mesh = matrix_of(poses[i]);
      parts_[i].world_bounds = transformed(poses[i], parts_[i].bounds);
    }
  }

  void render(const EyeCamera& camera, View& out) {
    const auto solids = static_cast<GLsizei>(list_draws(camera));
    const std::array<GLuint, 4> nothing{};
    glClearBufferuiv(GL_COLOR, 0, nothing.data());
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_CULL_FACE);
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, nullptr, solids, 0);
    glDisable(GL_CULL_FACE);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const void* const rest = reinterpret_cast<const void*>(solids * sizeof(Command));
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, rest,
                                static_cast<GLsizei>(commands_.size()) - solids, 0);
    out.ids.resize(static_cast<std::size_t>(camera.width) * camera.height);
    out.depth_m.resize(out.ids.size());
    glReadPixels(0, 0, camera.width, camera.height, GL_RED_INTEGER, GL_UNSIGNED_INT,
                 out.ids.data());
    glReadPixels(0, 0, camera.width, camera.height, GL_DEPTH_COMPONENT, GL_FLOAT,
                 out.depth_m.data());
  }

 private:
  struct Command {
    GLuint indices = 0, instances = 0, first_index = 0, first_vertex = 0, first_instance = 0;
  };
  struct Instance {
    Eigen::Matrix4f clip_from_mesh;
    SurfaceId id;
  };
  struct Part {
    Command command;
    Box bounds;
    SurfaceId id;
    bool solid;
    Eigen::Matrix4f world_from_mesh = Eigen::Matrix4f::Identity();
    Box world_bounds;
  };

  void bind() {
    const GLuint layout = layout_.name();
    glVertexArrayElementBuffer(layout, indices_.name());
    glVertexArrayVertexBuffer(layout, 0, positions_.name(), 0, sizeof(Vec3));
    glVertexArrayVertexBuffer(layout, 1, instance_buffer_.name(), 0, sizeof(Instance));
    glVertexArrayBindingDivisor(layout, 1, 1);
    glVertexArrayAttribFormat(layout, 0, 3, GL_FLOAT, GL_FALSE, 0);
    for (GLuint i = 0; i < 4; ++i) {
      glVertexArrayAttribFormat(layout, 1 + i, 4, GL_FLOAT, GL_FALSE, i * sizeof(Eigen::Vector4f));
    }
    glVertexArrayAttribIFormat(layout, 5, 1, GL_UNSIGNED_INT, sizeof(Eigen::Matrix4f));
    for (GLuint i = 0; i <= 5; ++i) {
      glVertexArrayAttribBinding(layout, i, std::min(i, 1U));
      glEnableVertexArrayAttrib(layout, i);
    }
    glBindVertexArray(layout);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, command_buffer_.name());
    glBindFramebuffer(GL_FRAMEBUFFER, target_.name());
    glUseProgram(program_.name());
    glViewport(0, 0, bench_eye.width, bench_eye.height);
    glEnable(GL_DEPTH_TEST);
    glFrontFace(GL_CW);
  }

  /// Uploads the parts in view, and returns how many at the front are solid.
  std::size_t list_draws(const EyeCamera& camera) {
    const Eigen::Matrix4f clip = clip_from_world(camera);
    Eigen::Matrix<float, 6, 4> planes;
    planes << clip.topRows<3>().rowwise() + clip.row(3),
        (-clip.topRows<3>()).rowwise() + clip.row(3);
    const Eigen::Matrix<float, 6, 3> spread = planes.leftCols<3>().cwiseAbs();
    in_view_.clear();
    for (const Part& part : parts_) {
      const Box& box = part.world_bounds;
      if ((planes * box.center().homogeneous() + spread * box.sizes() / 2).minCoeff() < 0) continue;
      in_view_.emplace_back(!part.solid,
                            box.squaredExteriorDistance(camera.world_from_eye.position), &part);
    }
    std::ranges::sort(in_view_);
    commands_.clear();
    instances_.clear();
    std::size_t solids = 0;
    for (const auto& [open, distance, part] : in_view_) {
      commands_.push_back(part->command);
      commands_.back().first_instance = static_cast<GLuint>(instances_.size());
      instances_.push_back({clip * part->world_from_mesh, part->id});
      solids += open ? 0 : 1;
    }
    const auto upload = [](const gl::Buffer& buffer, const auto& items) {
      const auto bytes = static_cast<GLsizeiptr>(std::span(items).size_bytes());
      glNamedBufferSubData(buffer.name(), 0, bytes, items.data());
    };
    upload(command_buffer_, commands_);
    upload(instance_buffer_, instances_);
    return solids;
  }

  std::vector<Part> parts_;
  std::vector<std::tuple<bool, float, const Part*>> in_view_;
  std::vector<Command> commands_;
  std::vector<Instance> instances_;
  gl::Program program_ = link_program();
  gl::Texture ids_ = gl::make_texture(GL_R32UI, bench_eye.width, bench_eye.height);
  gl::Texture depths_ = gl::make_texture(GL_DEPTH_COMPONENT32F, bench_eye.width, bench_eye.height);
  gl::Framebuffer target_ = gl::make_framebuffer(ids_.name(), depths_.name());
  gl::VertexArray layout_ = gl::make_vertex_array();
  gl::Buffer positions_, indices_, instance_buffer_, command_buffer_;
};

Row measure(const Place& place) {
  const Pieces pieces(place.moments[0]);
  IdPass pass(pieces);
  OurEyes ours;
  IdTally tally;
  Row row{.peer_name = describe_gl(), .unit = "ms a view"};
  for (const Snapshot* world : place.samples()) {
    const std::vector<EyeCamera> cameras = cameras_of(*world);
    pass.move_to(pieces.poses_in(*world));
    std::vector<View> theirs(cameras.size());
    const std::array<std::function<void()>, 2> jobs{[&] { ours.look(*world, cameras); },
                                                    [&] {
                                                      for (std::size_t i = 0; i < cameras.size();
                                                           ++i)
                                                        pass.render(cameras[i], theirs[i]);
                                                    }};
    const std::vector<double> times_ms = best_ms(5, jobs);
    const auto views = static_cast<double>(cameras.size() * place.samples().size());
    row.ours += times_ms[0] / views;
    row.peer += times_ms[1] / views;
    tally.add(ours.views, theirs);
  }
  row.facts = {tally.fact()};
  return row;
}

}  // namespace

std::vector<Row> vision_opengl() {
  // Mesa alone, in software, and all on this thread.
  setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json", 0);
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  setenv("LP_NUM_THREADS", "0", 1);
  const OffscreenContext context;
  if (!is_software_gl()) throw std::runtime_error("it needs llvmpipe, but got " + describe_gl());
  return in_each_place("vision_opengl", measure);
}

}  // namespace umwelt::bench
