snake_layer(view app players formats replay content rules board)

# Painting the atlas delays the first picture, so it is built for speed.
set_property(SOURCE atlas.cpp PROPERTY COMPILE_OPTIONS $<$<BOOL:${EMSCRIPTEN}>:-O2>)
