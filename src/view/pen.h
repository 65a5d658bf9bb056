// Draws simple shapes into a picture. Every position and size is in cells.
#pragma once

#include "view/atlas.h"
#include "view/layout.h"
#include "view/picture.h"

namespace snake {

// One end of a stroke.
struct Tip {
  Vec centre;
  float radius;
  Colour colour;
};

// A cut across a band.
struct Section {
  Vec centre;
  Vec across;  // from the centre to the left side
  Colour colour;
};

class Pen {
 public:
  // A blocky pen draws round things square, on whole pixels.
  Pen(Picture& picture, const Layout& layout, bool isBlocky);

  bool isBlocky() const { return isBlocky_; }
  float pixel() const { return 1 / cellPx_; }
  Pen shiftedBy(Vec offset) const;
  // As if seen through the ground's colour. Unlike fading, it leaves overlaps no darker.
  Pen washedInto(Colour ground, float amount) const;

  void fill(const Box& box, Colour colour) const;
  void outline(const Box& box, float thickness, Colour colour) const;
  void disc(Vec centre, float radius, Colour colour) const;
  void ring(Vec centre, float radius, Colour colour) const;
  void block(Vec centre, float radius, Colour colour) const;
  void glow(Vec centre, float radius, Colour colour) const;
  // The axis gives the direction and radius of one diameter; width is the radius of the other.
  void oval(Vec centre, Vec axis, float width, Colour colour) const;
  // Any shape, even from a blocky pen; the axis reaches to its bottom. It cannot be mirrored,
  // because SDL's software renderer draws some mirrored quads the wrong way round.
  void stamp(Shape shape, Vec centre, Vec axis, float width, Colour colour) const;
  void stamp(Shape shape, Vec centre, Vec axis, Colour colour) const;
  // The shape is one of the bars.
  void band(Shape shape, const Section& from, const Section& to) const;
  // With square ends.
  void bar(const Tip& from, const Tip& to) const;
  // With round ends.
  void stroke(const Tip& from, const Tip& to) const;
  void line(Vec from, Vec to, float radius, Colour colour) const;
  // Covers the limit, except for a round opening with a soft edge.
  void fillAroundHole(Vec centre, float radius, const Box& limit, Colour colour) const;

 private:
  Vec toPixels(Vec point) const { return originPx_ + point * cellPx_; }
  Vec toWholePixels(Vec point) const;
  Colour washed(Colour colour) const;
  void addBox(const Box& pixels, const Box& texels, Colour colour, bool isTextured) const;

  Picture* picture_;
  Vec originPx_;
  float cellPx_;
  bool isBlocky_;
  Colour ground_;
  float wash_ = 0;
};

}  // namespace snake
