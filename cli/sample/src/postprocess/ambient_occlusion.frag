// Estimates screen-space ambient occlusion from 64 hemisphere samples.
#version 460
#extension GL_EXT_control_flow_attributes : require

layout(set = 0, binding = 0) uniform Params { vec4 kernel[64]; vec2 tanHalfFov; vec2 noiseScale; float radius; float contrast; } params;
layout(set = 0, binding = 1) uniform sampler2D linearDepth;
layout(set = 0, binding = 2) uniform sampler2D normalBuffer;
layout(set = 0, binding = 3) uniform sampler2D noiseMap;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outOcclusion;

void main() {
    vec3 origin = vec3((uv * 2.0 - 1.0) * params.tanHalfFov, 1.0) * texture(linearDepth, uv).r;
    vec3 n = normalize(texture(normalBuffer, uv).xyz * 2.0 - 1.0);
    vec3 t = normalize(cross(n, texture(noiseMap, uv * params.noiseScale).xyz * 2.0 - 1.0));
    mat3 frame = mat3(t, cross(n, t), n);

    float blocked = 0.0;
    [[dont_unroll]] for (int i = 0; i < 64; ++i) {
        vec3 p = origin + frame * params.kernel[i].xyz * params.radius;
        float gap = p.z - textureLod(linearDepth, p.xy / (p.z * params.tanHalfFov) * 0.5 + 0.5, 0.0).r;
        if (gap > 0.02)
            blocked += min(params.radius / gap, 1.0);
    }
    outOcclusion = vec4(pow(1.0 - blocked / 64.0, params.contrast));
}
