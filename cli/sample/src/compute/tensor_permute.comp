// Copies a strided tensor of any rank into dense order, scaling it on the way.
#version 460
layout(local_size_x = 128) in;

layout(set = 0, binding = 0) readonly buffer Source { float source[]; };
layout(set = 0, binding = 1) writeonly buffer Target { float target[]; };
layout(set = 0, binding = 2) readonly buffer Axes { uvec2 extentStride[]; };
layout(push_constant) uniform Params { uint count; uint rank; float mean; float variance; } params;

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= params.count)
        return;

    uint rest = index, offset = 0;
    for (uint axis = 0; axis < params.rank; ++axis) {
        offset += rest % extentStride[axis].x * extentStride[axis].y;
        rest /= extentStride[axis].x;
    }
    target[index] = (source[offset] - params.mean) * inversesqrt(params.variance + 1e-5);
}
