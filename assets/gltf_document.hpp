#pragma once
#include <tiny_gltf.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "assets/textures.hpp"

namespace umwelt {

/// A parsed glTF or GLB file, with checked access to what it holds. All of it throws InputError.
class GltfDocument {
 public:
  explicit GltfDocument(const std::filesystem::path& file);

  [[nodiscard]] const tinygltf::Model& gltf() const { return gltf_; }
  /// Each that was read, the document's own first.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

  [[noreturn]] void fail(const std::string& cause) const;

  template <class Item>
  const Item& item(const std::vector<Item>& items, int index, const std::string& what) const {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
      fail(what + " " + std::to_string(index) + " is used but does not exist");
    }
    return items[index];
  }

  /// The first `width` components of each element of an accessor, with sparse values applied.
  [[nodiscard]] std::vector<double> numbers(int accessor, int width) const;
  /// Null if its file is missing.
  std::shared_ptr<const Image> image(int index);

 private:
  /// Where elements lie in a buffer view.
  struct Layout {
    int view;
    std::size_t offset;
    std::size_t count;
    int component_type;
    int components;
    bool normalised;
  };

  void parse(std::string bytes);
  [[nodiscard]] std::string_view bytes_of(int view) const;
  [[nodiscard]] std::vector<double> unpack(const Layout& layout, int width) const;

  std::vector<std::filesystem::path> files_;
  tinygltf::Model gltf_;
  Textures textures_;
  std::vector<std::shared_ptr<const Image>> images_;
};

}  // namespace umwelt
