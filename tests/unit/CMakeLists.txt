find_package(doctest 2.4 QUIET)
if(NOT doctest_FOUND)
  include(FetchContent)
  FetchContent_Declare(doctest GIT_REPOSITORY https://github.com/doctest/doctest.git
                       GIT_TAG v2.4.12 GIT_SHALLOW ON SYSTEM)
  FetchContent_MakeAvailable(doctest)
endif()

add_library(doctest_main OBJECT main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest snake_test_support)
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_property(SOURCE replay/recorded_runs_test.cpp content/journey_test.cpp
             PROPERTY COMPILE_DEFINITIONS UNIT_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_executable(unit_tests ${sources})
target_link_libraries(unit_tests PRIVATE doctest_main)
foreach(layer rules content replay formats players solver app view)
  add_test(NAME ${layer} COMMAND unit_tests "--source-file=*/unit/${layer}/*")
endforeach()

# Small enough to build with a second compiler on every run of the tests.
add_executable(recorded_runs_test EXCLUDE_FROM_ALL replay/recorded_runs_test.cpp)
target_link_libraries(recorded_runs_test PRIVATE doctest_main)
