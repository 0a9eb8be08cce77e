#pragma once

#include <memory>

#include <glm/vec2.hpp>

#include "plumb/viewer/internal/gl.h"
#include "plumb/viewer/viewer.h"

namespace plumb::viewer {

/// An OpenGL 3.3 core context, with or without a window.
class Context {
public:
    virtual ~Context() = default;

    virtual void make_current() noexcept = 0;

    /// In pixels. A window's can change.
    [[nodiscard]] virtual glm::ivec2 size() const = 0;

    [[nodiscard]] virtual Controls poll(Camera& camera) = 0;

    /// Puts a finished frame in the window, if there is one.
    virtual void present(const Canvas& canvas) = 0;
};

// Each leaves its context current, or throws `Error`.
[[nodiscard]] std::unique_ptr<Context> open_window(glm::ivec2 size);
[[nodiscard]] std::unique_ptr<Context> open_offscreen(glm::ivec2 size);

}  // namespace plumb::viewer
