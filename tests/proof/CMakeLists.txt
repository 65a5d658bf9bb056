# These take minutes, so they are built and run only by `tools/test proof NAME`.
foreach(proof every_maze every_pattern every_position many_games taking_over tournament)
  add_executable(${proof} EXCLUDE_FROM_ALL ${proof}.cpp)
  target_link_libraries(${proof} PRIVATE snake_test_support)
endforeach()
