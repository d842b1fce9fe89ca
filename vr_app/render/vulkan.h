#pragma once

#define VULKAN_HPP_NO_CONSTRUCTORS  // Allows designated initialisers.
#include <vulkan/vulkan_raii.hpp>
