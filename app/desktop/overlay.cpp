#include "app/desktop/overlay.hpp"

#include <cstddef>
#include <filesystem>

#include "app/desktop/texture_id.hpp"

namespace umwelt {
namespace {

constexpr float text_points = 15;
constexpr float most_px_per_point = 2;
constexpr const char* font_file = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

gl::Texture load_font(ImGuiIO& io) {
  if (std::filesystem::exists(font_file)) {
    io.Fonts->AddFontFromFileTTF(font_file, text_points * most_px_per_point);
    io.FontGlobalScale = 1 / most_px_per_point;
  }
  unsigned char* rgba = nullptr;
  int width = 0;
  int height = 0;
  io.Fonts->GetTexDataAsRGBA32(&rgba, &width, &height);
  gl::Texture texture = gl::make_texture(GL_RGBA8, width, height);
  glTextureSubImage2D(texture.name(), 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  io.Fonts->SetTexID(imgui_id_of(texture));
  return texture;
}

gl::VertexArray make_layout() {
  gl::VertexArray layout = gl::make_vertex_array();
  const auto add = [&](GLuint location, GLint count, GLenum type, GLuint offset) {
    glEnableVertexArrayAttrib(layout.name(), location);
    glVertexArrayAttribFormat(layout.name(), location, count, type, GL_TRUE, offset);
    glVertexArrayAttribBinding(layout.name(), location, 0);
  };
  add(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  add(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  add(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
  return layout;
}

void draw_list(const ImDrawList& list, GLuint layout) {
  if (list.IdxBuffer.empty()) return;
  const gl::Buffer vertices = gl::make_buffer(list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data);
  glVertexArrayVertexBuffer(layout, 0, vertices.name(), 0, sizeof(ImDrawVert));
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (command.ElemCount == 0) continue;
    const gl::Buffer indices = gl::make_buffer(command.ElemCount * sizeof(ImDrawIdx),
                                               list.IdxBuffer.Data + command.IdxOffset);
    glVertexArrayElementBuffer(layout, indices.name());
    glBindTextureUnit(0, gl_name_of(command.GetTexID()));
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                   sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT, nullptr);
  }
}

}  // namespace

Overlay::Overlay()
    : context_(ImGui::CreateContext()),
      program_(gl::make_program({"overlay.vert", "overlay.frag"})),
      layout_(make_layout()),
      font_(load_font(ImGui::GetIO())) {
  ImGui::GetIO().IniFilename = nullptr;
}

Overlay::~Overlay() { ImGui::DestroyContext(context_); }

void Overlay::draw(const Viewport& viewport, const std::function<void()>& compose) {
  const Vec2 size_px = Eigen::Vector2i(viewport.width, viewport.height).cast<float>();
  const Vec2 size = size_px / std::max(size_px.y() / 720, std::min(size_px.y() / 480, 1.0f));
  ImGui::GetIO().DisplaySize = {size.x(), size.y()};
  ImGui::NewFrame();
  compose();
  ImGui::Render();

  glUseProgram(program_.name());
  glUniform2f(0, size.x(), size.y());
  glBindVertexArray(layout_.name());
  glBindSampler(0, 0);
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  const ImDrawData& frame = *ImGui::GetDrawData();
  for (int i = 0; i < frame.CmdListsCount; ++i) draw_list(*frame.CmdLists[i], layout_.name());
  glDisable(GL_BLEND);
}

}  // namespace umwelt
