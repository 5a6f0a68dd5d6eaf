// Sorts blocks of 512 key/value pairs in shared memory.
#version 460
layout(local_size_x = 256) in;

layout(set = 0, binding = 0) buffer Pairs { uvec2 pairs[]; };

shared uvec2 block[512];

void main() {
    uint lane = gl_LocalInvocationIndex;
    uint base = gl_WorkGroupID.x * 512;
    block[lane] = pairs[base + lane];
    block[lane + 256] = pairs[base + lane + 256];
    barrier();

    for (uint run = 2; run <= 512; run <<= 1) {
        for (uint gap = run >> 1; gap > 0; gap >>= 1) {
            uint low = 2 * gap * (lane / gap) + lane % gap;
            uvec2 first = block[low], second = block[low + gap];
            if ((first.x > second.x) == ((low & run) == 0)) {
                block[low] = second;
                block[low + gap] = first;
            }
            barrier();
        }
    }
    pairs[base + lane] = block[lane];
    pairs[base + lane + 256] = block[lane + 256];
}
