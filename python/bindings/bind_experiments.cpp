#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <atomic>

#include "assets/file_log.hpp"
#include "assets/yaml.hpp"
#include "python/bindings/bind.hpp"
#include "python/bindings/values.hpp"
#include "sim/experiment/results.hpp"
#include "sim/experiment/sweep.hpp"
#include "sim/experiment/trial.hpp"
#include "sim/records/files.hpp"

namespace umwelt::python {
namespace {

/// An experiment, and the state of its sweep, which another thread may watch or stop.
struct Study {
  explicit Study(const std::string& file) : experiment(load_experiment(file)) {}

  Experiment experiment;
  std::atomic<std::size_t> saved = 0;
  std::atomic<bool> is_stopped = false;
};

void run_here(Study& self, const std::vector<std::size_t>& indices, const std::string& folder,
              int jobs) {
  sweep(self.experiment, indices, folder,
        {jobs, [&] { return self.is_stopped.load(); }, [&](const Row& /*row*/) { ++self.saved; }});
}

/// The condition's scene, with absolute paths, and every file that it needs.
std::pair<std::string, std::vector<std::string>> pack(const Study& self, std::size_t condition) {
  const FileLog log;
  const Scene scene = load_trial_scene(self.experiment, trial_at(self.experiment, condition));
  return {scene.as_run, {log.files().begin(), log.files().end()}};
}

void move_paths(Field& field, const std::set<std::string>& paths, const std::string& root) {
  if (paths.contains(field.scalar)) field.scalar.insert(0, root);
  for (Field& child : field.children) move_paths(child, paths, root);
}

/// Runs a trial from its packed scene, whose files have been put under `root`.
void run_packed(const std::string& experiment_text, std::size_t index, const std::string& packed,
                const std::string& root, const std::string& run_folder) {
  Field scene = parse_yaml(packed, run_file::scene);
  std::set<std::string> paths;
  for (const Field& file : scene.items_of("files")) paths.insert(file["path"].text());
  move_paths(scene, paths, root);

  const std::string scene_file = root + "/packed_scene.yaml";
  replace_file(scene_file, to_yaml(scene));

  Field written = parse_yaml(experiment_text, "the experiment");
  written.entry("scene").assign(scene_file);
  const Experiment experiment = parse_experiment(to_yaml(written), "the experiment");
  Trial trial = trial_at(experiment, index);
  trial.options.overrides.clear();
  run_trial(experiment, trial, run_folder);
}

}  // namespace

void bind_experiments(nb::module_& module) {
  using Folder = const std::string&;
  constexpr nb::call_guard<nb::gil_scoped_release> others_run;
  nb::class_<Study>(module, "Study")
      .def(nb::init<const std::string&>())
      .def("text", [](const Study& self) { return text(self.experiment.text); })
      .def("count_trials", [](const Study& self) { return count_trials(self.experiment); })
      .def("count_conditions", [](const Study& self) { return count_conditions(self.experiment); })
      .def("condition_of",
           [](const Study& self, std::size_t index) {
             return trial_at(self.experiment, index).condition;
           })
      .def(
          "prepare",
          [](const Study& self, Folder folder) { return prepare_folder(self.experiment, folder); },
          others_run)
      .def("unfinished", [](const Study& self,
                            Folder folder) { return unfinished_trials(self.experiment, folder); })
      .def(
          "gather", [](const Study& self, Folder folder) { gather(self.experiment, folder); },
          others_run)
      .def("sweep", run_here, others_run)
      .def("saved", [](const Study& self) { return self.saved.load(); })
      .def("stop", [](Study& self) { self.is_stopped = true; })
      .def("pack", pack);
  module.def("trial_folder", [](std::size_t index) { return folder_name({.index = index}); });
  module.def("run_packed", run_packed, others_run);
  module.def("shipped_studies", [] {
    nb::list names;
    for (const std::string_view name : shipped_studies()) names.append(text(name));
    return names;
  });
}

}  // namespace umwelt::python
