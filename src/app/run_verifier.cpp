#include "app/run_verifier.h"

#include <utility>

namespace snake {

RunVerifier::Ticket RunVerifier::submit(Run run, Then then) {
  queue_.remove_if([](const std::weak_ptr<Job>& job) { return job.expired(); });
  auto job = std::make_shared<Job>(Job{Replay(std::move(run)), std::move(then)});
  queue_.push_back(job);
  return job;
}

RunVerifier::Ticket RunVerifier::next() const {
  for (const std::weak_ptr<Job>& waiting : queue_) {
    if (Ticket job = waiting.lock(); job && job->replay) return job;
  }
  return nullptr;
}

std::optional<int> RunVerifier::percentDone() const {
  const Ticket job = next();
  if (!job || !job->replay) return std::nullopt;
  return static_cast<int>(100. * job->replay->game().steps() / (job->replay->run().steps + 1));
}

void RunVerifier::work() {
  constexpr int stepsPerSlice = 8192;
  const Ticket job = next();
  const Replay::Check check = job->replay.value().check(stepsPerSlice);
  if (check == Replay::Check::unfinished) return;
  std::optional<Replay> replay = std::exchange(job->replay, std::nullopt);
  if (check == Replay::Check::illegal) replay.reset();
  std::exchange(job->then, nullptr)(std::move(replay));
}

}  // namespace snake
