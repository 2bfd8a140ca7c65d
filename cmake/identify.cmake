# Writes OUTPUT, which defines sim/records/build.hpp, from ROOT's FOLDERS, the TOOLS and the VERSION.

include(${CMAKE_CURRENT_LIST_DIR}/digest.cmake)
umwelt_digest(${ROOT} "${FOLDERS}" sources)
string(SHA256 identity "${sources} ${TOOLS}")
string(SUBSTRING ${identity} 0 16 identity)
file(WRITE ${OUTPUT} "#include \"sim/records/build.hpp\"
std::string_view umwelt::program_version() { return \"${VERSION}\"; }
std::string_view umwelt::build_identity() { return \"${identity}\"; }
")
