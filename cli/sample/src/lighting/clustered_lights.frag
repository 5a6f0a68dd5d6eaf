// Deferred shading with per-cluster light lists; each light may have its own cube shadow map.
#version 460
#extension GL_EXT_nonuniform_qualifier : require

struct Light { vec3 position; float radius; vec3 color; int shadowMap; };
layout(set = 0, binding = 0) uniform Frame { mat4 invViewProj; vec3 eye; float sliceScale; uvec3 grid; uint tileSize; } frame;
layout(set = 0, binding = 1) readonly buffer Lights { Light lights[]; };
layout(set = 0, binding = 2) readonly buffer Clusters { uvec2 clusters[]; };
layout(set = 0, binding = 3) readonly buffer Indices { uint lightIndices[]; };
layout(set = 0, binding = 4) uniform samplerCube shadowMaps[16];
layout(set = 1, binding = 0) uniform sampler2D albedoBuffer;
layout(set = 1, binding = 1) uniform sampler2D normalBuffer;
layout(set = 1, binding = 2) uniform sampler2D depthBuffer;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec4 world = frame.invViewProj * vec4(uv * 2.0 - 1.0, texture(depthBuffer, uv).r, 1.0);
    vec3 p = world.xyz / world.w;
    vec4 surface = texture(normalBuffer, uv);
    vec3 albedo = texture(albedoBuffer, uv).rgb;
    vec3 n = normalize(surface.xyz * 2.0 - 1.0);
    vec3 v = normalize(frame.eye - p);

    uvec2 tile = uvec2(gl_FragCoord.xy) / frame.tileSize;
    uint slice = min(uint(log2(1.0 + distance(frame.eye, p)) * frame.sliceScale), frame.grid.z - 1);
    uvec2 range = clusters[(slice * frame.grid.y + tile.y) * frame.grid.x + tile.x];

    vec3 color = vec3(0.0);
    for (uint i = 0; i < range.y; ++i) {
        Light light = lights[lightIndices[range.x + i]];
        vec3 l = normalize(light.position - p);
        float reach = distance(light.position, p) / light.radius;
        float strength = max(1.0 - reach * reach, 0.0) * max(dot(n, l), 0.0);
        if (light.shadowMap >= 0)
            strength *= step(reach - 0.005, textureLod(shadowMaps[nonuniformEXT(light.shadowMap)], -l, 0.0).r);
        float gloss = pow(max(dot(n, normalize(l + v)), 0.0), exp2(10.0 - 9.0 * surface.a));
        color += (albedo + gloss) * light.color * strength;
    }
    outColor = vec4(color, 1.0);
}
