plumb_module(atlas USES nav world LIBRARIES stb::stb tinygltf::tinygltf WebP::webp)
