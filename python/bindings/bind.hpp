#pragma once
#include <nanobind/nanobind.h>

// The parts of umwelt._core, whose types are in _core.pyi.
namespace umwelt::python {

void bind_simulation(nanobind::module_& module);
void bind_experiments(nanobind::module_& module);

}  // namespace umwelt::python
