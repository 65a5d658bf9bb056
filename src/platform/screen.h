// The canvas, through SDL: WebGL where there is any, and SDL's software renderer elsewhere.
#pragma once

#include <SDL.h>

#include <vector>

#include "view/picture.h"

namespace snake {

class Screen {
 public:
  Screen();
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  bool isOpen() const { return atlas_ != nullptr; }
  bool isSoftware() const { return isSoftware_; }
  void resize(int width, int height);
  void show(const Picture& picture);
  // A square picture's rows of RGBA from the top, made off the canvas. Empty if SDL cannot.
  std::vector<Colour> pixelsOf(const Picture& picture, int sidePx);

 private:
  void render(const Picture& picture);

  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* atlas_ = nullptr;
  bool isSoftware_ = false;
  std::vector<int> indices_;
};

}  // namespace snake
