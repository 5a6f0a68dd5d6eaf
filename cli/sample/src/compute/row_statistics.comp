// Computes the mean and variance of each row, accumulating in double precision.
#version 460
layout(local_size_x = 256) in;

layout(set = 0, binding = 0) readonly buffer Samples { float samples[]; };
layout(set = 0, binding = 1) writeonly buffer Result { vec2 meanVariance[]; };
layout(push_constant) uniform Params { uint rowLength; } params;

shared dvec2 partial[256];

void main() {
    uint lane = gl_LocalInvocationIndex;
    dvec2 sum = dvec2(0.0);
    for (uint i = lane; i < params.rowLength; i += 256) {
        double x = samples[gl_WorkGroupID.x * params.rowLength + i];
        sum += dvec2(x, x * x);
    }
    partial[lane] = sum;
    barrier();

    for (uint width = 128; width > 0; width >>= 1) {
        if (lane < width)
            partial[lane] += partial[lane + width];
        barrier();
    }
    if (lane == 0) {
        dvec2 mean = partial[0] / double(params.rowLength);
        meanVariance[gl_WorkGroupID.x] = vec2(mean.x, mean.y - mean.x * mean.x);
    }
}
