#pragma once
#include <initializer_list>
#include <string_view>

#include "core/geometry.hpp"
#include "render/gl/objects.hpp"

namespace umwelt::gl {

void delete_program(GLuint name);
using Program = Object<delete_program>;

/// Links built-in shaders, named as under assets/data/shaders: "thing.vert". Each begins with the
/// GLSL version and `defines`, and may `#include "another.glsl"`. Throws with the driver's log.
Program make_program(std::initializer_list<std::string_view> files, std::string_view defines = {});

// These set a uniform of the program in use, by its location.
void set_uniform(GLint location, const Eigen::Matrix4f& matrix);
void set_uniform(GLint location, const Vec3& xyz, float w);

}  // namespace umwelt::gl
