# `tools/test fuzz` builds and runs these. They need clang.
add_custom_target(fuzzers)
foreach(target run save address level link)
  add_executable(fuzz_${target} EXCLUDE_FROM_ALL fuzzer.cpp)
  target_compile_definitions(fuzz_${target} PRIVATE FUZZ_TARGET=${target})
  target_link_libraries(fuzz_${target} PRIVATE snake_test_support)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${target})
endforeach()

add_executable(fuzz_seeds EXCLUDE_FROM_ALL seeds.cpp)
target_compile_definitions(fuzz_seeds PRIVATE UNIT_TEST_FOLDER="${PROJECT_SOURCE_DIR}/tests/unit")
target_link_libraries(fuzz_seeds PRIVATE snake_test_support)
add_dependencies(fuzzers fuzz_seeds)
