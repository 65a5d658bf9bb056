#include "view/palette.h"

#include "view/atlas.h"

namespace snake {
namespace {

constexpr Palette light{
    .field = rgb(0xeef3d6),
    .checker = rgb(0x7fae22).faded(0.11F),
    .shadow = rgb(0xcbd8a6),
    .wall = rgb(0x35523f),
    .wallLight = rgb(0x587a60),
    .numerals = rgb(0xe3ecc4),
    .eye = rgb(0xffffff),
    .pupil = rgb(0x10261f),
    .alarm = rgb(0xe03e34),
    .leaf = rgb(0x4c9a2a),
    .prize = rgb(0xe39400),
    .fog = rgb(0x7f9489),
    .mark = rgb(0x22372b),
    .pairs = {rgb(0x2f6fe4), rgb(0xb53fc4), rgb(0xd97706), rgb(0x0e8fa3), rgb(0x5b4636)},
    .leastContrast = 3.2F};

constexpr Palette dark{
    .field = rgb(0x182722),
    .checker = rgb(0x7cc7ae).faded(0.05F),
    .shadow = rgb(0x0f1a16),
    .wall = rgb(0x5d8373),
    .wallLight = rgb(0x3a584b),
    .numerals = rgb(0xf2f8f0),
    .eye = rgb(0xffffff),
    .pupil = rgb(0x0c1a15),
    .alarm = rgb(0xff6355),
    .leaf = rgb(0x8fd957),
    .prize = rgb(0xffc93c),
    .fog = rgb(0x070c0a),
    .mark = rgb(0xf2f8f0),
    .pairs = {rgb(0x6aa5ff), rgb(0xe98bf5), rgb(0xffb24d), rgb(0x55d9ec), rgb(0xe8e2d0)},
    .leastContrast = 3.7F};

constexpr Palette contrast{
    .field = rgb(0x000000),
    .checker = rgb(0xffffff).faded(0.09F),
    .shadow = rgb(0x000000),
    .wall = rgb(0xffffff),
    .wallLight = rgb(0xbdbdbd),
    .numerals = rgb(0x000000),
    .eye = rgb(0xffffff),
    .pupil = rgb(0x000000),
    .alarm = rgb(0xff6b6b),
    .leaf = rgb(0x5dff5d),
    .prize = rgb(0x4de8ff),
    .fog = rgb(0x3d3d3d),
    .mark = rgb(0xffffff),
    .pairs = {rgb(0x4de8ff), rgb(0xff8cff), rgb(0xffffff), rgb(0x5dff5d), rgb(0xffb347)},
    .leastContrast = 7.3F,
    .cutsOutMarks = true};

constexpr Colour glass = rgb(0xb3c692);
constexpr Colour ink = rgb(0x222d1a);
constexpr Palette lcd{.field = glass,
                      .checker = ink.faded(0.065F),
                      .shadow = glass,
                      .wall = ink,
                      .wallLight = glass,
                      .numerals = glass,
                      .eye = glass,
                      .pupil = ink,
                      .alarm = ink,
                      .leaf = ink,
                      .prize = ink,
                      .fog = rgb(0x6c7d55),
                      .mark = ink,
                      .pairs = {ink, ink, ink, ink, ink},
                      .cutsOutMarks = true,
                      .isOneInk = true};

// Within a few hundredths of sRGB's curve.
float luminanceOf(Colour colour) {
  const auto linear = [](int channel) {
    const float level = ratio(channel, 255);
    return level * level * (0.75F + 0.25F * level);
  };
  return 0.2126F * linear(colour.red) + 0.7152F * linear(colour.green) +
         0.0722F * linear(colour.blue);
}

}  // namespace

Colour Palette::legible(Colour colour, bool isRimmed) const {
  if (isOneInk) return mark;
  const float ground = luminanceOf(field) + 0.05F;
  const bool isGroundLight = ground > 0.5F;
  if (isGroundLight && isRimmed) return colour;
  const auto standsOut = [&] {
    const float own = luminanceOf(colour) + 0.05F;
    return (isGroundLight ? ground / own : own / ground) >= leastContrast;
  };
  while (!standsOut()) colour = mix(colour, isGroundLight ? rimOf(colour) : eye, 0.06F);
  return colour;
}

const Palette& paletteOf(Theme theme) {
  switch (theme) {
    case Theme::dark: return dark;
    case Theme::contrast: return contrast;
    case Theme::lcd: return lcd;
    default: return light;
  }
}

}  // namespace snake
