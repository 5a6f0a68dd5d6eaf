// Halves the resolution and keeps what is bright, weighting taps to suppress fireflies.
#version 460

layout(set = 0, binding = 0) uniform sampler2D source;
layout(push_constant) uniform Params { vec2 size; float threshold; float softness; } params;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

float luminance(vec3 c) { return dot(c, vec3(0.2126, 0.7152, 0.0722)); }

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 offset = vec2(i & 1, i >> 1) * 2.0 - 1.0;
        vec3 tap = texture(source, uv + offset / params.size).rgb;
        sum += vec4(tap, 1.0) / (1.0 + luminance(tap));
    }
    vec3 color = sum.rgb / sum.a;
    float knee = params.threshold * params.softness;
    outColor = vec4(color * smoothstep(params.threshold - knee, params.threshold + knee, luminance(color)), 1.0);
}
