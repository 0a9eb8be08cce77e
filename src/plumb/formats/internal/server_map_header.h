#pragma once

#include <array>
#include <string_view>

#include "plumb/base/byte_reader.h"
#include "plumb/formats/liquid.h"

namespace plumb {

/// What differs between the versions of a `.map`.
struct ServerMapVersion {
    std::string_view stored;  ///< The four bytes after the signature.
    bool has_build;
    bool has_explore_bits;
    bool has_liquid_id;  ///< In the liquid's header, whose flags and bits are then a byte each.
    std::array<LiquidKind, 4> liquid_bits;  ///< What bits 1, 2, 4 and 8 mean.
};

/// A `.map` cut into its parts. One that the file lacks is empty.
struct ServerMapParts {
    ServerMapVersion version;
    ByteReader areas;
    ByteReader heights;
    ByteReader liquids;
    ByteReader holes;
};

[[nodiscard]] ServerMapParts split_server_map(ByteReader file);

/// Reads the four letters that start a part, which must be `tag`.
void expect_part_tag(ByteReader& part, std::string_view tag);

}  // namespace plumb
