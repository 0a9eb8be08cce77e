#include <array>

#include <epoxy/egl.h>
#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/viewer/internal/context.h"

namespace plumb::viewer {
namespace {

Error no_egl(std::string_view cause) {
    return {
        fmt::format("cannot draw without a display: {}", cause),
        "Install Mesa's EGL and its software driver: on Debian, libegl1, libegl-mesa0 and libgl1-mesa-dri."};
}

/// A process has one such display, which other viewers may be using, so it is never terminated.
EGLDisplay surfaceless_display() {
    if (!epoxy_has_egl()) throw no_egl("there is no EGL");
    if (!epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        throw no_egl("EGL has no surfaceless platform");
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (!eglInitialize(display, nullptr, nullptr)) throw no_egl("EGL found no driver");
    return display;
}

class Offscreen final : public Context {
public:
    explicit Offscreen(glm::ivec2 size) : size_(size), display_(surfaceless_display()) {
        constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
        eglBindAPI(EGL_OPENGL_API);
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
        if (context_ == EGL_NO_CONTEXT) throw no_egl("the driver has no OpenGL 3.3");
        if (!eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_)) {
            eglDestroyContext(display_, context_);
            throw no_egl("EGL cannot use its context on this thread");
        }
    }
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

    ~Offscreen() override {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

    void make_current() noexcept override {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
    }
    glm::ivec2 size() const override { return size_; }
    Controls poll(Camera&) override { return {}; }
    void present(const Canvas&) override { glFinish(); }

private:
    glm::ivec2 size_;
    EGLDisplay display_;
    EGLContext context_ = EGL_NO_CONTEXT;
};

}  // namespace

std::unique_ptr<Context> open_offscreen(glm::ivec2 size) { return std::make_unique<Offscreen>(size); }

}  // namespace plumb::viewer
