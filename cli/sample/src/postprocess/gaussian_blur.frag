// One direction of a separable Gaussian blur whose radius is set at run time.
#version 460

layout(set = 0, binding = 0) uniform sampler2D source;
layout(push_constant) uniform Params { vec2 direction; vec2 size; float sigma; int radius; } params;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec2 stride = params.direction / params.size;
    vec3 sum = texture(source, uv).rgb;
    float total = 1.0;
    for (int i = 1; i <= params.radius; ++i) {
        float weight = exp(-float(i * i) / (2.0 * params.sigma * params.sigma));
        sum += weight * texture(source, uv + stride * float(i)).rgb;
        sum += weight * texture(source, uv - stride * float(i)).rgb;
        total += 2.0 * weight;
    }
    outColor = vec4(sum / total, 1.0);
}
