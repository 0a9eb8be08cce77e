#pragma once

/// Owners of OpenGL's objects. Each is made, used and destroyed while its context is current.

#include <span>
#include <string_view>
#include <vector>

#include <epoxy/gl.h>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "plumb/viewer/internal/geometry.h"

namespace plumb::viewer {

/// The name of one object, which is deleted with this.
class GlName {
public:
    /// From a pair such as `glGenBuffers` and `glDeleteBuffers`.
    GlName(void (*generate)(GLsizei, GLuint*), void (*destroy)(GLsizei, const GLuint*)) : destroy_(destroy) {
        generate(1, &name_);
    }
    GlName(const GlName&) = delete;
    GlName& operator=(const GlName&) = delete;
    ~GlName() { destroy_(1, &name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
    void (*destroy_)(GLsizei, const GLuint*);
};

class Mesh {
public:
    explicit Mesh(const Geometry& geometry);

    [[nodiscard]] std::span<const Part> parts() const { return parts_; }
    void draw(IndexRange range) const;

private:
    GlName layout_{glGenVertexArrays, glDeleteVertexArrays};
    GlName vertices_{glGenBuffers, glDeleteBuffers};
    GlName indices_{glGenBuffers, glDeleteBuffers};
    std::vector<Part> parts_;
};

class Program {
public:
    /// Throws `Error` with the driver's complaint.
    Program(std::string_view vertex_source, std::string_view fragment_source);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    void use() const { glUseProgram(name_); }

    // Each needs the program to be in use, and ignores a uniform that it lacks.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::mat4& value) const;

private:
    GLuint name_;
};

/// A multisampled picture to draw into.
class Canvas {
public:
    /// Throws `Error` for a size that the driver cannot give.
    explicit Canvas(glm::ivec2 size);

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    void begin() const;
    void copy_to_window() const;

    /// Red, green and blue bytes, from the top row down.
    [[nodiscard]] std::vector<unsigned char> read() const;

private:
    /// Leaves the averaged samples bound for reading.
    void resolve() const;

    glm::ivec2 size_;
    GlName sampled_{glGenFramebuffers, glDeleteFramebuffers};
    GlName sampled_colour_{glGenRenderbuffers, glDeleteRenderbuffers};
    GlName sampled_depth_{glGenRenderbuffers, glDeleteRenderbuffers};
    GlName resolved_{glGenFramebuffers, glDeleteFramebuffers};
    GlName resolved_colour_{glGenRenderbuffers, glDeleteRenderbuffers};
};

/// Depths as the sun sees them. Its texture stays bound, as the only one that there is.
class ShadowMap {
public:
    ShadowMap();
    void begin() const;

private:
    GlName framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
    GlName texture_{glGenTextures, glDeleteTextures};
};

}  // namespace plumb::viewer
