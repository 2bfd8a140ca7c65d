# Writes OUTPUT: a table of every file under ROOT, for assets/embedded.cpp.

file(GLOB_RECURSE names RELATIVE ${ROOT} ${ROOT}/*)
list(SORT names)
set(table "")
foreach(name IN LISTS names)
  file(READ ${ROOT}/${name} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND table "{\"${name}\"sv, \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"assets/embedded.hpp\"
using namespace std::string_view_literals;
std::span<const umwelt::EmbeddedFile> umwelt::embedded_files() {
  static const std::vector<EmbeddedFile> files{\n${table}};
  return files;
}
")
