snake_layer(view app players formats replay content rules board)

# A frame's time goes on drawing its quads, not on making them, so the art is built for size.
target_compile_options(snake_view PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Oz>)
set_property(SOURCE atlas.cpp PROPERTY COMPILE_OPTIONS $<$<BOOL:${EMSCRIPTEN}>:-O2>)
