# shellcheck shell=bash
# Source this from the project's folder, after tools/packages.sh.

# build_with address|thread TARGET...: builds in build/KIND. Clang, since only it has libFuzzer.
# shellcheck disable=SC2154  # the lists of tools/packages.sh
build_with() {
    install_packages "${build_packages[@]}" "${test_packages[@]}" "${sanitizer_packages[@]}"
    cmake -S . -B "build/$1" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_BUILD_TYPE=None -DAIRGLYPH_TESTS=ON -DAIRGLYPH_SANITIZE="$1"
    ninja -C "build/$1" "${@:2}"
}
