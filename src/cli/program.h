// An outside program that answers one line with another.
#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <chrono>
#include <expected>
#include <string>
#include <string_view>
#include <utility>

namespace snake {

// It runs in a process group of its own. The whole group is killed when this is destroyed, and also
// when the tool ends in any other way, for a keeper in the group waits on a pipe from the tool.
class Program {
 public:
  // The command is for `sh -c`. Throws if the system cannot start a process.
  explicit Program(const std::string& command);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  // The answer has no line break. The error says what the program did instead, as "exited".
  std::expected<std::string, std::string> ask(std::string_view line,
                                              std::chrono::milliseconds patience);

 private:
  class Descriptor {
   public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
      std::swap(number_, other.number_);
      return *this;
    }
    ~Descriptor() {
      if (number_ >= 0) close(number_);
    }
    int number() const { return number_; }

   private:
    int number_;
  };

  struct Pipe {
    Descriptor readEnd;
    Descriptor writeEnd;
  };

  static Pipe newPipe();

  Descriptor lifeline_;
  Descriptor input_;
  Descriptor output_;
  pid_t keeper_ = 0;
  pid_t shell_ = 0;
};

}  // namespace snake
