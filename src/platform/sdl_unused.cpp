// The linker takes these instead of SDL's own, which the game never reaches but SDL always links:
// video frames, palette images, run-length surfaces, lines, and blitters for other pixel formats.
// They would be a fifth of the download. Each says "unsupported" in the way that SDL expects.
#include <SDL.h>

// NOLINTBEGIN(readability-named-parameter, misc-use-internal-linkage): SDL fixes the signatures
extern "C" {

struct SDL_BlitInfo;
using Blitter = void (*)(SDL_BlitInfo*);

// With none of these on offer, SDL goes on to its table of 32-bit blitters.
Blitter SDL_CalculateBlit0(SDL_Surface*) { return nullptr; }
Blitter SDL_CalculateBlit1(SDL_Surface*) { return nullptr; }
Blitter SDL_CalculateBlitA(SDL_Surface*) { return nullptr; }
Blitter SDL_CalculateBlitN(SDL_Surface*) { return nullptr; }

int SDL_RLESurface(SDL_Surface*) { return -1; }
void SDL_UnRLESurface(SDL_Surface*, int) {}

int SDL_DrawLines(SDL_Surface*, const SDL_Point*, int, Uint32) { return -1; }
int SDL_BlendLines(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8, Uint8) {
  return -1;
}

SDL_YUV_CONVERSION_MODE SDL_GetYUVConversionModeForResolution(int, int) {
  return SDL_YUV_CONVERSION_BT601;
}
int SDL_CalculateYUVSize(Uint32, int, int, size_t*, int*) { return -1; }
int SDL_ConvertPixels_YUV_to_RGB(int, int, Uint32, const void*, int, Uint32, void*, int) {
  return -1;
}
int SDL_ConvertPixels_RGB_to_YUV(int, int, Uint32, const void*, int, Uint32, void*, int) {
  return -1;
}
int SDL_ConvertPixels_YUV_to_YUV(int, int, Uint32, const void*, int, Uint32, void*, int) {
  return -1;
}
}
// NOLINTEND(readability-named-parameter, misc-use-internal-linkage)
