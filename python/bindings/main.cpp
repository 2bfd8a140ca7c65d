#include <cstring>

#include "core/error.hpp"
#include "python/bindings/bind.hpp"

namespace {

namespace nb = nanobind;

void raise_input_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const umwelt::InputError& error) {
    // It may quote a file that is not UTF-8.
    const nb::object message = nb::steal(PyUnicode_DecodeUTF8(
        error.what(), static_cast<Py_ssize_t>(std::strlen(error.what())), "replace"));
    PyErr_SetObject(nb::module_::import_("umwelt.errors").attr("InputError").ptr(), message.ptr());
  }
}

}  // namespace

NB_MODULE(_core, module) {
  // A simulation that is still in use when Python exits is no fault.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_input_error);
  module.attr("VERSION") = UMWELT_VERSION;
  umwelt::python::bind_simulation(module);
  umwelt::python::bind_experiments(module);
}
