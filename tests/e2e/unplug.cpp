// Preloaded, it gives OpenAL a loud microphone, and unplugs every device for as long as the file
// that UMWELT_UNPLUGGED names is there.
#include <AL/alc.h>
#include <AL/alext.h>
#include <dlfcn.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

namespace {

constexpr ALCint samples_at_a_time = 180;
int microphone_token = 0;

ALCdevice* microphone() { return reinterpret_cast<ALCdevice*>(&microphone_token); }

bool is_unplugged() {
  const char* file = std::getenv("UMWELT_UNPLUGGED");
  return file != nullptr && access(file, F_OK) == 0;
}

}  // namespace

ALCdevice* alcCaptureOpenDevice(const ALCchar*, ALCuint, ALCenum, ALCsizei) {
  return is_unplugged() ? nullptr : microphone();
}
ALCboolean alcCaptureCloseDevice(ALCdevice*) { return ALC_TRUE; }
void alcCaptureStart(ALCdevice*) {}
void alcCaptureSamples(ALCdevice*, ALCvoid* samples, ALCsizei count) {
  for (int i = 0; i < count; ++i) static_cast<std::int16_t*>(samples)[i] = i % 2 == 0 ? 999 : -999;
}

ALCboolean alcIsExtensionPresent(ALCdevice* device, const ALCchar* name) {
  const auto real = reinterpret_cast<LPALCISEXTENSIONPRESENT>(dlsym(RTLD_NEXT, __func__));
  return device == microphone() ? ALC_TRUE : real(device, name);
}

void alcGetIntegerv(ALCdevice* device, ALCenum what, ALCsizei size, ALCint* values) {
  if (what == ALC_CONNECTED) {
    *values = is_unplugged() ? 0 : 1;
  } else if (device == microphone()) {
    *values = is_unplugged() ? 0 : samples_at_a_time;
  } else {
    reinterpret_cast<LPALCGETINTEGERV>(dlsym(RTLD_NEXT, __func__))(device, what, size, values);
  }
}
