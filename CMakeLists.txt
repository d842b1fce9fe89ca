cmake_minimum_required(VERSION 3.25)
project(airglyph VERSION 0.1.0 LANGUAGES CXX)

option(AIRGLYPH_VR "Build the headset and desktop app; OFF needs no graphics packages" ON)
option(AIRGLYPH_PYTHON "Build the Python extension; pip does this" OFF)
option(AIRGLYPH_TESTS "Build the tests and benchmarks" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# All that differs between operating systems is in files whose names end in these.
if(WIN32)
    set(AIRGLYPH_PLATFORM windows)
    set(AIRGLYPH_OTHER_PLATFORM posix)
else()
    set(AIRGLYPH_PLATFORM posix)
    set(AIRGLYPH_OTHER_PLATFORM windows)
endif()

include(cmake/Embed.cmake)
include(cmake/Layers.cmake)
include(cmake/Libraries.cmake)

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# Without contraction, features come out the same on processors with and without fused multiply-add.
add_compile_options(-ffp-contract=off -fno-math-errno)
include(cmake/Sanitizers.cmake)

add_subdirectory(core)
if(AIRGLYPH_VR)
    add_subdirectory(vr_app)
endif()
add_subdirectory(cli)
add_subdirectory(packaging)
if(AIRGLYPH_PYTHON)
    add_subdirectory(python)
endif()
if(AIRGLYPH_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
