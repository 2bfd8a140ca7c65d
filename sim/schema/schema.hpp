#pragma once
#include <string>

// JSON Schemas (draft 7) for editors, as text. They are written in assets/data/schemas, but for the
// tasks, conditions and shipped names, which are taken from the program.
namespace umwelt {

std::string scene_schema();
std::string experiment_schema();

}  // namespace umwelt
