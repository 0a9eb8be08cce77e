in vec3 position;
in vec3 normal;
in vec4 colour;
in vec3 shadow_position;

uniform sampler2DShadow shadows;
uniform vec3 player;
uniform float sight;  // Yards from the player at which nothing is left of the land.
uniform float gloss;

float sunlight() {
    vec2 from_middle = abs(shadow_position.xy);
    float past_edge = smoothstep(0.85, 1.0, max(from_middle.x, from_middle.y));
    return max(texture(shadows, 0.5 * shadow_position + 0.5), past_edge);
}

void main() {
    float range = length(position);
    vec3 ray = position / range;
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
    float head_on = abs(dot(facing, ray));
    float sun = sunlight() * max(dot(facing, to_sun), 0.0);

    // Where no sun reaches, a lamp at the eye and a light from one side tell the walls apart.
    vec3 ambient = mix(vec3(0.40, 0.38, 0.37), vec3(0.52, 0.58, 0.68), 0.5 + 0.5 * facing.y);
    float fill = 0.06 * facing.x + 0.03 * facing.z + (0.10 + 0.30 * head_on) / (1.0 + range / 25.0);
    vec4 lit = vec4(colour.rgb * (ambient + fill * (1.0 - sun) + sun * vec3(0.74, 0.64, 0.46)), colour.a);

    vec3 air = sky(ray);
    float glancing = 1.0 - head_on;
    lit = mix(lit, vec4(0.62, 0.78, 0.92, 1.0), gloss * glancing * glancing * glancing * colour.a);

    float haze = range / (range + 2.5 * sight);
    float edge = smoothstep(0.45 * sight, sight, distance(position.xz, player.xz));
    pixel = vec4(mix(lit.rgb, air, mix(haze, 1.0, edge)), lit.a);
}
