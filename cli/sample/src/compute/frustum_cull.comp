// Tests bounding spheres against the frustum and appends survivors, one atomic per subgroup.
#version 460
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 64) in;

layout(set = 0, binding = 0) uniform View { vec4 planes[6]; vec3 eye; float lodScale; uint count; } view;
layout(set = 0, binding = 1) readonly buffer Bounds { vec4 spheres[]; };
layout(set = 0, binding = 2) buffer Draws { uint drawCount; uvec2 draws[]; };

void main() {
    uint index = gl_GlobalInvocationID.x;
    vec4 sphere = spheres[min(index, view.count - 1)];
    bool visible = index < view.count;
    for (int i = 0; i < 6; ++i)
        visible = visible && dot(view.planes[i], vec4(sphere.xyz, 1.0)) > -sphere.w;

    uvec4 votes = subgroupBallot(visible);
    uint total = subgroupBallotBitCount(votes);
    uint base = 0;
    if (subgroupElect())
        base = atomicAdd(drawCount, total);
    uint slot = subgroupBroadcastFirst(base) + subgroupBallotExclusiveBitCount(votes);

    if (visible) {
        float lod = log2(distance(view.eye, sphere.xyz) * view.lodScale / sphere.w);
        draws[slot] = uvec2(index, uint(clamp(lod, 0.0, 7.0)));
    }
}
