#include <algorithm>
#include <functional>
#include <random>
#include <tuple>

#include <gmock/gmock.h>

#include "formats/samples.h"
#include "plumb/formats/adt.h"
#include "plumb/formats/server_map.h"
#include "plumb/formats/tables.h"
#include "plumb/formats/wdt.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using Parser = std::function<void(ByteSpan)>;
using RealDamage = RealFiles;

/// Every cut must be refused. A changed byte may go unnoticed, but nothing but `Error` may be thrown.
void expect_damage_is_handled(const Bytes& whole, const Parser& parse) {
    ASSERT_EQ(error_of([&] { parse(whole); }), "no error");
    std::mt19937 random(1);
    for (std::size_t trial = 0; trial < 160; ++trial) {
        const std::size_t length = trial < 60 ? std::min(trial, whole.size() - 1) : random() % whole.size();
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
                                 std::ignore = parse_adt_terrain(bytes, "sample", Tile(42, 29));
                             });
}

}  // namespace
}  // namespace plumb::test
