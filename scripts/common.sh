# Sourced by the scripts in this folder: finds what is missing, installs it and builds.
# All that it prints goes to standard error, and it reads no input, so both are left to the game.
# shellcheck shell=bash

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
missing=()

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# need PACKAGE COMMAND...: the Debian package is missing if the command fails.
need() {
    "${@:2}" >/dev/null 2>&1 </dev/null || missing+=("$1")
}

has_program() {
    command -v "$1"
}

has_shared_library() {
    [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p) == *"$1"* ]]
}

has_font() {
    [[ $(find -L /usr/share/fonts /usr/local/share/fonts -name "$1.?tf" -o -name "${1%-*}.ttc") ]]
}

# Prints the folder of stb's headers.
stb_folder() {
    "${CC:-cc}" -M -include stb/stb_ds.h -xc /dev/null | grep -oP '\S+(?=/stb_ds\.h)'
}

# Prints a Python that has that module.
python_with() {
    local program="import $1, sys; print(sys.executable)"
    python3 -c "$program" 2>/dev/null || /usr/bin/python3 -c "$program"
}

# On any system that the game is built for.
need_for_building() {
    need gcc has_program "${CC:-cc}"
    need libc6-dev "${CC:-cc}" -E -include stdio.h -
    need ninja-build has_program ninja
    need cmake has_program cmake
    need libcglm-dev "${CC:-cc}" -E -include cglm/version.h -
    need libstb-dev stb_folder
    need fonts-inter has_font Inter-Medium
}

need_for_game() {
    need_for_building
    need pkg-config has_program pkg-config
    need libglfw3-dev pkg-config --exists 'glfw3 >= 3.3'
    need libpulse-dev pkg-config --exists libpulse-simple
    need libasound2-dev pkg-config --exists alsa
    need libcjson-dev pkg-config --exists libcjson
    need libminizip-dev pkg-config --exists minizip
    need zlib1g-dev pkg-config --exists zlib
    need libfontconfig-dev pkg-config --exists fontconfig
    need libdbus-1-dev pkg-config --exists dbus-1
    need libxcb-screensaver0-dev pkg-config --exists xcb-screensaver
    need libwebsockets-dev pkg-config --exists 'libwebsockets >= 4.1'
    need libcap-dev pkg-config --exists libcap
    need libgl1 has_shared_library libGL.so.1
}

need_for_server() {
    need_for_game
    need libsodium-dev pkg-config --exists libsodium
    need libsqlite3-dev pkg-config --exists sqlite3
    need libpq-dev pkg-config --exists libpq
    need libqrcodegen-dev pkg-config --exists qrcodegen
}

has_postgres() {
    has_program pg_ctl || compgen -G '/usr/lib/postgresql/*/bin/pg_ctl'
}

need_for_tests() {
    need_for_server
    need postgresql has_postgres
    PATH=$PATH:/usr/sbin need haproxy has_program haproxy
    need openssl has_program openssl
    need libcmocka-dev pkg-config --exists cmocka
    need libebur128-dev pkg-config --exists libebur128
    need python3 has_program python3
    need python3-pil python_with PIL
    need python3-jeepney python_with jeepney
    need dbus-daemon has_program dbus-daemon
    need xvfb has_program Xvfb
    need libglx-mesa0 has_shared_library libGLX_mesa.so.0
    need xdotool has_program xdotool
    need x11-apps has_program xwd
    need x11-utils has_program xprop
    need x11-xkb-utils has_program setxkbmap
    need openbox has_program openbox
    need fonts-dejavu-core has_font DejaVuSans
    # Installing it would remove a desktop's PipeWire. The tests that need it skip there.
    has_program pipewire-pulse >/dev/null || need pulseaudio has_program pulseaudio
}

has_libfuzzer() {
    [[ $(find "$(clang -print-resource-dir)/" -name 'libclang_rt.fuzzer*') ]]
}

need_for_fuzzing() {
    need_for_tests
    need clang has_program clang
    need libclang-rt-dev has_libfuzzer
}

install_missing() {
    ((${#missing[@]})) || return 0
    has_program apt-get >/dev/null ||
        die "install these first (the names are Debian's): ${missing[*]}"

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 -qq -y)
    if ((EUID != 0)); then
        has_program sudo >/dev/null ||
            die "there is no sudo, so ask root for: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing what is missing, with apt-get: ${missing[*]}" >&2
    # One unreachable source fails the update, and need not stop the install.
    "${apt[@]}" update >&2 </dev/null || true
    "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2 </dev/null ||
        die "could not install: ${missing[*]}"
    missing=()
}

# build FOLDER "TARGET..." [CMAKE_OPTION...]: a folder that exists keeps its own generator.
build() {
    local targets
    read -ra targets <<<"$2"
    CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$1" --log-level=WARNING "${@:3}" >&2 </dev/null
    cmake --build "$1" --parallel "$(nproc)" --target "${targets[@]}" >&2 </dev/null
}
