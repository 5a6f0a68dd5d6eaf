// Averages the luminance histogram and moves the exposure towards it.
#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 256) in;

layout(set = 0, binding = 0) buffer Histogram { uint histogram[256]; };
layout(set = 0, binding = 1) buffer Exposure { float exposureEv; };
layout(push_constant) uniform Params { float minEv; float maxEv; float frameTime; float speed; } params;

shared vec2 partial[64];

void main() {
    uint bin = gl_LocalInvocationIndex;
    float count = float(histogram[bin]);
    histogram[bin] = 0;

    vec2 sum = subgroupAdd(vec2(count * float(bin), count));
    if (subgroupElect())
        partial[gl_SubgroupID] = sum;
    barrier();

    if (bin == 0) {
        vec2 total = vec2(0.0);
        for (uint i = 0; i < gl_NumSubgroups; ++i)
            total += partial[i];
        float sceneEv = mix(params.minEv, params.maxEv, total.x / (255.0 * max(total.y, 1.0)));
        exposureEv = mix(-sceneEv, exposureEv, exp(-params.frameTime * params.speed));
    }
}
