snake_layer(app replay autopilot core)

# Nothing here runs often enough to be worth its bytes in the download.
target_compile_options(snake_app PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Oz>)
