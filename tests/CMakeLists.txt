add_library(snake_test_support INTERFACE)
target_include_directories(snake_test_support INTERFACE unit)
target_link_libraries(snake_test_support INTERFACE snake_view)

add_subdirectory(bench EXCLUDE_FROM_ALL)
if(NOT EMSCRIPTEN AND BUILD_TESTING)
  add_subdirectory(unit)
  add_subdirectory(fuzz)
endif()
