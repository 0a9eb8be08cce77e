#include <algorithm>
#include <cmath>
#include <string_view>

#include <SDL.h>
#include <fmt/format.h>
#include <glm/common.hpp>

#include "plumb/base/error.h"
#include "plumb/viewer/internal/context.h"

namespace plumb::viewer {
namespace {

Error no_window(std::string_view cause) {
    return {fmt::format("cannot open a window: {}", cause), "Check the display, or draw without one."};
}

struct SdlVideo {
    SdlVideo() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Ctrl-C is the program's business.
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw no_window(SDL_GetError());
    }
    SdlVideo(const SdlVideo&) = delete;
    SdlVideo& operator=(const SdlVideo&) = delete;
    ~SdlVideo() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
};

/// By the keys' places, so that WASD is a cross on any layout.
net::Move held_keys() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto held = [&](auto... codes) { return (keys[codes] || ...) ? 1.0 : 0.0; };
    return {.forward = held(SDL_SCANCODE_W, SDL_SCANCODE_UP) - held(SDL_SCANCODE_S, SDL_SCANCODE_DOWN),
            .left = held(SDL_SCANCODE_Q) - held(SDL_SCANCODE_E),
            .turn_left = held(SDL_SCANCODE_A, SDL_SCANCODE_LEFT) - held(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT)};
}

void drag(Camera& camera, const SDL_MouseMotionEvent& motion) {
    constexpr double degrees_per_pixel = 0.25;
    camera.orbit_degrees = std::remainder(camera.orbit_degrees - degrees_per_pixel * motion.xrel, 360);
    camera.pitch_degrees = std::clamp(camera.pitch_degrees + degrees_per_pixel * motion.yrel, -89.0, 89.0);
}

void zoom(Camera& camera, int notches) {
    camera.distance = std::clamp(camera.distance * std::pow(0.85, notches), 1.0, 500.0);
}

void press(Controls& controls, SDL_Keycode key) {
    controls.screenshot |= key == SDLK_F12;
    controls.respawn |= key == SDLK_r;
    controls.quit |= key == SDLK_ESCAPE;
}

class SdlWindow final : public Context {
public:
    explicit SdlWindow(glm::ivec2 size) {
        // With a dead display, SDL falls back on a driver whose windows nobody can see.
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if (driver == "offscreen" || driver == "dummy") throw no_window("no display answers");

        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        window_.reset(SDL_CreateWindow("Plumbline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                       size.y, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE));
        if (!window_) throw no_window(SDL_GetError());
        context_.reset(SDL_GL_CreateContext(window_.get()));
        if (!context_) throw no_window(SDL_GetError());
        SDL_StopTextInput();
    }

    void make_current() noexcept override { SDL_GL_MakeCurrent(window_.get(), context_.get()); }

    glm::ivec2 size() const override {
        glm::ivec2 size{};
        SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
        return glm::max(size, 1);
    }

    Controls poll(Camera& camera) override {
        Controls controls;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) controls.quit = true;
            if (event.type == SDL_KEYDOWN && event.key.repeat == 0) press(controls, event.key.keysym.sym);
            if (event.type == SDL_MOUSEMOTION && event.motion.state != 0) drag(camera, event.motion);
            if (event.type == SDL_MOUSEWHEEL) zoom(camera, event.wheel.y);
        }
        controls.move = held_keys();
        return controls;
    }

    void present(const Canvas& canvas) override {
        canvas.copy_to_window();
        SDL_GL_SwapWindow(window_.get());
    }

private:
    SdlVideo video_;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
};

}  // namespace

std::unique_ptr<Context> open_window(glm::ivec2 size) { return std::make_unique<SdlWindow>(size); }

}  // namespace plumb::viewer
