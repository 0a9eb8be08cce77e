#include <algorithm>
#include <cstdint>
#include <functional>
#include <random>
#include <tuple>

#include <gmock/gmock.h>

#include "formats/model_samples.h"
#include "plumb/formats/adt.h"
#include "plumb/formats/m2.h"
#include "plumb/formats/server_map.h"
#include "plumb/formats/tables.h"
#include "plumb/formats/vmap.h"
#include "plumb/formats/wdt.h"
#include "plumb/formats/wmo.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using Parser = std::function<void(ByteSpan)>;
using RealDamage = RealFiles;

/// Every cut but `valid_cut` must be refused. A changed byte may go unnoticed, but only `Error` is thrown.
void expect_damage_is_handled(const Bytes& whole, const Parser& parse, std::size_t valid_cut = SIZE_MAX) {
    ASSERT_EQ(error_of([&] { parse(whole); }), "no error");
    std::mt19937 random(1);
    for (std::size_t trial = 0; trial < 160; ++trial) {
        const std::size_t length = trial < 60 ? std::min(trial, whole.size() - 1) : random() % whole.size();
        if (length == valid_cut) continue;
        const Bytes cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(length));
        EXPECT_THAT(error_of([&] { parse(cut); }), testing::StartsWith("sample: ")) << length << " bytes";
    }
    int refused = 0;
    for (int trial = 0; trial < 150; ++trial) {
        Bytes changed = whole;
        // Counts and offsets are near the start.
        const std::size_t reach = std::min(whole.size(), std::size_t{64} << (trial % 16));
        for (int i = 0; i < 8; ++i)
            changed[random() % reach] = static_cast<std::byte>(i % 2 == 0 ? 0xFF : random());
        refused += error_of([&] { parse(changed); }).starts_with("sample: ") ? 1 : 0;
    }
    EXPECT_GT(refused, 0);
}

void parse_sample_maps(ByteSpan bytes) { std::ignore = parse_maps(Dbc(bytes, "sample")); }
void parse_sample_wdt(ByteSpan bytes) { std::ignore = parse_wdt(bytes, "sample"); }
void parse_sample_server_map(ByteSpan bytes) { std::ignore = parse_server_map(bytes, "sample"); }
void parse_sample_m2(ByteSpan bytes) { std::ignore = parse_m2(bytes, "sample"); }
void parse_sample_group(ByteSpan bytes) { std::ignore = parse_wmo_group(bytes, "sample", {}, {}); }
void parse_sample_vmtree(ByteSpan bytes) { std::ignore = parse_vmtree(bytes, "sample"); }
void parse_sample_vmtile(ByteSpan bytes) { std::ignore = parse_vmtile(bytes, "sample"); }
void parse_sample_vmo(ByteSpan bytes) { std::ignore = parse_vmo(bytes, "sample", {}); }
void parse_sample_root(ByteSpan bytes) { std::ignore = parse_wmo_root(bytes, "sample"); }

TEST(Damage, GeneratedModelsOnlyEverThrowError) {
    expect_damage_is_handled(sample_m2(256), parse_sample_m2);
    // A root that ends with its header is a whole building without doodads.
    expect_damage_is_handled(sample_wmo_root(), parse_sample_root, 84);
    expect_damage_is_handled(sample_wmo_group(), parse_sample_group);
    expect_damage_is_handled(sample_vmtree("VMAP_4.8", false, sample_spawn()), parse_sample_vmtree);
    expect_damage_is_handled(sample_vmtile("VMAP_7.0"), parse_sample_vmtile);
    expect_damage_is_handled(sample_vmo("VMAP_4.7"), parse_sample_vmo);
}

TEST_F(RealDamage, ModelsAndLiquidsOnlyEverThrowError) {
    expect_damage_is_handled(real_bytes("models/trolltent_000.wmo"), parse_sample_group);
    expect_damage_is_handled(real_bytes("server-1.12/vmaps/043.vmtree"), parse_sample_vmtree);
    expect_damage_is_handled(real_bytes("server-1.12/vmaps/000_28_28.vmtile"), parse_sample_vmtile);
    expect_damage_is_handled(real_bytes("client-3.3.5/World/Maps/PVPZone01/PVPZone01_34_30.adt"),
                             [](ByteSpan bytes) { std::ignore = parse_adt_liquid(bytes, "sample", {}); });
}

TEST(Damage, GeneratedFilesOnlyEverThrowError) {
    expect_damage_is_handled(sample_dbc(125, {{{1, "Azeroth"}}}), parse_sample_maps);
    expect_damage_is_handled(sample_dungeon_wdt(), parse_sample_wdt);
    expect_damage_is_handled(sample_server_map("z1.4", 1), parse_sample_server_map);
}

TEST(Damage, AFileOfAnotherKindIsNamedAsSuch) {
    const Bytes table = sample_dbc(1, {});
    EXPECT_THAT(error_of([&] { parse_sample_wdt(table); }),
                testing::HasSubstr("not a WDT: it starts with 'WDBC'"));
    EXPECT_THAT(error_of([&] { parse_sample_server_map(table); }), testing::HasSubstr("not a server's .map"));
    EXPECT_THAT(error_of([] { parse_sample_maps(sample_dungeon_wdt()); }), testing::HasSubstr("not a DBC"));
}

TEST_F(RealDamage, TablesAndServerMapsOnlyEverThrowError) {
    expect_damage_is_handled(real_bytes("server-1.12/dbc/Map.dbc"), parse_sample_maps);
    expect_damage_is_handled(real_bytes("server-3.3.5/maps/0004832.map"), parse_sample_server_map);
    expect_damage_is_handled(real_bytes("server-1.12/maps/0004832.map"), parse_sample_server_map);
}

TEST_F(RealDamage, AnAdtOnlyEverThrowsError) {
    expect_damage_is_handled(real_bytes("client-3.3.5/World/Maps/Azeroth/Azeroth_42_29.adt"),
                             [](ByteSpan bytes) {
                                 std::ignore = parse_adt_placements(bytes, "sample");
                                 std::ignore = parse_adt_liquid(bytes, "sample", {});
                                 std::ignore = parse_adt_terrain(bytes, "sample", Tile(42, 29));
                             });
}

}  // namespace
}  // namespace plumb::test
