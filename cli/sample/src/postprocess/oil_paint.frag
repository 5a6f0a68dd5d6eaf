// Paints each pixel with the most common brightness level in the window around it.
#version 460

layout(set = 0, binding = 0) uniform sampler2D source;
layout(push_constant) uniform Params { vec2 size; int window; int levels; } params;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

const int MAX_LEVELS = 64;

void main() {
    int levels = min(params.levels, MAX_LEVELS);
    vec4 bins[MAX_LEVELS];
    for (int i = 0; i < levels; ++i)
        bins[i] = vec4(0.0);

    vec4 best = vec4(0.0);
    for (int i = 0; i < params.window * params.window; ++i) {
        ivec2 offset = ivec2(i % params.window, i / params.window) - params.window / 2;
        vec3 tap = textureLod(source, uv + vec2(offset) / params.size, 0.0).rgb;
        int level = clamp(int(dot(tap, vec3(0.2126, 0.7152, 0.0722)) * float(levels)), 0, levels - 1);
        bins[level] += vec4(tap, 1.0);
        if (bins[level].a > best.a)
            best = bins[level];
    }
    outColor = best / best.a;
}
