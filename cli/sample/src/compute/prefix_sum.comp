// Computes an exclusive prefix sum within each block and saves the block's total.
#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 256) in;

layout(set = 0, binding = 0) buffer Values { uint values[]; };
layout(set = 0, binding = 1) writeonly buffer Totals { uint blockTotals[]; };
layout(push_constant) uniform Params { uint count; } params;

shared uint waveTotals[64];

void main() {
    uint local = gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID;
    uint index = gl_WorkGroupID.x * 256 + local;
    uint value = index < params.count ? values[index] : 0;
    uint running = subgroupInclusiveAdd(value);
    if (gl_SubgroupInvocationID == gl_SubgroupSize - 1)
        waveTotals[gl_SubgroupID] = running;
    barrier();

    for (uint wave = 0; wave < gl_SubgroupID; ++wave)
        running += waveTotals[wave];
    if (index < params.count)
        values[index] = running - value;
    if (local == 255)
        blockTotals[gl_WorkGroupID.x] = running;
}
