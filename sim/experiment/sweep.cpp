#include "sim/experiment/sweep.hpp"

#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <fstream>
#include <mutex>
#include <thread>

#include "sim/experiment/results.hpp"
#include "sim/experiment/trial.hpp"
#include "sim/records/files.hpp"

namespace umwelt {
namespace {

/// Keeps trial_results.csv up to date as trials end, in whichever order they do.
class GrowingTable {
 public:
  explicit GrowingTable(const std::filesystem::path& folder)
      : file_(folder / experiment_file::results) {
    if (const std::vector<Row> rows = saved_results(folder); !rows.empty()) start(rows);
  }

  void add(const Row& row) {
    if (columns_.empty()) return start({&row, 1});
    const std::uintmax_t whole_bytes = file_size(file_);
    if (std::ofstream(file_, std::ios::app | std::ios::binary)
        << csv_line(row, columns_) << std::flush)
      return;
    const std::error_code error(errno, std::generic_category());
    resize_file(file_, whole_bytes);
    throw std::system_error(error, "cannot write " + file_.string());
  }

 private:
  void start(std::span<const Row> rows) {
    columns_ = columns_of(rows);
    replace_file(file_, to_csv(rows));
  }

  std::filesystem::path file_;
  std::vector<std::string> columns_;
};

}  // namespace

int jobs_for(int asked, std::size_t trials) {
  const int jobs = asked > 0 ? asked : tbb::this_task_arena::max_concurrency();
  return static_cast<int>(std::min(static_cast<std::size_t>(jobs), trials));
}

void sweep(const Experiment& experiment, std::span<const std::size_t> indices,
           const std::filesystem::path& folder, const SweepParams& params) {
  GrowingTable table(folder);
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr first_error;
  std::mutex mutex;
  const std::function<bool()> stop = [&] { return failed || (params.stop && params.stop()); };

  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < indices.size() && !stop(); i = next++) {
        const Trial trial = trial_at(experiment, indices[i]);
        std::optional<Row> row = run_trial(experiment, trial, folder / folder_name(trial), stop);
        if (!row) return;
        row->set("folder", folder_name(trial));
        const std::scoped_lock lock(mutex);
        table.add(*row);
        if (params.saved) params.saved(*row);
      }
    } catch (...) {
      if (!failed.exchange(true)) first_error = std::current_exception();
    }
  };
  // Threads of their own: a trial that waited in TBB's pool could take up another halfway through.
  std::vector<std::jthread> workers(jobs_for(params.jobs, indices.size()));
  for (std::jthread& worker : workers) worker = std::jthread(work);
  workers.clear();
  if (first_error) std::rethrow_exception(first_error);
}

}  // namespace umwelt
