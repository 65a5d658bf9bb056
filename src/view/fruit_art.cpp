#include "view/fruit_art.h"

#include <initializer_list>

#include "view/pixel_fruit_art.h"

namespace snake {
namespace {

// Positions are from the fruit's middle, in cells at its full size.
class StillLife {
 public:
  StillLife(const Scene& scene, Vec centre, float size)
      : scene_(scene), flesh_(scene.harvest.flesh), centre_(centre), size_(size) {}

  void draw() const {
    if (scene_.hasDetail) put(Shape::disc, {0, 0.4F}, {0, 0.09F}, 0.33F, scene_.palette.shadow);
    switch (scene_.harvest.fruit) {
      case Fruit::apple: apple(); break;
      case Fruit::cherry: cherry(); break;
      case Fruit::orange: orange(); break;
      case Fruit::grapes: grapes(); break;
      case Fruit::melon: melon(); break;
      case Fruit::peach: peach(); break;
      case Fruit::pineapple: pineapple(); break;
    }
  }

 private:
  static constexpr Colour greenery = rgb(0x4db537);
  static constexpr Colour wood = rgb(0x96643a);
  static constexpr Colour white = rgb(0xffffff);

  struct Lobe {
    Vec at;
    Vec axis;
    float width;
  };

  void put(Shape shape, Vec at, Vec axis, float width, Colour colour) const {
    scene_.pen.stamp(shape, centre_ + at * size_, axis * size_, width * size_, colour);
  }

  void detail(Shape shape, Vec at, Vec axis, float width, Colour colour) const {
    if (scene_.hasDetail) put(shape, at, axis, width, colour);
  }

  // The lobes share one rim.
  void body(Shape shape, std::initializer_list<Lobe> lobes, Colour colour) const {
    constexpr float rim = 0.05F;
    for (const auto& [at, axis, width] : lobes) {
      put(shape, at, axis + axis.unit() * rim, width + rim,
          scene_.hasRims ? rimOf(colour) : colour);
    }
    for (const auto& [at, axis, width] : lobes) put(shape, at, axis, width, colour);
  }

  void ball(Vec at, float radius) const {
    body(Shape::disc, {{at, {0, radius}, radius}}, flesh_);
    shine(at - Vec{0.42F, 0.4F} * radius, radius * 0.3F);
  }

  void shine(Vec at, float length) const {
    detail(Shape::disc, at, Vec{-0.55F, 0.83F} * length, 0.6F * length, white.faded(0.7F));
  }

  void leaf(Vec from, Vec to) const {
    const Vec axis = (to - from) * 0.5F;
    body(Shape::leaf, {{from + axis, axis, axis.length()}}, greenery);
  }

  void stalk(Vec from, Vec to, Colour colour = wood) const {
    scene_.pen.line(centre_ + from * size_, centre_ + to * size_, 0.032F * size_, colour);
  }

  void apple() const {
    stalk({0, -0.2F}, {-0.05F, -0.43F});
    body(Shape::disc,
         {{{-0.11F, 0.08F}, {0.06F, 0.32F}, 0.25F}, {{0.11F, 0.08F}, {-0.06F, 0.32F}, 0.25F}},
         flesh_);
    leaf({0.05F, -0.31F}, {0.31F, -0.43F});
    shine({-0.2F, -0.04F}, 0.1F);
  }

  void cherry() const {
    const Colour stem = rgb(0x4f8f2a);
    stalk({-0.2F, 0.05F}, {0.04F, -0.38F}, stem);
    stalk({0.2F, 0.1F}, {0.04F, -0.38F}, stem);
    leaf({0.09F, -0.39F}, {0.38F, -0.32F});
    ball({-0.22F, 0.15F}, 0.2F);
    ball({0.19F, 0.22F}, 0.21F);
  }

  void orange() const {
    ball({0, 0.05F}, 0.35F);
    for (const Vec dimple : {Vec{0.2F, 0.12F}, Vec{0.11F, 0.24F}, Vec{0.08F, 0.11F}})
      detail(Shape::disc, dimple, {0, 0.025F}, 0.025F, rimOf(flesh_).faded(0.55F));
    leaf({0.02F, -0.28F}, {0.29F, -0.4F});
  }

  void grapes() const {
    stalk({0, -0.2F}, {-0.06F, -0.45F});
    leaf({0.04F, -0.34F}, {0.3F, -0.43F});
    for (const Vec at : {Vec{0, 0.31F}, Vec{-0.24F, -0.13F}, Vec{0.24F, -0.13F}, Vec{0, -0.15F},
                         Vec{-0.13F, 0.09F}, Vec{0.13F, 0.09F}}) {
      ball(at, 0.125F);
    }
  }

  void melon() const {
    const Vec down = Vec{0, 1}.turnedBy(-0.05F);
    const Vec cut{-0.03F, -0.15F};
    const auto layer = [&](float radius, float drop, Colour colour) {
      put(Shape::dome, cut + down * drop, down * (radius * 1.12F), radius, colour);
    };
    if (scene_.hasRims) layer(0.52F, -0.055F, rimOf(greenery));
    layer(0.46F, 0, greenery);
    layer(0.385F, 0, rgb(0xf3ffd6));
    layer(0.345F, 0, flesh_);
    for (const float turns : {-0.16F, 0.F, 0.16F}) {
      const Vec outwards = down.turnedBy(turns);
      detail(Shape::disc, cut + outwards * 0.22F, outwards * 0.05F, 0.03F, rgb(0x3a1f1a));
    }
  }

  void peach() const {
    body(Shape::disc,
         {{{-0.09F, 0.04F}, {0.08F, 0.31F}, 0.28F},
          {{0.09F, 0.04F}, {-0.08F, 0.31F}, 0.28F},
          {{0, 0.24F}, {0, 0.18F}, 0.13F}},
         flesh_);
    detail(Shape::disc, {0.09F, 0.04F}, {-0.08F, 0.31F}, 0.28F, mix(flesh_, rgb(0xff3b55), 0.45F));
    detail(Shape::disc, {-0.1F, 0.05F}, {0.04F, 0.3F}, 0.23F, flesh_);
    shine({-0.2F, -0.06F}, 0.09F);
    leaf({-0.02F, -0.28F}, {-0.27F, -0.4F});
    leaf({0.02F, -0.28F}, {0.27F, -0.4F});
  }

  void pineapple() const {
    for (const Vec tip : {Vec{-0.24F, -0.38F}, Vec{0.24F, -0.38F}, Vec{0, -0.47F}})
      leaf({0, -0.13F}, tip);
    body(Shape::disc, {{{0, 0.15F}, {0, 0.29F}, 0.26F}}, flesh_);
    for (const Vec scale : {Vec{0, -2}, {-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}, {0, 2}}) {
      detail(Shape::chevron, {0.14F * scale.x, 0.15F + 0.085F * scale.y}, {0, 0.06F}, 0.07F,
             rimOf(flesh_).faded(0.7F));
    }
  }

  const Scene& scene_;
  Colour flesh_;
  Vec centre_;
  float size_;
};

}  // namespace

void drawFruit(const Scene& scene, Vec centre, float size) {
  if (scene.pen.isBlocky()) {
    drawPixelFruit(scene, centre, size);
  } else {
    StillLife(scene, centre, size).draw();
  }
}

}  // namespace snake
