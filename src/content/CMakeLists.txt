snake_layer(content rules board)

# Built for speed: it reads every cell of the board whenever the Workshop's brush moves.
set_property(SOURCE sketch.cpp PROPERTY COMPILE_OPTIONS $<$<BOOL:${EMSCRIPTEN}>:-O2>)

# The Journey's files, in the order of their names, as the string literals that journey.cpp includes.
file(GLOB worlds CONFIGURE_DEPENDS journey/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${worlds})
foreach(world IN LISTS worlds)
  file(READ "${world}" text)
  string(APPEND literals "R\"text(${text})text\",\n")
endforeach()
file(CONFIGURE OUTPUT generated/content/world_texts.inc CONTENT "@literals@" @ONLY)
target_include_directories(snake_content PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
