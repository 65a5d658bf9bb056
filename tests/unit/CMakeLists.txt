find_package(doctest 2.4 QUIET)
if(NOT doctest_FOUND)
  include(FetchContent)
  FetchContent_Declare(doctest GIT_REPOSITORY https://github.com/doctest/doctest.git
                       GIT_TAG v2.4.12 GIT_SHALLOW ON SYSTEM)
  FetchContent_MakeAvailable(doctest)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(unit_tests ${sources})
target_include_directories(unit_tests PRIVATE .)
target_link_libraries(unit_tests PRIVATE snake_core $<TARGET_NAME_IF_EXISTS:snake_view> $<TARGET_NAME_IF_EXISTS:snake_autopilot> doctest::doctest)
add_test(NAME unit COMMAND unit_tests)
