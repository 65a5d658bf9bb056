snake_layer(view app players formats replay content rules board)

# Built for speed: the atlas delays the first picture, and the others see every cell of a snake.
set_property(SOURCE atlas.cpp body_art.cpp pen.cpp
             PROPERTY COMPILE_OPTIONS $<$<BOOL:${EMSCRIPTEN}>:-O2>)
