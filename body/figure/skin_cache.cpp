#include "body/figure/skin_cache.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <optional>
#include <random>

#include "assets/embedded.hpp"
#include "assets/xdg.hpp"
#include "body/figure/looks.hpp"
#include "body/figure/recipe.hpp"
#include "body/skeleton.hpp"
#include "core/hash.hpp"

// A file holds the hash of all that follows it, then each of the skin's arrays as its length and
// its bytes. It is meant for this machine alone.
namespace umwelt {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file_bytes = 64 << 20;
constexpr std::size_t most_files = 64;

/// A hash of all that a skin depends on.
std::string file_name_of(const Appearance& appearance) {
  Hash hash;
  hash.add(skin_generator_version).add(std::uint64_t{sizeof(SkinVertex)});
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name.starts_with("figure/")) hash.add(file.content);
  }
  const Skeleton skeleton = make_skeleton(figure::reference_appearance(appearance));
  for (const Transform& frame : skeleton.rest.joints) hash.add(frame);
  return fmt::format("{:016x}.skin", hash.add(hash_of_looks(appearance)).value());
}

template <class Item>
void put(std::string& bytes, const Item* items, std::size_t count = 1) {
  bytes.append(reinterpret_cast<const char*>(items), count * sizeof(Item));
}

template <class Item>
void put(std::string& bytes, const std::vector<Item>& items) {
  const std::uint64_t count = items.size();
  put(bytes, &count);
  put(bytes, items.data(), count);
}

/// Takes from the front of `bytes`. False if there are too few.
template <class Item>
bool take(std::string_view& bytes, Item* items, std::size_t count = 1) {
  if (count > bytes.size() / sizeof(Item)) return false;
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(items), count * sizeof(Item)));
  return true;
}

template <class Item>
bool take(std::string_view& bytes, std::vector<Item>& items) {
  std::uint64_t count = 0;
  if (!take(bytes, &count) || count > bytes.size() / sizeof(Item)) return false;
  items.resize(count);
  return take(bytes, items.data(), count);
}

std::optional<Skin> load(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error || size > largest_file_bytes) return std::nullopt;
  std::string content(size, '\0');
  std::ifstream(file, std::ios::binary).read(content.data(), static_cast<std::streamsize>(size));

  std::string_view bytes = content;
  std::uint64_t checksum = 0;
  Skin skin;
  const bool is_whole =
      take(bytes, &checksum) && checksum == Hash().add(bytes).value() &&
      take(bytes, skin.vertices) &&
      std::ranges::all_of(skin.levels, [&](auto& level) { return take(bytes, level); }) &&
      take(bytes, skin.forearms) && take(bytes, skin.shifts) && take(bytes, skin.springs);
  return is_whole ? std::optional(std::move(skin)) : std::nullopt;
}

/// Renamed into place once written, so that another process never reads half of it.
void save(const Skin& skin, const fs::path& file) {
  std::string arrays;
  put(arrays, skin.vertices);
  for (const auto& level : skin.levels) put(arrays, level);
  put(arrays, skin.forearms);
  put(arrays, skin.shifts);
  put(arrays, skin.springs);
  const std::uint64_t checksum = Hash().add(arrays).value();
  std::string header;
  put(header, &checksum);

  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  const fs::path draft = fs::path(file).concat(fmt::format(".{:08x}", std::random_device()()));
  std::ofstream out(draft, std::ios::binary);
  out << header << arrays;
  out.close();
  if (out) fs::rename(draft, file, ignored);
  fs::remove(draft, ignored);
}

void remove_oldest(const fs::path& folder) {
  std::error_code error;
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
    if (entry->path().extension() != ".skin") continue;
    files.emplace_back(entry->last_write_time(error), entry->path());
  }
  std::ranges::sort(files, std::greater());
  for (std::size_t i = most_files; i < files.size(); ++i) fs::remove(files[i].second, error);
}

}  // namespace

fs::path cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }

std::optional<Skin> kept_skin(const Appearance& appearance, const fs::path& folder) {
  return folder.empty() ? std::nullopt : load(folder / file_name_of(appearance));
}

Skin cached_skin(const Appearance& appearance, const fs::path& folder) {
  if (std::optional<Skin> kept = kept_skin(appearance, folder)) return std::move(*kept);
  Skin skin = make_skin(appearance);
  if (folder.empty()) return skin;
  save(skin, folder / file_name_of(appearance));
  remove_oldest(folder);
  return skin;
}

}  // namespace umwelt
