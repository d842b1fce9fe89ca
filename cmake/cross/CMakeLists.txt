# The libraries for a cross-build: static, from the Debian source packages that tools/cross.sh has
# unpacked in AIRGLYPH_SOURCES.
enable_language(C)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # Lets variables set the libraries' options.
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
set(CMAKE_CXX_EXTENSIONS ON)
set(BUILD_SHARED_LIBS OFF)
set(BUILD_TESTING OFF)
add_compile_options(-w)

# Headers alone suit any system, but the rest of the host's /usr/include must stay out of sight.
set(headers "${CMAKE_CURRENT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
foreach(folder boost CLI doctest eigen3/Eigen glm nlohmann toml++ vk_video vulkan
               stb/stb_image.h stb/stb_image_write.h)
    cmake_path(GET folder FILENAME name)
    file(CREATE_LINK "/usr/include/${folder}" "${headers}/${name}" SYMBOLIC)
endforeach()
add_library(portable_headers INTERFACE)
target_include_directories(portable_headers INTERFACE "${headers}")
foreach(name boost cli11 doctest eigen glm nlohmann toml vulkan)
    airglyph_library(${name} portable_headers)
endforeach()

# Builds lib::NAME from a few files of PACKAGE.
function(compile name package)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "INCLUDE" "SOURCES")
    list(TRANSFORM arg_SOURCES PREPEND "${AIRGLYPH_SOURCES}/${package}/")
    add_library(built_${name} STATIC ${arg_SOURCES})
    target_include_directories(built_${name} PUBLIC "${AIRGLYPH_SOURCES}/${package}/${arg_INCLUDE}")
    target_link_libraries(built_${name} PRIVATE portable_headers)
    airglyph_library(${name} built_${name})
endfunction()

# Builds lib::NAME as PACKAGE's own CMake files do.
function(delegate name package target)
    add_subdirectory("${AIRGLYPH_SOURCES}/${package}" ${package} SYSTEM)
    airglyph_library(${name} ${target})
endfunction()

# Lets another library's find_package(PACKAGE) find lib::NAME.
function(offer name package)
    add_library(${package}::${package} ALIAS lib::${name})
    set(stem "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config")
    file(TOUCH "${stem}.cmake")
    file(WRITE "${stem}Version.cmake" "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()

compile(csv libcsv SOURCES libcsv.c)
compile(fmt fmtlib INCLUDE include SOURCES src/format.cc)
compile(gltf tinygltf SOURCES tiny_gltf.cc)  # With stb's two image libraries.
airglyph_library(stb built_gltf portable_headers)
compile(pugixml pugixml INCLUDE src SOURCES src/pugixml.cpp)
compile(simdjson simdjson INCLUDE include SOURCES src/simdjson.cpp)
target_include_directories(built_simdjson PRIVATE "${AIRGLYPH_SOURCES}/simdjson/src")

foreach(part CONTRIB EXAMPLES TESTS)
    set(HWY_ENABLE_${part} OFF CACHE INTERNAL "")
endforeach()
delegate(highway highway hwy)

compile(zlib zlib SOURCES adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
offer(zlib ZLIB)
foreach(option BUILD_DOC BUILD_EXAMPLES BUILD_OSSFUZZ BUILD_REGRESS BUILD_TOOLS ENABLE_BZIP2
               ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL
               ENABLE_WINDOWS_CRYPTO ENABLE_ZSTD LIBZIP_DO_INSTALL)
    set(${option} OFF)
endforeach()
delegate(zip libzip zip)

if(NOT AIRGLYPH_VR)
    return()
endif()

compile(imgui imgui SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)

foreach(option GLFW_BUILD_DOCS GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_INSTALL BUILD_API_LAYERS
               BUILD_CONFORMANCE_TESTS BUILD_TESTS)
    set(${option} OFF)
endforeach()
delegate(glfw glfw3 glfw)

compile(jsoncpp libjsoncpp INCLUDE include
    SOURCES src/lib_json/json_reader.cpp src/lib_json/json_value.cpp src/lib_json/json_writer.cpp)
offer(jsoncpp JsonCpp)
set(JSONCPP_FOUND TRUE)
set(PYTHON_EXECUTABLE /usr/bin/python3)  # The one that has Debian's Jinja.
delegate(openxr openxr-sdk-source openxr_loader)
