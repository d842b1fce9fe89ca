include(${AIRGLYPH_PLATFORM}.cmake)
