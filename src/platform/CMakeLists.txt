# The wasm module, its loader and their TypeScript types.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE snake_view embind)
target_compile_options(engine PRIVATE --use-port=sdl2)
target_link_options(
  engine PRIVATE --use-port=sdl2 --no-entry --emit-tsd=engine.d.ts -Oz
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc
  -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sINCOMING_MODULE_JS_API=canvas,instantiateWasm)

# The first definition wins, which is how sdl_unused.cpp and sdl_narrowed.cpp replace SDL's.
target_link_options(engine PRIVATE -Wl,--allow-multiple-definition)
set_property(SOURCE sdl_narrowed.cpp PROPERTY COMPILE_OPTIONS -O2)

# The loader does without what SDL's renderer never asks of WebGL.
target_link_options(
  engine PRIVATE --closure=1 -sTEXTDECODER=2 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)

# In xz it is a fifth smaller than a host's gzip would make it.
add_custom_command(
  TARGET engine POST_BUILD
  COMMAND "${CMAKE_COMMAND}" -DFILE=engine.wasm -P "${PROJECT_SOURCE_DIR}/tools/lib/xz.cmake"
  WORKING_DIRECTORY "$<TARGET_FILE_DIR:engine>"
  VERBATIM)
