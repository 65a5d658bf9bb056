#include "platform/screen.h"

#include <cstddef>
#include <utility>

#include "view/atlas.h"

namespace snake {
namespace {

// SDL's WebGL renderer takes this order as it is, and converts a Colour's own order slowly.
constexpr auto textureFormat = SDL_PIXELFORMAT_BGRA32;

void swapRedAndBlue(std::vector<Colour>& pixels) {
  for (Colour& pixel : pixels) std::swap(pixel.red, pixel.blue);
}

}  // namespace

static_assert(sizeof(Vertex) == sizeof(SDL_Vertex) &&
              offsetof(Vertex, colour) == offsetof(SDL_Vertex, color) &&
              offsetof(Vertex, texel) == offsetof(SDL_Vertex, tex_coord));

Screen::Screen() {
  SDL_VideoInit(nullptr);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  // With no title, SDL leaves the page's own alone.
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, 0);
  renderer_ = SDL_CreateRenderer(window_, -1, 0);
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_, &info);
  isSoftware_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);

  Atlas atlas = paintAtlas();
  swapRedAndBlue(atlas.pixels);
  atlas_ = SDL_CreateTexture(renderer_, textureFormat, SDL_TEXTUREACCESS_STATIC, atlas.width,
                             atlas.height);
  SDL_UpdateTexture(atlas_, nullptr, atlas.pixels.data(),
                    atlas.width * static_cast<int>(sizeof(Colour)));
  SDL_SetTextureBlendMode(atlas_, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(atlas_, isSoftware_ ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
}

Screen::~Screen() {
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
  SDL_VideoQuit();
}

void Screen::resize(int width, int height) { SDL_SetWindowSize(window_, width, height); }

void Screen::show(const Picture& picture) {
  render(picture);
  SDL_RenderPresent(renderer_);
}

std::vector<Colour> Screen::pixelsOf(const Picture& picture, int sidePx) {
  std::vector<Colour> pixels;
  SDL_Texture* target =
      SDL_CreateTexture(renderer_, textureFormat, SDL_TEXTUREACCESS_TARGET, sidePx, sidePx);
  if (target == nullptr) return pixels;
  if (SDL_SetRenderTarget(renderer_, target) == 0) {
    render(picture);
    const auto side = static_cast<std::size_t>(sidePx);
    pixels.resize(side * side);
    if (SDL_RenderReadPixels(renderer_, nullptr, textureFormat, pixels.data(),
                             static_cast<int>(side * sizeof(Colour))) != 0) {
      pixels.clear();
    }
    SDL_SetRenderTarget(renderer_, nullptr);
  }
  SDL_DestroyTexture(target);
  swapRedAndBlue(pixels);
  return pixels;
}

void Screen::render(const Picture& picture) {
  for (auto corner = static_cast<int>(indices_.size() / 6 * 4);
       indices_.size() < 6 * picture.quads.size(); corner += 4) {
    indices_.insert(indices_.end(),
                    {corner, corner + 1, corner + 2, corner, corner + 2, corner + 3});
  }

  const Colour background = picture.background;
  SDL_SetRenderDrawColor(renderer_, background.red, background.green, background.blue,
                         background.alpha);
  SDL_RenderClear(renderer_);
  // Texturing the plain quads too would save calls, but costs a weak GPU more than it saves.
  const Quad* quads = picture.quads.data();
  for (const auto [isTextured, count] : picture.batches) {
    SDL_RenderGeometry(renderer_, isTextured ? atlas_ : nullptr,
                       reinterpret_cast<const SDL_Vertex*>(quads), 4 * count, indices_.data(),
                       6 * count);
    quads += count;
  }
}

}  // namespace snake
