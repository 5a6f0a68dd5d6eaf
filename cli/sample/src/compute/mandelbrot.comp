// Renders a deep Mandelbrot zoom in double precision.
#version 460
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0, rgba8) writeonly uniform image2D target;
layout(set = 0, binding = 1) uniform sampler2D palette;
layout(set = 0, binding = 2) uniform View { dvec2 corner; double pixelSize; uint maxIterations; float contrast; } view;

void main() {
    dvec2 c = view.corner + dvec2(gl_GlobalInvocationID.xy) * view.pixelSize;
    dvec2 z = c;
    uint n = 0;
    for (; n < view.maxIterations && dot(z, z) < 256.0; ++n)
        z = dvec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;

    vec3 color = vec3(0.0);
    if (n < view.maxIterations) {
        float escape = max(float(n) + 4.0 - log2(log2(float(dot(z, z)))), 0.0);
        color = textureLod(palette, vec2(pow(escape / float(view.maxIterations), view.contrast), 0.5), 0.0).rgb;
    }
    imageStore(target, ivec2(gl_GlobalInvocationID.xy), vec4(color, 1.0));
}
