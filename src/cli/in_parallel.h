// Spreading numbered jobs over threads, with output that does not depend on how many there are.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <future>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace snake {

// Calls work(job, thread) for each job from 0, and report(job, result) for one job at a time, in
// order. If either throws, no more jobs start, and the exception reaches the caller.
template <class Work, class Report>
void inParallel(std::uint32_t jobs, std::uint32_t threads, Work work, Report report) {
  std::atomic<std::uint64_t> nextToStart = 0;
  std::mutex reporting;
  std::uint32_t nextToReport = 0;
  std::map<std::uint32_t, decltype(work(jobs, threads))> finished;

  const auto finish = [&](std::uint32_t job, std::uint32_t thread) {
    auto result = work(job, thread);
    const std::scoped_lock lock(reporting);
    finished.emplace(job, std::move(result));
    for (; const auto ready = finished.extract(nextToReport); ++nextToReport)
      report(nextToReport, ready.mapped());
  };
  const auto takeJobs = [&](std::uint32_t thread) {
    try {
      for (auto job = nextToStart++; job < jobs; job = nextToStart++)
        finish(static_cast<std::uint32_t>(job), thread);
    } catch (...) {
      nextToStart = jobs;
      throw;
    }
  };

  // A worker that the system refuses a thread is deferred, and runs here when it is waited for.
  std::vector<std::future<void>> workers(std::min(threads, jobs));
  for (std::uint32_t thread = 0; auto& worker : workers)
    worker = std::async(std::launch::async | std::launch::deferred, takeJobs, thread++);
  for (auto& worker : workers) worker.get();
}

}  // namespace snake
