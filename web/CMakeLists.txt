# Packs the shell, the page's code and the engine into dist/.
find_program(NODE node REQUIRED)
set(SNAKE_DIST "${PROJECT_SOURCE_DIR}/dist" CACHE PATH "Where the finished page goes")

# Emscripten wants Safari 16.4 as 160400.
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS oldest-browsers.json)
file(READ oldest-browsers.json oldest)
foreach(browser chrome firefox safari)
  string(JSON version GET "${oldest}" ${browser})
  string(REGEX REPLACE "\\.([0-9])$" "0\\100" version ${version})
  string(TOUPPER ${browser} name)
  target_link_options(engine PRIVATE -sMIN_${name}_VERSION=${version})
endforeach()

# Packing takes a moment, so it always runs: dist/ is then right whichever build wrote it last.
add_custom_target(
  page ALL
  COMMAND "${NODE}" "${PROJECT_SOURCE_DIR}/tools/lib/pack.js" "$<TARGET_FILE_DIR:engine>" "${SNAKE_DIST}"
  DEPENDS engine
  COMMENT "Packing ${SNAKE_DIST}/index.html"
  VERBATIM)

install(DIRECTORY "${SNAKE_DIST}/" DESTINATION .)
install(FILES "${PROJECT_SOURCE_DIR}/docs/licences.md" DESTINATION .)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "snake-${PROJECT_VERSION}")
include(CPack)
