#include "assets/model_file.hpp"

#include <fstream>
#include <limits>
#include <set>
#include <sstream>

#include "assets/user_file.hpp"
#include "core/random.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_data.hpp"

namespace umwelt::test {
namespace {

std::vector<std::vector<std::string>> csv_rows(const std::filesystem::path& file) {
  std::vector<std::vector<std::string>> rows;
  std::ifstream stream(file);
  std::string line;
  for (std::getline(stream, line); std::getline(stream, line);) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
  }
  return rows;
}

/// Against six cells of a row: the least corner, then the greatest.
void check_bounds(const Mesh& mesh, const std::vector<std::string>& row, std::size_t first) {
  const Box bounds = bounds_of(mesh);
  for (int axis = 0; axis < 3; ++axis) {
    CHECK(bounds.min()[axis] == Approx(std::stod(row[first + axis])).margin(2e-4));
    CHECK(bounds.max()[axis] == Approx(std::stod(row[first + 3 + axis])).margin(2e-4));
  }
}

const Image red_over_blue{1, 2, {255, 0, 0, 255, 0, 0, 255, 255}};

/// One textured triangle, under a mirrored node, with its data and image in files beside it.
struct SmallGltf {
  SmallGltf() { write_png(red_over_blue, folder.path() / "my paint.png"); }

  ModelFile read() {
    std::string data(reinterpret_cast<const char*>(floats.data()), sizeof(floats));
    folder.write("data.bin", data + indices);
    return read_model(folder.write("small.GLTF", json));
  }
  SmallGltf& with(const std::string& old_text, const std::string& new_text) {
    json.replace(json.find(old_text), old_text.size(), new_text);
    return *this;
  }

  Scratch folder;
  std::array<float, 15> floats{0, 0, 0, 1, 0, 0, 0, 1, 0, /* UVs */ 0, 1, 1, 1, 0, 0};
  std::string indices{0, 1, 2, 0};
  std::string json = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 2]}],
    "nodes": [{"name": "leaf", "translation": [0, 0, 5], "children": [1]},
              {"mesh": 0, "scale": [-2, 1, 1]}, {"name": "leaf", "mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "alphaMode": "MASK"}],
    "textures": [{"source": 0}], "images": [{"uri": "my%20paint.png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                  {"bufferView": 1, "componentType": 5121, "count": 3, "type": "SCALAR"}],
    "bufferViews": [{"buffer": 0, "byteLength": 60}, {"buffer": 0, "byteOffset": 60, "byteLength": 3}],
    "buffers": [{"uri": "data.bin", "byteLength": 64}]})";
};

}  // namespace

TEST_CASE("An image comes back from a PNG file, and junk is refused") {
  const Scratch folder;
  write_png(red_over_blue, folder.path() / "a.png");
  const std::string bytes = read_user_file(folder.path() / "a.png");
  CHECK(decode_image(bytes, {"a.png"}).rgba == red_over_blue.rgba);
  check_refused([&] { return decode_image(bytes.substr(0, 45), {"a.png"}); },
                "a.png: an image is damaged");
  std::string vast = bytes;
  vast[17] = 1;  // The width's second byte.
  check_refused([&] { return decode_image(vast, {"a.png"}); }, "the limit is 8192");
}

TEST_CASE("A glTF file gives its nodes' names, places, textures and files") {
  SmallGltf gltf;
  const ModelFile read = gltf.read();
  REQUIRE(read.model.parts.size() == 2);
  const ModelPart& mirrored = read.model.parts[0];
  CHECK(mirrored.node == "leaf");
  CHECK(read.model.parts[1].node == "leaf.1");
  CHECK(bounds_of(mirrored.mesh).min() == Vec3(-2, 0, 5));
  CHECK(mirrored.normals[0] == Vec3(0, 0, 1));
  CHECK(mirrored.uvs[2] == Vec2(0, 0));
  CHECK(mirrored.material.alpha_cutoff == 0.5f);
  REQUIRE(mirrored.material.texture != nullptr);
  CHECK(mirrored.material.texture->rgba == red_over_blue.rgba);
  CHECK(mirrored.material.texture == read.model.parts[1].material.texture);
  CHECK(read.files.size() == 3);

  CHECK(gltf.with("my%20paint", "lost").read().model.parts[0].material.texture == nullptr);
}

TEST_CASE("A glTF file that is wrong is refused with the cause") {
  const std::vector<std::array<std::string, 3>> cases{
      {R"({"mesh": 0,)", R"({"children": [0], "mesh": 0,)", "its own ancestor"},
      {R"("children": [1])", R"("children": [7])", "node 7 is used but does not exist"},
      {R"("material": 0)", R"("material": 3)", "material 3 is used"},
      {R"("POSITION": 0)", R"("POSITION": 1)", "wrong type"},
      {R"("count": 3)", R"("count": 6)", "past the end of buffer view 0"},
      {R"("count": 3)", R"("count": 4000000000)", "over the limit"},
      {R"("byteOffset": 60)", R"("byteOffset": 6000)", "past the end of its buffer"},
      {R"("count": 3, "type": "VEC2")", R"("count": 2, "type": "VEC2")", "differ in length"},
      {R"("indices": 2)", R"("mode": 1)", "no triangles"},
      {"data.bin", "lost.bin", "lost.bin"},
      {"data.bin", ".", "not a valid glTF"},
      {R"("scenes")", R"("extensionsRequired": ["KHR_draco_mesh_compression"], "scenes")",
       "KHR_draco_mesh_compression, which is not supported"},
      {R"("scenes")",
       R"("extras": )" + std::string(100'000, '[') + std::string(100'000, ']') + R"(, "scenes")",
       "nested over"},
      {"{", "<", "small.GLTF: this is not a valid glTF"},
  };
  for (const auto& bad : cases)
    check_refused([&] { return SmallGltf().with(bad[0], bad[1]).read(); }, bad[2]);

  SmallGltf stray;
  stray.indices[2] = 3;
  check_refused([&] { return stray.read(); }, "names vertex 3, of only 3");
  SmallGltf infinite;
  infinite.floats[4] = std::numeric_limits<float>::quiet_NaN();
  check_refused([&] { return infinite.read(); }, "not a finite number");
}

TEST_CASE("A glTF file with digits changed at random is read soundly or refused") {
  Random random(1);
  SmallGltf gltf;
  const std::string good = gltf.json;
  std::set<bool> outcomes;
  for (int trial = 0; trial < 300; ++trial) {
    gltf.json = good;
    const std::size_t digit = good.find_first_of("0123456789", random.next() % good.rfind('4'));
    gltf.json.replace(digit, 1,
                      std::array{"-1", "0", "1", "2", "9", "2147483647"}[random.next() % 6]);
    try {
      const Mesh mesh = mesh_of(gltf.read().model);
      REQUIRE(bounds_of(mesh).sizes().allFinite());
      outcomes.insert(true);
    } catch (const InputError&) {
      outcomes.insert(false);
    }
  }
  CHECK(outcomes.size() == 2);
}

TEST_CASE("An OBJ file gives its objects, colours and textures, however it was saved") {
  const bool from_windows = GENERATE(false, true);
  Scratch folder;
  const auto save = [&](const std::string& name, const std::vector<std::string>& lines) {
    std::string text = from_windows ? "\xef\xbb\xbf" : "";
    for (const std::string& line : lines) text += line + (from_windows ? "\r\n" : "\n");
    return folder.write(name, from_windows ? text.substr(0, text.size() - 2) : text);
  };
  folder.write("maps/keep", "");
  write_png(red_over_blue, folder.path() / "maps/paint.png");
  save("a b.mtl", {"newmtl green", "Kd 0 0.5 0", "newmtl painted", "Kd 0 0 0",
                   from_windows ? "MAP_KD Maps\\Paint.PNG" : "map_Kd maps/paint.png"});
  const ModelFile read = read_model(
      save("a.obj", {"v 0 0 0", "  V 2,0 .0 0", "v\t2 1 0 # Note.", "v 0 1 0", "vt 0 1",
                     from_windows ? "mtllib C:\\Work\\A B.MTL" : "mtllib a b.mtl", "o quad",
                     "usemtl green", "f 1 2 3 4", "o tip", "usemtl painted", "f -4/1 -3/1 -2/1"}));

  REQUIRE(read.model.parts.size() == 2);
  const ModelPart& quad = read.model.parts[0];
  const ModelPart& tip = read.model.parts[1];
  CHECK(quad.node == "quad");
  CHECK(quad.mesh.triangles.size() == 2);
  CHECK(bounds_of(quad.mesh).sizes() == Vec3(2, 1, 0));
  CHECK(quad.normals[0] == Vec3(0, 0, 1));
  CHECK(quad.material.colour == Vec3(0, 0.5f, 0));
  CHECK(tip.material.texture != nullptr);
  CHECK(tip.material.colour == Vec3::Ones());
  CHECK(tip.uvs[0] == Vec2(0, 0));
  CHECK(read.files.size() == 3);
}

TEST_CASE("A PLY file gives a concave face its outline, and its mistakes their lines") {
  Scratch folder;
  const auto read = [&](const std::string& format, const std::string& rows) {
    return read_model(folder.write("a.ply", "ply\nformat " + format +
                                                " 1.0\nelement vertex 4\nproperty short x\n"
                                                "property char y\nproperty char z\n"
                                                "property uchar r\nproperty uchar g\n"
                                                "property uchar b\nelement face 1\n"
                                                "property list uchar uchar vertex_index\n"
                                                "end_header\n" +
                                                rows));
  };
  const std::string dart = "-2 0 0 255 0 0\n0 1 0 255 0 0\n2 0 0 255 0 0\n0 3 0 255 0 0\n";
  const std::string packed(
      "\xff\xfe\0\0\xff\0\0"
      "\0\0\1\0\xff\0\0"
      "\0\2\0\0\xff\0\0"
      "\0\0\3\0\xff\0\0"
      "\4\0\1\2\3",
      33);
  for (const ModelFile& file :
       {read("ascii", dart + "4 0 1 2 3"), read("binary_big_endian", packed)}) {
    const ModelPart& part = file.model.parts.at(0);
    const std::vector<Vec3>& at = part.mesh.positions;
    REQUIRE(part.mesh.triangles.size() == 2);
    for (const Triangle& t : part.mesh.triangles)
      CHECK((at[t[1]] - at[t[0]]).cross(at[t[2]] - at[t[0]]) == Vec3(0, 0, 4));
    CHECK(part.colours.at(0).isApprox(Vec3(1, 0, 0)));
  }
  check_refused([&] { return read("ascii", dart + "3 0 1 4"); }, "a.ply:17: a face names vertex 4");
  check_refused([&] { return read("ascii", "0 nan 0 0 0 0\n"); }, "a.ply:13: a vertex's position");
  check_refused([&] { return read("binary_big_endian", packed.substr(0, 32)); }, "cut short");
}

TEST_CASE("What is no model is refused") {
  Scratch folder;
  check_refused(
      [&] { return read_model(folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")); },
      "a.obj:4: a face names vertex 9, of only 3");
  check_refused(
      [&] { return read_model(folder.write("b.obj", "v 0 0 0\nv 1 0 0\nv 0 nan 0\nf 1 2 3\n")); },
      "b.obj:3: a vertex has `nan`");
  check_refused([&] { return read_model(folder.write("c.obj", "")); }, "c.obj: ");
  check_refused([&] { return read_model(folder.write("d.glb", "")); }, "d.glb: ");
  check_refused([&] { return read_model(folder.write("e.stl", "solid")); },
                "must be a .glb, .gltf, .obj or .ply");
  check_refused([&] { return read_model(folder.path() / "f.glb"); }, "no such file");
}

TEST_CASE("Khronos' sample models have their known triangles and bounds", "[data]") {
  const auto table = data_file("places/gltf/expected.csv");
  if (!table) return;
  const auto rows = csv_rows(*table);
  const auto is_model = [](const std::filesystem::path& file) {
    return extension_of(file).starts_with(".gl");
  };
  const std::filesystem::recursive_directory_iterator files(table->parent_path());
  REQUIRE(rows.size() >= 11);
  CHECK(std::count_if(begin(files), end(files), is_model) == std::ssize(rows));
  for (const auto& row : rows) {
    CAPTURE(row[0]);
    const auto read = [&] { return mesh_of(read_model(table->parent_path() / row[0]).model); };
    if (row[1].ends_with("EXT_meshopt_compression")) {
      // The table has no figures for it; it is the unit cube, compressed.
      CHECK(read().triangles.size() == 12);
      CHECK(bounds_of(read()).sizes().isApprox(Vec3::Ones(), 0.001f));
      continue;
    }
    if (!row[1].empty()) {
      check_refused(read, "the extension " + row[1] + ", which is not supported");
      continue;
    }
    CHECK(read().triangles.size() == std::stoul(row[2]));
    check_bounds(read(), row, 3);
  }
}

TEST_CASE("Scanned objects have their known sizes, and textures", "[data]") {
  const auto table = data_file("places/objects/objects.csv");
  if (!table) return;
  const auto rows = csv_rows(*table);
  REQUIRE(rows.size() >= 12);
  for (const auto& row : rows) {
    CAPTURE(row[0]);
    const Model model = read_model(table->parent_path() / row[1]).model;
    CHECK(mesh_of(model).triangles.size() == std::stoul(row[13]));
    check_bounds(mesh_of(model), row, 7);
    CHECK(model.parts[0].material.texture != nullptr);
  }
}

TEST_CASE("Whole buildings have their known triangles", "[data]") {
  const auto folder = data_file("places/scenes");
  if (!folder) return;
  const auto triangles = [&](const char* file) {
    return mesh_of(read_model(*folder / file).model).triangles.size();
  };
  CHECK(triangles("small_house.glb") == 96'197);
  CHECK(triangles("garage/garage.gltf") == 11'358);
  CHECK(triangles("dungeon.obj") == 10'133);
}

}  // namespace umwelt::test
