#include "view/pen.h"

namespace snake {

Pen::Pen(Picture& picture, const Layout& layout, bool isBlocky)
    : picture_(&picture),
      originPx_(layout.originPx()),
      cellPx_(static_cast<float>(layout.cellPx)),
      isBlocky_(isBlocky) {}

Pen Pen::shiftedBy(Vec offset) const {
  Pen shifted = *this;
  shifted.originPx_ = toPixels(offset);
  return shifted;
}

Pen Pen::washedInto(Colour ground, float amount) const {
  Pen pale = *this;
  pale.ground_ = ground;
  pale.wash_ = amount;
  return pale;
}

Colour Pen::washed(Colour colour) const {
  if (wash_ == 0) return colour;
  return mix(colour, {ground_.red, ground_.green, ground_.blue, colour.alpha}, wash_);
}

Vec Pen::toWholePixels(Vec point) const {
  const Vec exact = toPixels(point);
  return {std::floor(exact.x + 0.5F), std::floor(exact.y + 0.5F)};
}

void Pen::addBox(const Box& pixels, const Box& texels, Colour colour, bool isTextured) const {
  const auto [from, to] = pixels;
  if (to.x <= from.x || to.y <= from.y) return;
  colour = washed(colour);
  picture_->add({{{from, colour, texels.topLeft},
                  {{to.x, from.y}, colour, {texels.bottomRight.x, texels.topLeft.y}},
                  {to, colour, texels.bottomRight},
                  {{from.x, to.y}, colour, {texels.topLeft.x, texels.bottomRight.y}}}},
                isTextured);
}

void Pen::fill(const Box& box, Colour colour) const {
  addBox({toWholePixels(box.topLeft), toWholePixels(box.bottomRight)}, {}, colour, false);
}

void Pen::outline(const Box& box, float thickness, Colour colour) const {
  const auto [from, to] = box;
  fill({from, {to.x, from.y + thickness}}, colour);
  fill({{from.x, to.y - thickness}, to}, colour);
  fill({{from.x, from.y + thickness}, {from.x + thickness, to.y - thickness}}, colour);
  fill({{to.x - thickness, from.y + thickness}, {to.x, to.y - thickness}}, colour);
}

void Pen::stamp(Shape shape, Vec centre, Vec axis, float width, Colour colour) const {
  const auto [from, to, overhang] = spriteFor(shape, width * cellPx_);
  const Vec middle = toPixels(centre);
  const Vec across = axis.unit().toTheRight() * (-width * cellPx_ * overhang);
  const Vec down = axis * (cellPx_ * overhang);
  colour = washed(colour);
  picture_->add({{{middle - across - down, colour, from},
                  {middle + across - down, colour, {to.x, from.y}},
                  {middle + across + down, colour, to},
                  {middle - across + down, colour, {from.x, to.y}}}},
                true);
}

void Pen::stamp(Shape shape, Vec centre, Vec axis, Colour colour) const {
  stamp(shape, centre, axis, axis.length(), colour);
}

void Pen::disc(Vec centre, float radius, Colour colour) const {
  oval(centre, {0, radius}, radius, colour);
}

void Pen::oval(Vec centre, Vec axis, float width, Colour colour) const {
  if (isBlocky_) {
    fill(Box::around(centre, std::min(width, axis.length())), colour);
  } else {
    stamp(Shape::disc, centre, axis, width, colour);
  }
}

void Pen::ring(Vec centre, float radius, Colour colour) const {
  if (isBlocky_) {
    outline(Box::around(centre, radius), std::max(pixel(), radius / 5), colour);
  } else {
    stamp(Shape::ring, centre, {0, radius}, colour);
  }
}

void Pen::block(Vec centre, float radius, Colour colour) const {
  if (isBlocky_) {
    fill(Box::around(centre, radius), colour);
  } else {
    stamp(Shape::block, centre, {0, radius}, colour);
  }
}

void Pen::glow(Vec centre, float radius, Colour colour) const {
  if (!isBlocky_) stamp(Shape::glow, centre, {0, radius}, colour);
}

void Pen::bar(const Tip& from, const Tip& to) const {
  const Vec side = (to.centre - from.centre).unit().toTheRight() * -1;
  if (isBlocky_ && side.x * side.y == 0) {
    fill(Box::between(from.centre + side * from.radius, to.centre - side * from.radius),
         from.colour);
    return;
  }
  band(Shape::bar, {from.centre, side * from.radius, from.colour},
       {to.centre, side * to.radius, to.colour});
}

void Pen::band(Shape shape, const Section& from, const Section& to) const {
  const auto [start, end, overhang] =
      spriteFor(shape, std::max(from.across.length(), to.across.length()) * cellPx_);
  const auto corner = [&, reach = overhang](const Section& section, float sign) {
    return toPixels(section.centre + section.across * (sign * reach));
  };
  const Colour first = washed(from.colour);
  const Colour last = washed(to.colour);
  picture_->add({{{corner(from, -1), first, start},
                  {corner(from, 1), first, {end.x, start.y}},
                  {corner(to, 1), last, end},
                  {corner(to, -1), last, {start.x, end.y}}}},
                true);
}

void Pen::stroke(const Tip& from, const Tip& to) const {
  disc(from.centre, from.radius, from.colour);
  bar(from, to);
  disc(to.centre, to.radius, to.colour);
}

void Pen::line(Vec from, Vec to, float radius, Colour colour) const {
  stroke({from, radius, colour}, {to, radius, colour});
}

void Pen::fillAroundHole(Vec centre, float radius, const Box& limit, Colour colour) const {
  const Box whole = Box::around(centre, radius);
  const Box seen = whole.clippedTo(limit);
  const auto [from, to] = limit;
  if (seen.bottomRight.x <= seen.topLeft.x || seen.bottomRight.y <= seen.topLeft.y) {
    fill(limit, colour);
    return;
  }
  fill({from, {to.x, seen.topLeft.y}}, colour);
  fill({{from.x, seen.bottomRight.y}, to}, colour);
  fill({{from.x, seen.topLeft.y}, {seen.topLeft.x, seen.bottomRight.y}}, colour);
  fill({{seen.bottomRight.x, seen.topLeft.y}, {to.x, seen.bottomRight.y}}, colour);

  const Sprite sprite = spriteFor(Shape::hole, radius * cellPx_);
  const auto texelAt = [&](Vec point) {
    const Vec part = (point - whole.topLeft) * (0.5F / radius);
    return Vec{mix(sprite.topLeft.x, sprite.bottomRight.x, part.x),
               mix(sprite.topLeft.y, sprite.bottomRight.y, part.y)};
  };
  addBox({toWholePixels(seen.topLeft), toWholePixels(seen.bottomRight)},
         {texelAt(seen.topLeft), texelAt(seen.bottomRight)}, colour, true);
}

}  // namespace snake
