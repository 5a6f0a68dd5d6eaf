// Multiplies a compressed sparse row matrix by a vector, one subgroup per row.
#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 128) in;

layout(set = 0, binding = 0) readonly buffer Rows { uint rowStart[]; };
layout(set = 0, binding = 1) readonly buffer Columns { uint columns[]; };
layout(set = 0, binding = 2) readonly buffer Values { float values[]; };
layout(set = 0, binding = 3) readonly buffer Input { float x[]; };
layout(set = 0, binding = 4) buffer Output { float y[]; };
layout(push_constant) uniform Params { uint rowCount; float alpha; float beta; } params;

void main() {
    uint row = gl_WorkGroupID.x * gl_NumSubgroups + gl_SubgroupID;
    if (row >= params.rowCount)
        return;

    float sum = 0.0;
    for (uint i = rowStart[row] + gl_SubgroupInvocationID; i < rowStart[row + 1]; i += gl_SubgroupSize)
        sum += values[i] * x[columns[i]];

    sum = subgroupAdd(sum);
    if (subgroupElect())
        y[row] = params.alpha * sum + params.beta * y[row];
}
