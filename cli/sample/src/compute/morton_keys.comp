// Gives each triangle a 63-bit Morton key from its centroid, for building a hierarchy.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 64) in;

layout(set = 0, binding = 0) readonly buffer Positions { float positions[]; };
layout(set = 0, binding = 1) readonly buffer Indices { uint indices[]; };
layout(set = 0, binding = 2) writeonly buffer Keys { uint64_t keys[]; };
layout(push_constant) uniform Scene { vec3 low; uint triangleCount; vec3 high; uint bitsPerAxis; } scene;

vec3 positionOf(uint v) {
    return vec3(positions[3 * v], positions[3 * v + 1], positions[3 * v + 2]);
}

void main() {
    uint t = gl_GlobalInvocationID.x;
    if (t >= scene.triangleCount)
        return;

    vec3 centre = (positionOf(indices[3 * t]) + positionOf(indices[3 * t + 1]) + positionOf(indices[3 * t + 2])) / 3.0;
    vec3 unit = clamp((centre - scene.low) / (scene.high - scene.low), 0.0, 1.0);
    uvec3 cell = uvec3(unit * (exp2(float(scene.bitsPerAxis)) - 1.0));

    uint64_t key = 0;
    for (uint bit = 0; bit < scene.bitsPerAxis; ++bit) {
        uvec3 digit = (cell >> bit) & 1u;
        key += uint64_t(digit.x | digit.y << 1 | digit.z << 2) << (3 * bit);
    }
    keys[t] = key;
}
