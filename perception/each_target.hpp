#pragma once
// Compiles the source named by HWY_TARGET_INCLUDE again for each instruction set.
//
// Eight lanes are all that is used. AVX-512's registers and masks help with those, and its later
// extensions would only lengthen the build.
// Scalable vectors cannot be members of a struct.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS \
  ((HWY_AVX3 - 1) | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#include <hwy/foreach_target.h>
