layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_colour;

uniform mat4 placement;  // From the mesh to yards from the eye.
uniform mat4 to_clip;
uniform mat4 to_shadow;

out vec3 position;
out vec3 normal;
out vec4 colour;
out vec3 shadow_position;

void main() {
    position = (placement * vec4(vertex_position, 1.0)).xyz;
    normal = normalize(mat3(placement) * vertex_normal);
    colour = vertex_colour;
    // Lifted off its sunny side, a surface does not shade itself.
    shadow_position = (to_shadow * vec4(position + 0.25 * normal, 1.0)).xyz;
    gl_Position = to_clip * vec4(position, 1.0);
}
