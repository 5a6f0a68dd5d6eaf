// Projects animated decals onto a surface; their frames come from one flipbook atlas.
#version 460

struct Decal { mat4 worldToDecal; vec4 tint; uint firstFrame; uint frameCount; uint startTick; };
layout(set = 0, binding = 0) readonly buffer Decals { Decal decals[]; };
layout(set = 0, binding = 1) uniform sampler2D atlas;
layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(push_constant) uniform Params { uint decalCount; uint atlasColumns; uint tick; } params;

layout(location = 0) in vec3 worldPos;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 outAlbedo;

void main() {
    vec3 albedo = texture(albedoMap, uv).rgb;
    for (uint i = 0; i < params.decalCount; ++i) {
        vec3 local = (decals[i].worldToDecal * vec4(worldPos, 1.0)).xyz;
        if (any(greaterThan(abs(local), vec3(0.5))))
            continue;
        uint frame = decals[i].firstFrame + (params.tick - decals[i].startTick) % decals[i].frameCount;
        vec2 cell = vec2(frame % params.atlasColumns, frame / params.atlasColumns);
        vec4 paint = textureLod(atlas, (cell + local.xy + 0.5) / float(params.atlasColumns), 0.0) * decals[i].tint;
        albedo = mix(albedo, paint.rgb, paint.a * (1.0 - 2.0 * abs(local.z)));
    }
    outAlbedo = vec4(albedo, 1.0);
}
