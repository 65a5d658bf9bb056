find_package(CLI11 2.7 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(snake ${sources})
target_link_libraries(snake PRIVATE snake_formats snake_players snake_solver CLI11::CLI11
                                    nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(snake PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")

# Unless iconv is part of the C library. FindIconv misses the one that conda-forge's clang brings.
include(CheckLinkerFlag)
check_linker_flag(CXX -liconv SNAKE_HAS_LIBICONV)
target_link_libraries(snake PRIVATE $<$<BOOL:${SNAKE_HAS_LIBICONV}>:iconv>)
