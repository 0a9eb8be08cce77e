plumb_module(atlas USES world LIBRARIES stb::stb tinygltf::tinygltf)
