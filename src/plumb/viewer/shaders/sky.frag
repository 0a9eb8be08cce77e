in vec3 ray;

void main() { pixel = vec4(sky(normalize(ray)), 1.0); }
