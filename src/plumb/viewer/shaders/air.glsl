// What every fragment shader starts with. Directions are in Godot's axes: east, up, south.

uniform vec3 to_sun;

out vec4 pixel;

// Fog takes this colour too, so that far land fades into whatever is behind it.
vec3 sky(vec3 direction) {
    const vec3 horizon = vec3(0.80, 0.88, 0.95);
    const vec3 zenith = vec3(0.22, 0.47, 0.86);
    float low = 1.0 - max(direction.y, 0.0);
    float glow = max(dot(direction, to_sun), 0.0);
    glow *= glow;
    glow *= glow;
    return mix(mix(zenith, horizon, low * low * low), vec3(1.0, 0.97, 0.88), 0.55 * glow * glow);
}
