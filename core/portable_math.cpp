// The C library rounds these functions of floats differently from version to version (glibc 2.41
// changed them all), and one last bit is enough to send a replay another way. Its functions of
// doubles are so much finer than a float that, rounded to one, they agree everywhere.
//
// Being defined in the program, these take the library's place for Bullet too.
#include <cmath>

namespace {

template <double (*precise)(double)>
float rounded(float x) {
  return static_cast<float>(precise(double{x}));
}

}  // namespace

extern "C" {

float acosf(float x) noexcept { return rounded<::acos>(x); }
float asinf(float x) noexcept { return rounded<::asin>(x); }
float atanf(float x) noexcept { return rounded<::atan>(x); }
float cbrtf(float x) noexcept { return rounded<::cbrt>(x); }
float log10f(float x) noexcept { return rounded<::log10>(x); }
float tanf(float x) noexcept { return rounded<::tan>(x); }
float tanhf(float x) noexcept { return rounded<::tanh>(x); }
float atan2f(float y, float x) noexcept {
  return static_cast<float>(::atan2(double{y}, double{x}));
}
}
