// Recomputes a cloth grid's normals in an interleaved vertex buffer whose stride is set at run time.
#version 460
layout(local_size_x = 64) in;

layout(set = 0, binding = 0) buffer Vertices { float words[]; };
layout(push_constant) uniform Grid { uint columns; uint rows; uint stride; uint normalOffset; } grid;

vec3 positionAt(ivec2 cell) {
    uvec2 inside = uvec2(clamp(cell, ivec2(0), ivec2(grid.columns, grid.rows) - 1));
    uint base = (inside.y * grid.columns + inside.x) * grid.stride;
    return vec3(words[base], words[base + 1], words[base + 2]);
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= grid.columns * grid.rows)
        return;

    ivec2 cell = ivec2(index % grid.columns, index / grid.columns);
    vec3 across = positionAt(cell + ivec2(1, 0)) - positionAt(cell - ivec2(1, 0));
    vec3 down = positionAt(cell + ivec2(0, 1)) - positionAt(cell - ivec2(0, 1));
    vec3 n = normalize(cross(across, down));

    uint base = index * grid.stride + grid.normalOffset;
    words[base] = n.x;
    words[base + 1] = n.y;
    words[base + 2] = n.z;
}
