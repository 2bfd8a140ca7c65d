# The .deb. It suits the release of Debian or Ubuntu that it was built on.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Umwelt authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Virtual humans who know only what they have sensed")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Umwelt runs scenes of people who see, hear and touch: in an OpenXR headset,
in a window, over real footage, or headless for experiments.
This package has the program, and the library for adding behaviours in C++.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is run, read or loaded without being linked.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ffmpeg, fonts-dejavu-core, libegl1, libgl1, libgl1-mesa-dri, pocketsphinx-en-us")

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
include(CPack)
