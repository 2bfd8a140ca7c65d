#include "assets/gltf_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "assets/gltf_meshopt.hpp"
#include "assets/json_nesting.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_elements = 15'000'000;
constexpr std::size_t glb_header_size = 20;

/// Extensions that are read, or that change only the finer points of looks.
bool is_supported(std::string_view extension) {
  constexpr std::array known{"KHR_mesh_quantization", "KHR_texture_transform", "EXT_texture_webp",
                             "KHR_lights_punctual", meshopt_extension};
  return extension.starts_with("KHR_materials_") || extension.starts_with("VRM") ||
         std::ranges::find(known, extension) != known.end();
}

/// Lets tinygltf read ordinary files only, and notes which. Its later versions add a callback.
template <class Callbacks = tinygltf::FsCallbacks>
Callbacks file_callbacks(std::vector<fs::path>& used) {
  Callbacks callbacks{};
  callbacks.user_data = &used;
  callbacks.WriteWholeFile = &tinygltf::WriteWholeFile;
  callbacks.ExpandFilePath = [](const std::string& name, void*) {
    return locate({}, name).string();
  };
  callbacks.FileExists = [](const std::string& name, void*) {
    std::error_code ignored;
    return fs::is_regular_file(name, ignored);
  };
  callbacks.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*,
                               const std::string& name, void* files) {
    const std::string bytes = read_user_file(name);
    out->assign(bytes.begin(), bytes.end());
    static_cast<std::vector<fs::path>*>(files)->emplace_back(name);
    return true;
  };
  if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
    callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& name,
                                      void*) {
      std::error_code error;
      *size = fs::file_size(name, error);
      return !error;
    };
  }
  return callbacks;
}

/// Puts off decoding until an image is used. One in a buffer is not even copied: tinygltf has not
/// checked that it lies within it.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                  std::string* /*warning*/, int /*width*/, int /*height*/,
                  const unsigned char* bytes, int size, void* /*user*/) {
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

template <class Component>
double load(const char* bytes, bool normalised) {
  Component value{};
  std::memcpy(&value, bytes, sizeof(value));
  if (!normalised) return value;
  return std::max(-1.0, static_cast<double>(value) / std::numeric_limits<Component>::max());
}

using Loader = double (*)(const char*, bool);

Loader loader_of(int component_type) {
  switch (component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return load<std::int8_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return load<std::uint8_t>;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return load<std::int16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return load<std::uint16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return load<std::uint32_t>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return load<float>;
    default:
      return nullptr;
  }
}

}  // namespace

GltfDocument::GltfDocument(const fs::path& file) : files_{file} {
  parse(read_text_or_binary(file, "glTF"));
  expand_meshopt_views(gltf_, {file.string()});
  images_.resize(gltf_.images.size());
}

void GltfDocument::fail(const std::string& cause) const {
  throw InputError({files_.front().string()}, printable(cause));
}

void GltfDocument::parse(std::string bytes) {
  const bool is_binary = bytes.starts_with("glTF") && bytes.size() >= glb_header_size;
  check_json_nesting(std::string_view(bytes).substr(is_binary ? glb_header_size : 0),
                     {files_.front().string()});
  if (std::optional<std::string> patched = with_stub_buffers(bytes)) bytes = std::move(*patched);
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(keep_encoded, nullptr);
  loader.SetFsCallbacks(file_callbacks(files_));
  const std::string folder = fs::absolute(files_.front()).parent_path().string();
  const auto size = static_cast<unsigned>(bytes.size());
  std::string error;
  std::string warning;
  bool loaded = false;
  try {
    loaded = is_binary
                 ? loader.LoadBinaryFromMemory(&gltf_, &error, &warning,
                                               reinterpret_cast<const unsigned char*>(bytes.data()),
                                               size, folder)
                 : loader.LoadASCIIFromString(&gltf_, &error, &warning, bytes.data(), size, folder);
  } catch (const std::exception& thrown) {
    error = thrown.what();
  }
  for (const std::string& extension : gltf_.extensionsRequired) {
    if (!is_supported(extension)) {
      fail("it needs the extension " + extension +
           ", which is not supported; export it without that");
    }
  }
  if (!loaded)
    fail("this is not a valid glTF 2 file: " +
         error.substr(0, std::min<std::size_t>(error.find('\n'), 300)));
}

std::string_view GltfDocument::bytes_of(int view) const {
  const tinygltf::BufferView& part = item(gltf_.bufferViews, view, "buffer view");
  const std::vector<unsigned char>& data = item(gltf_.buffers, part.buffer, "buffer").data;
  if (part.byteOffset > data.size() || part.byteLength > data.size() - part.byteOffset) {
    fail(fmt::format("buffer view {} runs past the end of its buffer", view));
  }
  return {reinterpret_cast<const char*>(data.data()) + part.byteOffset, part.byteLength};
}

std::vector<double> GltfDocument::unpack(const Layout& layout, int width) const {
  const Loader loader = loader_of(layout.component_type);
  if (loader == nullptr || layout.components < width)
    fail("an accessor has the wrong type for its use");
  if (layout.count > most_elements)
    fail(fmt::format("an accessor is over the limit of {} elements", most_elements));
  if (layout.view < 0 || layout.count == 0) return std::vector<double>(layout.count * width);

  const std::string_view bytes = bytes_of(layout.view);
  const std::size_t size = tinygltf::GetComponentSizeInBytes(layout.component_type);
  const std::size_t element = size * layout.components;
  const std::size_t stride = std::max(gltf_.bufferViews[layout.view].byteStride, element);
  if (layout.offset > bytes.size() ||
      (layout.count - 1) * stride + element > bytes.size() - layout.offset) {
    fail(fmt::format("an accessor runs past the end of buffer view {}", layout.view));
  }
  std::vector<double> values(layout.count * width);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] =
        loader(&bytes[layout.offset + i / width * stride + i % width * size], layout.normalised);
  }
  return values;
}

std::vector<double> GltfDocument::numbers(int accessor, int width) const {
  const tinygltf::Accessor& source = item(gltf_.accessors, accessor, "accessor");
  Layout layout{source.bufferView,
                source.byteOffset,
                source.count,
                source.componentType,
                tinygltf::GetNumComponentsInType(source.type),
                source.normalized && source.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT};
  std::vector<double> values = unpack(layout, width);
  if (!source.sparse.isSparse) return values;

  const auto& sparse = source.sparse;
  layout.view = sparse.values.bufferView;
  layout.offset = static_cast<std::size_t>(sparse.values.byteOffset);
  layout.count = static_cast<std::size_t>(sparse.count);
  const std::vector<double> changes = unpack(layout, width);
  const std::vector<double> places =
      unpack({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
              layout.count, sparse.indices.componentType, 1, false},
             1);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const bool exists = places[i] >= 0 && places[i] < static_cast<double>(source.count);
    if (!exists)
      fail(fmt::format("sparse accessor {} changes an element that does not exist", accessor));
    std::copy_n(&changes[i * width], width, &values[static_cast<std::size_t>(places[i]) * width]);
  }
  return values;
}

std::shared_ptr<const Image> GltfDocument::image(int index) {
  const tinygltf::Image& source = item(gltf_.images, index, "image");
  const std::string_view bytes =
      source.bufferView >= 0 ? bytes_of(source.bufferView)
                             : std::string_view(reinterpret_cast<const char*>(source.image.data()),
                                                source.image.size());
  if (images_[index] == nullptr && !bytes.empty()) {
    images_[index] = textures_.decode(bytes, {files_.front().string()});
  }
  return images_[index];
}

}  // namespace umwelt
