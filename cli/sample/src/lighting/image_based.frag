// Adds ambient light from irradiance and prefiltered cube maps, with a BRDF look-up table.
#version 460

layout(set = 0, binding = 0) uniform Frame { vec3 eye; float mipCount; float exposureEv; } frame;
layout(set = 0, binding = 1) uniform samplerCube irradianceMap;
layout(set = 0, binding = 2) uniform samplerCube radianceMap;
layout(set = 0, binding = 3) uniform sampler2D brdfTable;
layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(set = 1, binding = 1) uniform sampler2D surfaceMap;

layout(location = 0) in vec3 worldPos;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 albedo = texture(albedoMap, uv).rgb;
    vec3 surface = texture(surfaceMap, uv).rgb;
    vec3 n = normalize(normal);
    vec3 v = normalize(frame.eye - worldPos);

    vec2 scaleBias = texture(brdfTable, vec2(max(dot(n, v), 0.0), surface.g)).rg;
    vec3 f0 = mix(vec3(0.04), albedo, surface.b);
    vec3 diffuse = texture(irradianceMap, n).rgb * albedo * (1.0 - surface.b);
    vec3 specular = textureLod(radianceMap, reflect(-v, n), surface.g * (frame.mipCount - 1.0)).rgb;
    vec3 color = (diffuse + specular * (f0 * scaleBias.x + scaleBias.y)) * surface.r;
    outColor = vec4(color * exp2(frame.exposureEv), 1.0);
}
