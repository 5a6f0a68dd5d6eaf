// Smooths a tile in shared memory with several rounds of edge-preserving diffusion.
#version 460
layout(local_size_x = 16, local_size_y = 16) in;

layout(set = 0, binding = 0) uniform sampler2D source;
layout(set = 0, binding = 1, r16f) writeonly uniform image2D target;
layout(push_constant) uniform Params { int rounds; float edgeScale; float rate; } params;

shared float tile[16][16];

void main() {
    ivec2 local = ivec2(gl_LocalInvocationID.xy);
    ivec2 pixel = ivec2(gl_WorkGroupID.xy) * (16 - 2 * params.rounds) + local - params.rounds;
    ivec2 low = max(local - 1, 0), high = min(local + 1, 15);
    float value = texelFetch(source, clamp(pixel, ivec2(0), textureSize(source, 0) - 1), 0).r;

    for (int i = 0; i < params.rounds; ++i) {
        tile[local.y][local.x] = value;
        barrier();
        vec4 delta = vec4(tile[local.y][low.x], tile[local.y][high.x], tile[low.y][local.x], tile[high.y][local.x]) - value;
        value += params.rate * dot(delta, exp(-delta * delta / (params.edgeScale * params.edgeScale)));
        barrier();
    }
    if (min(local.x, local.y) >= params.rounds && max(local.x, local.y) < 16 - params.rounds)
        imageStore(target, pixel, vec4(value));
}
