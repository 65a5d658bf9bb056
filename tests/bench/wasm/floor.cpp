// The least that an SDL frame can cost: it only clears the canvas, at the size that it finds.
#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>

int main() {
  static SDL_Renderer* renderer = nullptr;
  emscripten_set_main_loop(
      [] {
        SDL_SetRenderDrawColor(renderer, 0, static_cast<Uint8>(SDL_GetTicks()), 0, 255);
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
      },
      0, false);
  int width = 0;
  int height = 0;
  emscripten_get_canvas_element_size("#canvas", &width, &height);
  SDL_VideoInit(nullptr);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  renderer = SDL_CreateRenderer(SDL_CreateWindow(nullptr, 0, 0, width, height, 0), -1, 0);
  emscripten_set_main_loop_timing(EM_TIMING_RAF, 1);
}
