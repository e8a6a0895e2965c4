# The toolchain file of scripts/check-mingw.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)

# cglm is used as headers alone, so this machine's will do, but not the rest of /usr/include.
execute_process(COMMAND pkg-config --variable=includedir cglm
                OUTPUT_VARIABLE headers OUTPUT_STRIP_TRAILING_WHITESPACE)
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/borrowed")
file(CREATE_LINK "${headers}/cglm" "${CMAKE_BINARY_DIR}/borrowed/cglm" SYMBOLIC)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES "${CMAKE_BINARY_DIR}/borrowed")
