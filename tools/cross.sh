# shellcheck shell=bash
# What the cross-builds share. Source it from the project's folder, after tools/packages.sh.

sources=$PWD/build/sources
source_packages=(
    fmtlib glfw3 highway imgui libcsv libjsoncpp libzip openxr-sdk-source pugixml simdjson tinygltf
    zlib
)

# Unpacks the source packages from the mirrors that this system uses, without changing its apt.
fetch_sources() {
    [[ -d $sources ]] && return
    local work=$sources.partial package
    rm -rf "$work"
    mkdir -p "$work/apt/lists/partial" "$work/unpacked"
    # shellcheck disable=SC2016  # these are apt's placeholders
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' 'Identifier: Packages' |
        awk -v release="$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" \
            '$1 ~ /debian(-security)?\/$/ && $2 ~ "^" release "(-updates|-security)?$" {
                print "deb-src", $0, "main" }' |
        sort -u >"$work/apt/sources.list"
    local apt=(
        apt-get -qq -o "Dir::Etc::SourceList=$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt" -o "APT::Sandbox::User=$(id -un)"
    )
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" source --download-only --only-source "${source_packages[@]}")
    for package in "${source_packages[@]}"; do
        # apt has checked them against the archive's signature.
        dpkg-source -q --no-check --no-copy -x "$work/${package}_"*.dsc "$work/unpacked/$package"
    done
    mv "$work/unpacked" "$sources"
    rm -rf "$work"
}

# configure_for SYSTEM CMAKE_ARGUMENT...: sets build/SYSTEM up with cmake/cross/SYSTEM.cmake.
configure_for() {
    fetch_sources
    cmake -S . -B "build/$1" -G Ninja --log-level=ERROR -Wno-dev -Wno-deprecated \
        --toolchain "cmake/cross/$1.cmake" -DAIRGLYPH_SOURCES="$sources" -DAIRGLYPH_TESTS=ON "${@:2}"
}
