// Fills the G-buffer from bindless textures chosen by a per-primitive material index.
#version 460
#extension GL_EXT_nonuniform_qualifier : require

struct Material { uint albedoMap; uint normalMap; float roughness; float metallic; float cutoff; };
layout(set = 0, binding = 0) readonly buffer Materials { Material materials[]; };
layout(set = 0, binding = 1) uniform sampler2D textures[256];

layout(location = 0) in vec3 normal;
layout(location = 1) in vec4 tangent;
layout(location = 2) in vec2 uv;
layout(location = 3) flat in uint materialIndex;
layout(location = 0) out vec4 outAlbedo;
layout(location = 1) out vec4 outNormal;

void main() {
    Material material = materials[materialIndex];
    vec4 albedo = texture(textures[nonuniformEXT(material.albedoMap)], uv);
    vec2 bump = texture(textures[nonuniformEXT(material.normalMap)], uv).xy * 2.0 - 1.0;
    if (albedo.a < material.cutoff)
        discard;

    mat3 frame = mat3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w, normal);
    vec3 n = normalize(frame * vec3(bump, sqrt(max(1.0 - dot(bump, bump), 0.0))));
    outAlbedo = vec4(albedo.rgb, material.metallic);
    outNormal = vec4(n * 0.5 + 0.5, material.roughness);
}
