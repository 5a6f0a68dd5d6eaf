// Shades a normal-mapped metal/roughness material with a list of point lights.
#version 460

struct Light { vec3 position; float radius; vec3 color; float intensity; };
layout(set = 0, binding = 0) uniform Frame { vec3 eye; uint lightCount; } frame;
layout(set = 0, binding = 1) readonly buffer Lights { Light lights[]; };
layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(set = 1, binding = 1) uniform sampler2D normalMap;
layout(set = 1, binding = 2) uniform sampler2D surfaceMap;

layout(location = 0) in vec3 worldPos;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 0) out vec4 outColor;

const float PI = 3.14159265;

void main() {
    vec3 albedo = texture(albedoMap, uv).rgb;
    vec2 roughMetal = texture(surfaceMap, uv).gb;
    vec3 bump = texture(normalMap, uv).xyz * 2.0 - 1.0;
    vec3 n = normalize(mat3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w, normal) * bump);
    vec3 v = normalize(frame.eye - worldPos);
    vec3 f0 = mix(vec3(0.04), albedo, roughMetal.y);
    float alpha = max(roughMetal.x * roughMetal.x, 0.002);
    float nv = max(dot(n, v), 1e-4);

    vec3 color = vec3(0.0);
    for (uint i = 0; i < frame.lightCount; ++i) {
        vec3 toLight = lights[i].position - worldPos;
        float falloff = 1.0 - length(toLight) / lights[i].radius;
        if (falloff <= 0.0)
            continue;
        vec3 l = normalize(toLight);
        vec3 h = normalize(l + v);
        float nl = max(dot(n, l), 0.0);
        float nh = max(dot(n, h), 0.0);
        float lobe = alpha / (nh * nh * (alpha * alpha - 1.0) + 1.0);
        float visibility = 0.5 / mix(2.0 * nl * nv, nl + nv, alpha);
        vec3 fresnel = f0 + (1.0 - f0) * pow(1.0 - clamp(dot(v, h), 0.0, 1.0), 5.0);
        vec3 brdf = (albedo * (1.0 - roughMetal.y) + fresnel * lobe * lobe * visibility) / PI;
        color += brdf * lights[i].color * (lights[i].intensity * falloff * falloff * nl);
    }
    outColor = vec4(color, 1.0);
}
