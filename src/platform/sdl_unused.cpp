// The linker takes these instead of SDL's own, which the game never needs but SDL always links.
// They would be a quarter of the download. Each does nothing, or says "unsupported" in the way that
// SDL expects.
#include <SDL.h>

// SDL fixes the names and the signatures.
// NOLINTBEGIN(readability-named-parameter,misc-use-internal-linkage,readability-identifier-naming)
extern "C" {

// Input, which the page reads. Left alone, SDL would swallow Tab, F5, typing and mouse releases.
int SDL_InitSubSystem(Uint32) { return 0; }
void SDL_QuitSubSystem(Uint32) {}
Uint8 SDL_EventState(Uint32, int) { return SDL_DISABLE; }
void Emscripten_RegisterEventHandlers(void*) {}
void Emscripten_UnregisterEventHandlers(void*) {}
int SDL_KeyboardInit() { return 0; }
void SDL_KeyboardQuit() {}
void SDL_SetKeyboardFocus(SDL_Window*) {}
SDL_Window* SDL_GetKeyboardFocus() { return nullptr; }
void SDL_StartTextInput() {}
int SDL_MousePreInit() { return 0; }
void SDL_MousePostInit() {}
void SDL_MouseQuit() {}
void SDL_SetMouseFocus(SDL_Window*) {}
SDL_Window* SDL_GetMouseFocus() { return nullptr; }
int SDL_UpdateMouseCapture(SDL_bool) { return 0; }
void SDL_WarpMouseInWindow(SDL_Window*, int, int) {}
void SDL_UpdateWindowGrab(SDL_Window*) {}
void Emscripten_InitMouse() {}
void Emscripten_FiniMouse() {}
int SDL_TouchInit() { return 0; }
void SDL_TouchQuit() {}

// A window's life on a desktop.
void SDL_ShowWindow(SDL_Window*) {}
void SDL_HideWindow(SDL_Window*) {}
int SDL_SetWindowFullscreen(SDL_Window*, Uint32) { return -1; }
int SDL_GetWindowDisplayIndex(SDL_Window*) { return 0; }
int emscripten_request_fullscreen_strategy(const char*, bool, const void*) { return -1; }
int emscripten_exit_fullscreen() { return -1; }
SDL_bool SDL_AddDisplayMode(void*, const SDL_DisplayMode*) { return SDL_TRUE; }
void SDL_qsort(void*, size_t, size_t, int (*)(const void*, const void*)) {}
Uint32 SDL_GetTicks() { return 0; }
void SDL_Delay(Uint32) {}

// Hints, logs and the text of errors.
SDL_bool SDL_SetHint(const char*, const char*) { return SDL_FALSE; }
const char* SDL_GetHint(const char*) { return nullptr; }
SDL_bool SDL_GetHintBoolean(const char*, SDL_bool default_value) { return default_value; }
char* SDL_getenv(const char*) { return nullptr; }
int SDL_SetError(const char*, ...) { return -1; }
int SDL_Error(SDL_errorcode) { return -1; }
const char* SDL_GetError() { return ""; }
void SDL_ClearError() {}
void SDL_Log(const char*, ...) {}
void SDL_LogInfo(int, const char*, ...) {}
void SDL_LogWarn(int, const char*, ...) {}
int SDL_snprintf(char*, size_t, const char*, ...) { return 0; }
SDL_AssertState SDL_ReportAssertion(SDL_AssertData*, const char*, const char*, int) {
  return SDL_ASSERTION_IGNORE;
}
int SDL_sscanf(const char*, const char*, ...) { return 0; }
SDL_bool SDL_GL_ExtensionSupported(const char*) { return SDL_FALSE; }
SDL_bool SDL_EGL_HasExtension(void*, int, const char*) { return SDL_FALSE; }

// Blitters for particular pixel formats. With none on offer, SDL uses its one for any format.
using Blitter = void (*)(void*);
Blitter SDL_CalculateBlit0(SDL_Surface*) { return nullptr; }
Blitter SDL_CalculateBlit1(SDL_Surface*) { return nullptr; }
Blitter SDL_CalculateBlitA(SDL_Surface*) { return nullptr; }
Blitter SDL_CalculateBlitN(SDL_Surface*) { return nullptr; }
struct BlitterEntry {
  Uint32 from, to;
  int flags, cpu;
  Blitter blit;
};
extern const BlitterEntry SDL_GeneratedBlitFuncTable{};

// Run-length surfaces, smooth stretching, points and lines.
int SDL_RLESurface(SDL_Surface*) { return -1; }
void SDL_UnRLESurface(SDL_Surface*, int) {}
int SDL_SoftStretchLinear(SDL_Surface*, const SDL_Rect*, SDL_Surface*, const SDL_Rect*) {
  return -1;
}
int SDL_DrawPoints(SDL_Surface*, const SDL_Point*, int, Uint32) { return -1; }
int SDL_DrawLines(SDL_Surface*, const SDL_Point*, int, Uint32) { return -1; }
int SDL_BlendPoints(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8,
                    Uint8) {
  return -1;
}
int SDL_BlendLines(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8, Uint8) {
  return -1;
}

// Video frames.
void* SDL_SW_CreateYUVTexture(Uint32, int, int) { return nullptr; }
void SDL_SW_DestroyYUVTexture(void*) {}
int SDL_SW_UpdateYUVTexture(void*, const SDL_Rect*, const void*, int) { return -1; }
int SDL_SW_LockYUVTexture(void*, const SDL_Rect*, void**, int*) { return -1; }
int SDL_SW_CopyYUVToRGB(void*, const SDL_Rect*, Uint32, int, int, void*, int) { return -1; }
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
// NOLINTEND(readability-named-parameter,misc-use-internal-linkage,readability-identifier-naming)
