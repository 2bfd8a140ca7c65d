#include "assets/gltf_meshopt.hpp"

#include <fmt/format.h>
#include <meshoptimizer.h>

#include <cstring>
#include <nlohmann/json.hpp>
#include <span>

#include "assets/user_file.hpp"

namespace umwelt {
namespace {

// A GLB file: magic, version, whole length; then the JSON's length, its tag and its text.
constexpr std::size_t whole_length_at = 8;
constexpr std::size_t json_length_at = 12;
constexpr std::size_t json_at = 20;

std::optional<std::string> json_with_stubs(std::string_view text) {
  if (text.find(meshopt_extension) == std::string_view::npos) return std::nullopt;
  nlohmann::json root = nlohmann::json::parse(text, nullptr, false);
  if (!root.contains("buffers") || !root["buffers"].is_array()) return std::nullopt;
  for (nlohmann::json& buffer : root["buffers"]) {
    if (buffer.contains("extensions") && buffer["extensions"].contains(meshopt_extension))
      buffer = {{"byteLength", 3}, {"uri", "data:application/octet-stream;base64,AAAA"}};
  }
  return root.dump();
}

void put_length(std::string& bytes, std::size_t at, std::size_t length) {
  const auto value = static_cast<std::uint32_t>(length);
  std::memcpy(&bytes[at], &value, sizeof value);
}

struct Packed {
  std::span<const unsigned char> bytes;
  std::size_t count = 0;
  std::size_t stride = 0;
  std::string mode;
  std::string filter;
};

/// The library asserts what is checked here.
bool decode(const Packed& packed, unsigned char* out) {
  const auto& [bytes, count, stride, mode, filter] = packed;
  if (mode == "TRIANGLES" || mode == "INDICES") {
    if ((stride != 2 && stride != 4) || (mode == "TRIANGLES" && count % 3 != 0)) return false;
    if (mode == "INDICES")
      return meshopt_decodeIndexSequence(out, count, stride, bytes.data(), bytes.size()) == 0;
    return meshopt_decodeIndexBuffer(out, count, stride, bytes.data(), bytes.size()) == 0;
  }
  if (mode != "ATTRIBUTES" || stride == 0 || stride % 4 != 0 || stride > 256 ||
      meshopt_decodeVertexBuffer(out, count, stride, bytes.data(), bytes.size()) != 0)
    return false;
  if (filter == "OCTAHEDRAL" && stride <= 8) {
    meshopt_decodeFilterOct(out, count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(out, count, stride);
  } else if (filter == "EXPONENTIAL") {
    meshopt_decodeFilterExp(out, count, stride);
  } else {
    return filter.empty() || filter == "NONE";
  }
  return true;
}

/// Without bytes if they do not lie within their buffer.
Packed packed_of(const tinygltf::Value& extension, const tinygltf::Model& gltf) {
  if (!extension.IsObject()) return {};
  const auto size = [&](const char* key) {
    const tinygltf::Value& value = extension.Get(key);
    return static_cast<std::size_t>(
        value.IsNumber() ? std::clamp(value.GetNumberAsDouble(), 0.0, 1e9) : 0);
  };
  Packed packed{{},
                size("count"),
                size("byteStride"),
                extension.Get("mode").Get<std::string>(),
                extension.Get("filter").Get<std::string>()};
  if (size("buffer") >= gltf.buffers.size()) return packed;
  const std::span<const unsigned char> buffer = gltf.buffers[size("buffer")].data;
  if (size("byteOffset") + size("byteLength") <= buffer.size())
    packed.bytes = buffer.subspan(size("byteOffset"), size("byteLength"));
  return packed;
}

}  // namespace

std::optional<std::string> with_stub_buffers(std::string_view file) {
  if (!file.starts_with("glTF") || file.size() < json_at) return json_with_stubs(file);
  std::uint32_t json_length = 0;
  std::memcpy(&json_length, &file[json_length_at], sizeof json_length);
  if (json_length > file.size() - json_at) return std::nullopt;
  std::optional<std::string> json = json_with_stubs(file.substr(json_at, json_length));
  if (!json) return std::nullopt;
  json->resize((json->size() + 3) / 4 * 4, ' ');
  std::string patched = std::string(file.substr(0, json_at)) + *json;
  patched += file.substr(json_at + json_length);
  put_length(patched, json_length_at, json->size());
  put_length(patched, whole_length_at, patched.size());
  return patched;
}

void expand_meshopt_views(tinygltf::Model& gltf, const Origin& origin) {
  std::size_t total_bytes = 0;
  for (tinygltf::BufferView& view : gltf.bufferViews) {
    const auto extension = view.extensions.find(meshopt_extension);
    if (extension == view.extensions.end()) continue;
    const Packed packed = packed_of(extension->second, gltf);
    total_bytes += packed.count * packed.stride;
    if (total_bytes > largest_asset_mb << 20U)
      throw InputError(origin,
                       fmt::format("it unpacks to over the limit of {} MB", largest_asset_mb));
    tinygltf::Buffer plain;
    plain.data.resize(packed.count * packed.stride);
    if (packed.bytes.empty() || !decode(packed, plain.data.data()))
      throw InputError(origin, "a buffer view that is compressed with meshopt is damaged");
    view.buffer = static_cast<int>(gltf.buffers.size());
    view.byteOffset = 0;
    view.byteLength = plain.data.size();
    gltf.buffers.push_back(std::move(plain));
  }
}

}  // namespace umwelt
