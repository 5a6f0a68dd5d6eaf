// Inserts 64-bit keys into an open-addressed table of any size.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 64) in;

layout(set = 0, binding = 0) readonly buffer Keys { uint64_t keys[]; };
layout(set = 0, binding = 1) buffer Table { uint overflow; uint slots[]; };
layout(push_constant) uniform Params { uint64_t multiplier; uint keyCount; uint capacity; uint maxProbes; } params;

const uint EMPTY = 0xffffffffu;

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= params.keyCount)
        return;

    uint64_t key = keys[index];
    uint64_t hash = key * params.multiplier;
    hash = (hash ^ (hash >> 29)) * params.multiplier;

    for (uint probe = 0; probe < params.maxProbes; ++probe) {
        uint slot = (uint(hash >> 32) + probe) % params.capacity;
        uint owner = atomicCompSwap(slots[slot], EMPTY, index);
        if (owner == EMPTY || keys[owner] == key)
            return;
    }
    atomicAdd(overflow, 1u);
}
