#pragma once
#include <nanobind/nanobind.h>

#include <span>
#include <string_view>

#include "core/geometry.hpp"

// Python's own copies of plain values. None of them points into a simulation.
namespace umwelt::python {

namespace nb = nanobind;

/// A name from a user's file need not be UTF-8.
inline nb::object text(std::string_view bytes) {
  return nb::steal(
      PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), "replace"));
}

inline nb::tuple numbers(const Vec3& v) { return nb::make_tuple(v.x(), v.y(), v.z()); }
inline nb::tuple numbers(const Quat& q) { return nb::make_tuple(q.x(), q.y(), q.z(), q.w()); }

/// For `numpy.frombuffer`.
template <class Number>
nb::bytes buffer(const std::vector<Number>& all) {
  return nb::bytes(all.data(), all.size() * sizeof(Number));
}

}  // namespace umwelt::python
