#include <concepts>
#include <cstdint>
#include <string>
#include <type_traits>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "plumb/coords/coords.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb {
namespace {

template <class A, class B>
constexpr bool mixes =
    std::is_constructible_v<A, B> || std::is_assignable_v<A&, B> || requires(A a, B b) { a == b; };

template <class A, class... All>
constexpr bool mixes_with_itself_alone = (int{mixes<A, All>} + ...) == 1;

template <class... All>
constexpr bool kept_apart = (mixes_with_itself_alone<All, All...> && ...);

static_assert(
    kept_apart<CanonicalPosition, ServerPosition, PlacementPosition, PlacementV2Position, VmapPosition,
               GodotPosition, UnityPosition, UnrealPosition, TileLocalPosition, CanonicalPoint, ZonePercent,
               Tile, Chunk, Cell, CanonicalYaw, ServerYaw, GodotYaw, MapId, AreaId, double>);
static_assert(!kept_apart<float, double>, "the check can fail");
static_assert(!std::convertible_to<std::uint32_t, MapId>);

/// Compiles a program that passes `argument` to a renderer.
test::Finished compile_draw(const std::string& argument) {
    const test::TempFolder folder;
    const auto source = folder.write("draw.cpp", R"(
        #include "plumb/coords/convert.h"
        using namespace plumb;
        void draw(GodotPosition);
        void spawn(ServerPosition row) { draw()" + argument +
                                                     "); }");
    return test::run({PLUMB_COMPILER, "-std=c++20", "-fsyntax-only", "-I", test::source_path("src"), source});
}

TEST(TypeSafety, AConvertedPositionCompiles) {
    const test::Finished compiler = compile_draw("to_godot(to_canonical(row))");
    EXPECT_EQ(compiler.status, 0) << compiler.err;
}

TEST(TypeSafety, PassingOneSpaceAsAnotherDoesNotCompile) {
    for (const char* argument :
         {"row", "to_godot(row)", "to_placement(to_canonical(row))", "{1.0, 2.0, 3.0}"}) {
        const test::Finished compiler = compile_draw(argument);
        EXPECT_EQ(compiler.status, 1) << argument;
        EXPECT_THAT(compiler.err, testing::HasSubstr("Position")) << argument;
    }
}

}  // namespace
}  // namespace plumb
