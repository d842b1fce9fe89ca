# shellcheck shell=bash
# shellcheck disable=SC2034  # the lists are used by the scripts that source this
# The Debian packages that airglyph needs, and how to get them.

build_packages=(
    g++ cmake ninja-build pkgconf glslang-tools fonts-roboto-unhinted
    libcli11-dev libeigen3-dev libfmt-dev libglm-dev libhwy-dev libsimdjson-dev nlohmann-json3-dev
    libboost-dev libcsv-dev libpugixml-dev libtinygltf-dev libtomlplusplus-dev libzip-dev
    libglfw3-dev libimgui-dev libopenxr-dev libstb-dev libvulkan-dev mesa-vulkan-drivers
)
test_packages=(
    doctest-dev librapidcheck-dev python3-pytest python3-numpy python3-pandas python3-scipy python3-pil
    vulkan-validationlayers xvfb xdotool x11-apps netpbm mmdebstrap chromium
    git make dpkg-dev file mono-mcs python3-dev python3-pip python3-setuptools python3-wheel
    python3-pybind11 python3-matplotlib time
)
windows_packages=(g++-mingw-w64-x86-64-posix dpkg-dev doctest-dev python3-jinja2)
arm64_packages=(g++-aarch64-linux-gnu dpkg-dev doctest-dev)
full_test_packages=(wine wine64 qemu-user)
sanitizer_packages=(clang-19 libclang-rt-19-dev libomp-19-dev llvm-19)
lint_packages=(clang-format-19 clang-tidy-22 flake8 mypy shellcheck)

# install_packages PACKAGE...: on Debian, installs those that are missing; elsewhere, lists them.
install_packages() {
    if ! grep -qsx 'ID=debian' /etc/os-release; then
        [[ -x build/airglyph ]] ||
            printf '%s\n' "This is not Debian, so install your system's equivalents of:" "  $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || {
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        }
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
