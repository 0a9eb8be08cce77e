/// Writes, under the current folder, seeds of what the demo world lacks: it is one client, and has no
/// server's files, no older formats and no packets.

#include <exception>
#include <iostream>
#include <string>

#include "formats/model_samples.h"
#include "nav/mmtile_sample.h"
#include "plumb/net/messages.h"

namespace plumb::test {
namespace {

void seed(const std::string& target, ByteSpan bytes) {
    static int count = 0;
    write_file(target + "/sample-" + std::to_string(++count), as_text(bytes));
}

void seed_server_files() {
    for (const std::string_view version : {"VMAP_4.7", "VMAP_4.8", "VMAP_5.0", "VMAP_7.0"}) {
        seed("vmaps", sample_vmtile(version));
        seed("vmaps", sample_vmtree(version, true));
        seed("vmaps", sample_vmtree(version, false, sample_spawn()));
        seed("vmaps", sample_vmo(version));
    }
    for (const std::string_view signature : {"", "VMAP_4.8"}) seed("vmaps", sample_object_list(signature));
    const auto numbered = [](std::uint32_t version) {
        return std::string(as_text(ByteWriter().u32(version).u32(12340).bytes()));
    };
    const Bytes byte_heights(129 * 129 + 128 * 128);
    for (const std::string& version : {std::string("z1.3"), std::string("z1.4"), numbered(9), numbered(10)}) {
        seed("server_map", sample_server_map(version, 4, byte_heights));
        seed("server_map", sample_wet_server_map(version, 0x0001'0801));
    }
}

void seed_mmtiles() {
    MmtilePlan plan = sample_mmtile();
    for (const MmtileFormat& format :
         {mangos_mmtile, cmangos_mmtile, older_trinitycore_mmtile, azerothcore_mmtile, vmangos_mmtile}) {
        plan.format = format;
        seed("mmtile", write_mmtile(plan));
    }
    seed("mmtile", write_mmtile({.tile = plan.tile, .floors = {{.columns = 2, .rows = 1}}, .link_size = 12}));
}

void seed_client_files() {
    seed("wdt", sample_dungeon_wdt());
    seed("wmo", sample_wmo_root());
    seed("wmo", sample_wmo_group());
    for (const std::uint32_t version : {256, 260, 264}) seed("m2", sample_m2(version));
}

template <class Message>
void seed_packets(std::initializer_list<Message> messages) {
    for (const Message& message : messages) {
        Bytes packet;
        net::encode(message, packet);
        seed("wire", packet);
    }
}

void seed_wire() {
    using namespace net;
    const ServerPosition position(1, 2, 3);
    const ServerYaw facing = ServerYaw::from_radians(1);
    seed_packets<ServerMessage>(
        {GameCommand{"lobby_chat", Bytes(3)}, MapChange{MapId{1}, "Kalimdor"},
         PlayerPosition{position, facing},
         EntityState{EntityId{7}, EntityKind::creature, position, facing, 1, 1, 2, "Wolf"},
         EntityGone{EntityId{7}}, Print{Print::Level::info, "text"}, CommandDone{1, true}});
    seed_packets<ClientMessage>({Hello{protocol_version, 1, "name", "\\race\\Orc"},
                                 Command{2, {"warp", "goldshire"}}, Move{1, 0, -1}});
}

}  // namespace
}  // namespace plumb::test

int main() try {
    plumb::test::seed_server_files();
    plumb::test::seed_mmtiles();
    plumb::test::seed_client_files();
    plumb::test::seed_wire();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
