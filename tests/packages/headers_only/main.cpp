#include <cstdio>

#include <plumb/coords/coords.h>
#include <plumb/hex/hex.h>

int main() {  // NOLINT(bugprone-exception-escape): all that can throw runs while compiling.
    constexpr auto orc = to_godot(to_canonical(plumb::ServerPosition(-618.518, -4251.67, 38.718)));
    constexpr int steps = distance(plumb::hex::Axial(0, 0), plumb::hex::Axial(1, 2));
    std::printf("%.2f %.2f %.2f %d\n", orc.x(), orc.y(), orc.z(), steps);
}
