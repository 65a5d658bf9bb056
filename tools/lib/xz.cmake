# Usage: cmake -DFILE=PATH -P xz.cmake
# Writes PATH.xz. CMake has the library built in, so this needs no other tool.
file(ARCHIVE_CREATE OUTPUT "${FILE}.xz" PATHS "${FILE}" FORMAT raw COMPRESSION XZ)
