// Blends the frame with reprojected history, clamped to the colours around the pixel.
#version 460

layout(set = 0, binding = 0) uniform sampler2D current;
layout(set = 0, binding = 1) uniform sampler2D history;
layout(set = 0, binding = 2) uniform sampler2D velocity;
layout(push_constant) uniform Params { vec2 size; float frameTime; float halfLife; } params;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 color = texture(current, uv).rgb;
    vec2 previousUv = uv - texture(velocity, uv).xy;
    if (previousUv != clamp(previousUv, 0.0, 1.0)) {
        outColor = vec4(color, 0.0);
        return;
    }

    vec3 low = color, high = color;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            vec3 tap = textureLod(current, uv + vec2(x, y) / params.size, 0.0).rgb;
            low = min(low, tap);
            high = max(high, tap);
        }
    }
    vec3 previous = clamp(textureLod(history, previousUv, 0.0).rgb, low, high);
    outColor = vec4(mix(color, previous, exp2(-params.frameTime / params.halfLife)), 1.0);
}
