#include "view/palette.h"

namespace snake {
namespace {

constexpr Palette light{
    .field = rgb(0xeef3d6),
    .checker = rgb(0xe3ecc4),
    .shadow = rgb(0xc5d3a0),
    .wall = rgb(0x35523f),
    .wallLight = rgb(0x587a60),
    .numerals = rgb(0xe3ecc4),
    .head = rgb(0x0b8068),
    .tail = rgb(0x2f9e6a),
    .spots = rgb(0xc9f28f),
    .eye = rgb(0xffffff),
    .pupil = rgb(0x10261f),
    .food = rgb(0xe03e34),
    .leaf = rgb(0x4c9a2a),
    .prize = rgb(0xe39400),
    .ghost = rgb(0x6b54d3),
    .fog = rgb(0x7f9489),
    .mark = rgb(0x22372b),
    .pairs = {rgb(0x2f6fe4), rgb(0xb53fc4), rgb(0xd97706), rgb(0x0e8fa3), rgb(0x5b4636)}};

constexpr Palette dark{
    .field = rgb(0x182722),
    .checker = rgb(0x1d2f29),
    .shadow = rgb(0x0f1a16),
    .wall = rgb(0x5d8373),
    .wallLight = rgb(0x3a584b),
    .numerals = rgb(0xf2f8f0),
    .head = rgb(0x5fe3a6),
    .tail = rgb(0x22a58c),
    .spots = rgb(0x0c6b55),
    .eye = rgb(0xffffff),
    .pupil = rgb(0x0c1a15),
    .food = rgb(0xff6355),
    .leaf = rgb(0x8fd957),
    .prize = rgb(0xffc93c),
    .ghost = rgb(0xb9a8ff),
    .fog = rgb(0x070c0a),
    .mark = rgb(0xf2f8f0),
    .pairs = {rgb(0x6aa5ff), rgb(0xe98bf5), rgb(0xffb24d), rgb(0x55d9ec), rgb(0xe8e2d0)}};

constexpr Palette contrast{
    .field = rgb(0x000000),
    .checker = rgb(0x161616),
    .shadow = rgb(0x000000),
    .wall = rgb(0xffffff),
    .wallLight = rgb(0xbdbdbd),
    .numerals = rgb(0x000000),
    .head = rgb(0xffe600),
    .tail = rgb(0xffe600),
    .spots = rgb(0x000000),
    .eye = rgb(0xffffff),
    .pupil = rgb(0x000000),
    .food = rgb(0xff6b6b),
    .leaf = rgb(0x5dff5d),
    .prize = rgb(0x4de8ff),
    .ghost = rgb(0xe3c9ff),
    .fog = rgb(0x3d3d3d),
    .mark = rgb(0xffffff),
    .pairs = {rgb(0x4de8ff), rgb(0xff8cff), rgb(0xffffff), rgb(0x5dff5d), rgb(0xffb347)}};

constexpr Colour glass = rgb(0xb3c692);
constexpr Colour ink = rgb(0x222d1a);
constexpr Palette lcd{.field = glass,
                      .checker = rgb(0xaabd89),
                      .shadow = glass,
                      .wall = ink,
                      .wallLight = glass,
                      .numerals = glass,
                      .head = ink,
                      .tail = ink,
                      .spots = glass,
                      .eye = glass,
                      .pupil = ink,
                      .food = ink,
                      .leaf = ink,
                      .prize = ink,
                      .ghost = ink,
                      .fog = rgb(0x6c7d55),
                      .mark = ink,
                      .pairs = {ink, ink, ink, ink, ink}};

}  // namespace

const Palette& paletteOf(Theme theme) {
  switch (theme) {
    case Theme::dark: return dark;
    case Theme::contrast: return contrast;
    case Theme::lcd: return lcd;
    default: return light;
  }
}

}  // namespace snake
