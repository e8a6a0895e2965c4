cmake_minimum_required(VERSION 3.18)
project(wellfall VERSION 3.0.0 LANGUAGES C DESCRIPTION "Turn and drop blocks into a 3D well")

option(WELLFALL_TESTS "Build the tests (needs cmocka)" OFF)
option(WELLFALL_SERVER "Build wellfall-server too (the tests always do)" OFF)
option(WELLFALL_WERROR "Treat warnings in src/ as errors" OFF)
option(WELLFALL_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(WELLFALL_FUZZ "Build for libFuzzer (needs clang and the tests)" OFF)
set(WELLFALL_SOURCES "" CACHE PATH "Link the libraries in, from their source in this folder")
set(WELLFALL_SITE "" CACHE PATH "Package the server with this site, in place of the game")

if(EMSCRIPTEN)
    set(WELLFALL_SYSTEM web)
    set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG") # -O3 is a much larger download
elseif(WIN32)
    set(WELLFALL_SYSTEM windows)
else()
    set(WELLFALL_SYSTEM linux)
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # a library compiles without waiting for those that it uses

if(WELLFALL_SANITIZE)
    set(CMAKE_C_FLAGS_RELEASE -O2) # -O3 is slower to compile, and -O1 much slower to run
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -UNDEBUG)
    add_link_options(-fsanitize=address,undefined)
endif()
if(WELLFALL_FUZZ)
    add_compile_options(-g -fsanitize=fuzzer-no-link)
endif()

if(WELLFALL_TESTS)
    set(WELLFALL_SERVER ON)
endif()

include(src/module.cmake)
add_subdirectory(third_party)

add_subdirectory(src)
if(WELLFALL_SITE)
    include(packaging/server/package.cmake)
else()
    include(packaging/${WELLFALL_SYSTEM}/package.cmake)
endif()

if(WELLFALL_TESTS)
    enable_testing()
    add_subdirectory(src/tools tools)
    add_subdirectory(tests)
endif()
