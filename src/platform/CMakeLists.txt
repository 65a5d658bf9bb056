# The wasm module, its loader and their TypeScript types.
add_executable(engine bind_readouts.cpp bindings.cpp engine.cpp readouts.cpp screen.cpp script_values.cpp
                      sdl_unused.cpp)
target_link_libraries(engine PRIVATE snake_view embind)
target_compile_options(engine PRIVATE --use-port=sdl2 -Oz)
target_link_options(
  engine PRIVATE --use-port=sdl2 --no-entry --emit-tsd=engine.d.ts -Oz
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc
  -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sINCOMING_MODULE_JS_API=canvas,instantiateWasm)
