find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_core NO_EXTRAS module.cpp sketches.cpp)
target_link_libraries(_core PRIVATE airglyph_formats)

# Without pip, which names its own folder, the package can be imported from this one.
if(NOT CMAKE_LIBRARY_OUTPUT_DIRECTORY)
    set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY airglyph)
    configure_file(airglyph/__init__.py airglyph/__init__.py COPYONLY)
endif()
