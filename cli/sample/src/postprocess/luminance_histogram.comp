// Counts log luminance into 256 bins for automatic exposure.
#version 460
layout(local_size_x = 16, local_size_y = 16) in;

layout(set = 0, binding = 0) uniform sampler2D sceneColor;
layout(set = 0, binding = 1) buffer Histogram { uint histogram[256]; };
layout(push_constant) uniform Params { uvec2 size; float minEv; float maxEv; } params;

shared uint bins[256];

void main() {
    uint lane = gl_LocalInvocationIndex;
    bins[lane] = 0;
    barrier();

    if (all(lessThan(gl_GlobalInvocationID.xy, params.size))) {
        vec3 color = texelFetch(sceneColor, ivec2(gl_GlobalInvocationID.xy), 0).rgb;
        float ev = log2(max(dot(color, vec3(0.2126, 0.7152, 0.0722)), 1e-6));
        float position = clamp((ev - params.minEv) / (params.maxEv - params.minEv), 0.0, 1.0);
        atomicAdd(bins[uint(position * 255.0)], 1u);
    }
    barrier();

    if (bins[lane] != 0)
        atomicAdd(histogram[lane], bins[lane]);
}
