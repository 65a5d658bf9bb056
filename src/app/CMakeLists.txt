snake_layer(app formats players solver replay content rules board)

# Nothing here runs often enough to be worth its bytes in the download.
target_compile_options(snake_app PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Oz>)
