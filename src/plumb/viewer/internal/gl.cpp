#include "plumb/viewer/internal/gl.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include <fmt/format.h>

#include "plumb/base/error.h"

namespace plumb::viewer {
namespace {

constexpr int shadow_map_side = 2048;

/// OpenGL takes an offset into a buffer as a pointer.
const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

template <class Element>
void upload(GLenum target, GLuint buffer, const std::vector<Element>& elements) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(std::span(elements).size_bytes()), elements.data(),
                 GL_STATIC_DRAW);
}

GLint driver_limit(GLenum which) {
    GLint limit = 0;
    glGetIntegerv(which, &limit);
    return limit;
}

}  // namespace

Mesh::Mesh(const Geometry& geometry) : parts_(geometry.parts) {
    glBindVertexArray(layout_);
    upload(GL_ARRAY_BUFFER, vertices_, geometry.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, geometry.indices);
    const auto attribute = [](GLuint location, GLint floats, std::size_t at) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), buffer_offset(at));
    };
    attribute(0, 3, offsetof(Vertex, position));
    attribute(1, 3, offsetof(Vertex, normal));
    attribute(2, 4, offsetof(Vertex, colour));
}

void Mesh::draw(IndexRange range) const {
    glBindVertexArray(layout_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                   buffer_offset(range.first * sizeof(std::uint32_t)));
}

Program::Program(std::string_view vertex_source, std::string_view fragment_source)
    : name_(glCreateProgram()) {
    std::string complaints;
    std::array<char, 1024> log{};
    const auto attach = [&](GLenum stage, std::string_view source) {
        const std::string text = fmt::format("#version 330 core\n{}", source);
        const char* start = text.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &start, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        complaints += log.data();
        glAttachShader(name_, shader);
        glDeleteShader(shader);
    };
    attach(GL_VERTEX_SHADER, vertex_source);
    attach(GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(name_);

    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    glDeleteProgram(name_);
    throw Error(fmt::format("OpenGL refused a shader: {}{}", complaints, log.data()),
                "Update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1.");
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, const glm::vec3& value) const {
    glUniform3f(glGetUniformLocation(name_, uniform), value.x, value.y, value.z);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0][0]);
}

Canvas::Canvas(glm::ivec2 size) : size_(size) {
    const auto attach = [&](GLenum slot, GLuint buffer, GLenum format, int samples) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, slot, GL_RENDERBUFFER, buffer);
    };
    const auto require_complete = [&] {
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
        throw Error(fmt::format("OpenGL cannot draw a picture of {} by {} pixels", size.x, size.y),
                    "Ask for a smaller one.");
    };
    const int samples = std::min(4, driver_limit(GL_MAX_SAMPLES));
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_);
    attach(GL_COLOR_ATTACHMENT0, sampled_colour_, GL_RGBA8, samples);
    attach(GL_DEPTH_ATTACHMENT, sampled_depth_, GL_DEPTH_COMPONENT24, samples);
    require_complete();
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_);
    attach(GL_COLOR_ATTACHMENT0, resolved_colour_, GL_RGBA8, 0);
    require_complete();
}

void Canvas::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_);
    glViewport(0, 0, size_.x, size_.y);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Canvas::resolve() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, sampled_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_);
}

void Canvas::copy_to_window() const {
    resolve();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

std::vector<unsigned char> Canvas::read() const {
    resolve();
    const std::ptrdiff_t stride = 3 * size_.x;
    std::vector<unsigned char> pixels(stride * size_.y);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    const auto row = [&](int y) { return pixels.begin() + y * stride; };
    for (int y = 0; y < size_.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size_.y - 1 - y));
    return pixels;
}

ShadowMap::ShadowMap() {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadow_map_side, shadow_map_side, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void ShadowMap::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, shadow_map_side, shadow_map_side);
    glClear(GL_DEPTH_BUFFER_BIT);
}

}  // namespace plumb::viewer
