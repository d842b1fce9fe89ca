cmake_minimum_required(VERSION 3.16)
project(recognize C)

find_package(airglyph REQUIRED)

add_executable(recognize recognize.c)
target_link_libraries(recognize PRIVATE airglyph::airglyph)

add_executable(recognize_static recognize.c)
target_link_libraries(recognize_static PRIVATE airglyph::static)
