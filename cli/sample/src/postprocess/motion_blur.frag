// Averages colour along each pixel's velocity, with more taps for faster pixels.
#version 460

layout(set = 0, binding = 0) uniform sampler2D sceneColor;
layout(set = 0, binding = 1) uniform sampler2D velocity;
layout(push_constant) uniform Params { vec2 size; float shutterTime; float frameTime; int maxTaps; } params;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec2 motion = texture(velocity, uv).xy * (params.shutterTime / params.frameTime);
    int taps = min(int(length(motion * params.size)), params.maxTaps);

    vec4 sum = vec4(texture(sceneColor, uv).rgb, 1.0);
    for (int i = 0; i < taps; ++i) {
        vec2 at = uv + motion * ((float(i) + 0.5) / float(taps) - 0.5);
        float weight = min(length(textureLod(velocity, at, 0.0).xy * params.size), 1.0);
        sum += vec4(textureLod(sceneColor, at, 0.0).rgb, 1.0) * weight;
    }
    outColor = sum / sum.a;
}
