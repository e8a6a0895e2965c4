# Sourced after common.sh: what the builds for other systems need, and how they are made.
# shellcheck shell=bash disable=SC2154
# shellcheck source=scripts/sources.sh
source "$root/scripts/sources.sh"

need_for_windows() {
    need_for_building
    need_for_sources
    need gcc-mingw-w64-x86-64-win32 has_program x86_64-w64-mingw32-gcc
    need g++-mingw-w64-x86-64-win32 has_program x86_64-w64-mingw32-g++ # SDL's project asks for it
    need librsvg2-bin has_program rsvg-convert
    need icoutils has_program icotool
    need nsis has_program makensis
}

need_for_wine() {
    need wine has_program wine
    need wine64 has_program wine
    need libgl1 has_shared_library libGL.so.1
}

# Any arguments go to CMake.
# shellcheck disable=SC2120
build_for_windows() {
    get_sources glfw3 libsdl2 cjson zlib
    build "$root/build-windows" packages -DWELLFALL_SOURCES="$sources" \
        -DCMAKE_TOOLCHAIN_FILE="$root/packaging/windows/toolchain.cmake" "$@"
}

need_for_web() {
    need_for_building
    need_for_sources
    need emscripten has_program emcmake
    need librsvg2-bin has_program rsvg-convert
}

# shellcheck disable=SC2120
build_for_web() {
    get_sources cjson zlib
    # emcc starts Python for each file, and a version manager's python3 is slow to find the real one.
    local -x EMSDK_PYTHON=${EMSDK_PYTHON:-$(python_with sys)}
    NODE_PATH=/usr/share/nodejs build "$root/build-web" site -DWELLFALL_SOURCES="$sources" \
        -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" "$@"
}

need_for_browser_tests() {
    need_for_web
    need chromium has_program chromium
}

need_for_other_browsers() {
    need firefox-esr has_program firefox-esr
    need webkit2gtk-driver has_program WebKitWebDriver
}

need_for_windows_tests() {
    need_for_windows
    need_for_wine
}

# The linters read the ports' code too.
need_for_lint() {
    need_for_tests
    need_for_web
    need_for_windows
    need clang-format has_program clang-format
    need clang-tidy has_program clang-tidy
    need shellcheck has_program shellcheck
    need flake8 has_program flake8
    need mypy has_program mypy
    need npm has_program npm
    need libgles-dev test -f /usr/include/GLES3/gl3.h
    need glslang-tools has_program glslangValidator
}
