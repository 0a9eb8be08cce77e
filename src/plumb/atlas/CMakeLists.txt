find_library(STB_LIBRARY stb REQUIRED)
find_library(TINYGLTF_LIBRARY tinygltf REQUIRED)
plumb_module(atlas USES world LIBRARIES ${STB_LIBRARY} ${TINYGLTF_LIBRARY})
