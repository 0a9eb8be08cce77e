// What the position types cost: each conversion against the same arithmetic on bare doubles.

#include <cstddef>
#include <random>
#include <string_view>
#include <vector>

#include "coords/oracle.h"
#include "plumb/coords/coords.h"
#include "support/compare.h"

namespace plumb {
namespace {

constexpr std::size_t count = 512;  // Fits the first-level cache, so that memory hides no overhead.
constexpr double target = 1.1;

template <class Input, class Convert>
bench::Work convert_all(const std::vector<Input>& inputs, Convert convert) {
    return [&inputs, convert, outputs = std::vector(count, convert(inputs[0]))]() mutable {
        const Input* const from = inputs.data();
        auto* const to = outputs.data();
        for (std::size_t i = 0; i < count; ++i) to[i] = convert(from[i]);
        return to;
    };
}

void compare_conversions() {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> yards(-17000, 17000);
    std::vector<oracle::Triple> bare;
    std::vector<ServerPosition> typed;
    for (std::size_t i = 0; i < count; ++i) {
        bare.push_back({yards(random), yards(random), yards(random)});
        typed.emplace_back(bare.back().x, bare.back().y, bare.back().z);
    }

    const auto compare = [&](std::string_view what, auto ours, auto baseline) {
        bench::compare(what, convert_all(typed, ours),
                       {{"bare doubles", convert_all(bare, baseline), target}}, count);
    };
    compare(
        "server to Godot", [](const ServerPosition& p) { return to_godot(to_canonical(p)); },
        [](const oracle::Triple& p) { return oracle::godot(p); });
    compare(
        "server to Unreal", [](const ServerPosition& p) { return to_unreal(to_canonical(p)); },
        [](const oracle::Triple& p) { return oracle::unreal(p); });
}

}  // namespace
}  // namespace plumb

int main() { plumb::compare_conversions(); }
