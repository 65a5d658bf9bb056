// Parts of SDL of which the game needs one case in many. The linker takes these instead.
#include <GLES2/gl2.h>
#include <SDL.h>

#include <array>
#include <cstdlib>
#include <span>
#include <string_view>

namespace {

SDL_EventFilter rendererWatch = nullptr;
void* renderer = nullptr;

struct GlFunction {
  const char* name;
  void* address;
};

#define GL(name) \
  GlFunction { #name, reinterpret_cast<void*>(name) }
// clang-format off
const std::array glFunctions{
    GL(glActiveTexture), GL(glAttachShader), GL(glBindAttribLocation), GL(glBindBuffer),
    GL(glBindFramebuffer), GL(glBindTexture), GL(glBlendEquationSeparate), GL(glBlendFuncSeparate),
    GL(glBufferData), GL(glBufferSubData), GL(glCheckFramebufferStatus), GL(glClear),
    GL(glClearColor), GL(glCompileShader), GL(glCreateProgram), GL(glCreateShader),
    GL(glDeleteBuffers), GL(glDeleteFramebuffers), GL(glDeleteProgram), GL(glDeleteShader),
    GL(glDeleteTextures), GL(glDisable), GL(glDisableVertexAttribArray), GL(glDrawArrays),
    GL(glEnable), GL(glEnableVertexAttribArray), GL(glFramebufferTexture2D), GL(glGenBuffers),
    GL(glGenFramebuffers), GL(glGenTextures), GL(glGetError), GL(glGetIntegerv),
    GL(glGetProgramiv), GL(glGetShaderInfoLog), GL(glGetShaderiv), GL(glGetUniformLocation),
    GL(glLinkProgram), GL(glPixelStorei), GL(glReadPixels), GL(glShaderSource), GL(glTexImage2D),
    GL(glTexParameteri), GL(glTexSubImage2D), GL(glUniform1i), GL(glUniformMatrix4fv),
    GL(glUseProgram), GL(glVertexAttribPointer), GL(glViewport)};
// clang-format on
#undef GL

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage): SDL fixes the signatures
extern "C" {

// The only event is a change of size, and only the renderer listens.
void SDL_AddEventWatch(SDL_EventFilter filter, void* userdata) {
  rendererWatch = filter;
  renderer = userdata;
}

void SDL_DelEventWatch(SDL_EventFilter /*filter*/, void* /*userdata*/) { renderer = nullptr; }

int SDL_SendWindowEvent(SDL_Window* window, Uint8 kind, int /*width*/, int /*height*/) {
  if (kind != SDL_WINDOWEVENT_SIZE_CHANGED || renderer == nullptr) return 0;
  SDL_Event event{.type = SDL_WINDOWEVENT};
  event.window.windowID = SDL_GetWindowID(window);
  event.window.event = kind;
  return rendererWatch(renderer, &event);
}

// Emscripten's answer brings all of OpenGL with it. SDL also asks for a few that it never calls.
void* eglGetProcAddress(const char* name) {
  for (const GlFunction& function : glFunctions) {
    if (std::string_view(name) == function.name) return function.address;
  }
  return reinterpret_cast<void*>(std::abort);
}

// Every surface here has a byte for each channel, and everything is drawn by plain blending.
int SDL_BlendFillRects(SDL_Surface* surface, const SDL_Rect* boxes, int count,
                       SDL_BlendMode /*mode*/, Uint8 red, Uint8 green, Uint8 blue, Uint8 alpha) {
  const Uint32 solid = SDL_MapRGB(surface->format, red, green, blue);
  if (alpha == SDL_ALPHA_OPAQUE) return SDL_FillRects(surface, boxes, count, solid);
  // With a byte's gap between them, two channels are mixed at once.
  const auto mixed = [alpha](Uint32 under, Uint32 over) {
    constexpr Uint32 pair = 0x00ff00ff;
    const Uint32 sum = (over & pair) * alpha + (under & pair) * (255U - alpha);
    return (sum + pair) >> 8 & pair;
  };
  for (SDL_Rect box : std::span(boxes, static_cast<std::size_t>(count))) {
    if (SDL_IntersectRect(&box, &surface->clip_rect, &box) == SDL_FALSE) continue;
    for (int y = box.y; y < box.y + box.h; ++y) {
      Uint32* first = static_cast<Uint32*>(surface->pixels) + y * (surface->pitch / 4) + box.x;
      for (Uint32& pixel : std::span(first, static_cast<std::size_t>(box.w)))
        pixel = mixed(pixel, solid) | mixed(pixel >> 8, solid >> 8) << 8;
    }
  }
  return 0;
}
}
// NOLINTEND(misc-use-internal-linkage)
