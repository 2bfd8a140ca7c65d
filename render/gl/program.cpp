#include "render/gl/program.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>
#include <string>

#include "assets/embedded.hpp"

namespace umwelt::gl {
namespace {

void delete_shader(GLuint name) { glDeleteShader(name); }
using Shader = Object<delete_shader>;
using Log = std::array<char, 4096>;

std::string source_of(std::string_view file) {
  constexpr std::string_view directive = "#include \"";
  std::string source(embedded(fmt::format("shaders/{}", file)));
  for (auto at = source.find(directive); at != std::string::npos; at = source.find(directive, at)) {
    const std::size_t name = at + directive.size();
    const std::size_t quote = source.find('"', name);
    source.replace(at, quote + 1 - at, embedded("shaders/" + source.substr(name, quote - name)));
  }
  return source;
}

GLenum stage_of(std::string_view file) {
  if (file.ends_with(".vert")) return GL_VERTEX_SHADER;
  return file.ends_with(".frag") ? GL_FRAGMENT_SHADER : GL_COMPUTE_SHADER;
}

Shader compile(std::string_view file, std::string_view defines) {
  const std::string source = fmt::format("#version 450 core\n{}\n{}", defines, source_of(file));
  const char* text = source.c_str();
  Shader shader(glCreateShader(stage_of(file)));
  glShaderSource(shader.name(), 1, &text, nullptr);
  glCompileShader(shader.name());
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    Log log{};
    glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
    throw std::runtime_error(fmt::format("OpenGL cannot compile {}: {}", file, log.data()));
  }
  return shader;
}

}  // namespace

void delete_program(GLuint name) { glDeleteProgram(name); }

Program make_program(std::initializer_list<std::string_view> files, std::string_view defines) {
  Program program(glCreateProgram());
  for (const std::string_view file : files) {
    glAttachShader(program.name(), compile(file, defines).name());
  }
  glLinkProgram(program.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    Log log{};
    glGetProgramInfoLog(program.name(), log.size(), nullptr, log.data());
    throw std::runtime_error(fmt::format("OpenGL cannot link {}: {}", *files.begin(), log.data()));
  }
  return program;
}

void set_uniform(GLint location, const Eigen::Matrix4f& matrix) {
  glUniformMatrix4fv(location, 1, GL_FALSE, matrix.data());
}

void set_uniform(GLint location, const Vec3& xyz, float w) {
  glUniform4f(location, xyz.x(), xyz.y(), xyz.z(), w);
}

}  // namespace umwelt::gl
