// Shades alpha-tested leaves; back faces get light transmitted through the leaf.
#version 460

layout(set = 0, binding = 0) uniform Frame { vec3 eye; float cutoff; vec3 toSun; float scatterPower; vec3 sunColor; } frame;
layout(set = 0, binding = 1) uniform samplerCube irradianceMap;
layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(set = 1, binding = 1) uniform sampler2D thicknessMap;

layout(location = 0) in vec3 worldPos;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec4 albedo = texture(albedoMap, uv);
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    vec3 light = texture(irradianceMap, n).rgb;
    if (albedo.a < frame.cutoff)
        discard;

    vec3 v = normalize(frame.eye - worldPos);
    float nl = dot(n, frame.toSun);
    if (nl > 0.0) {
        float gloss = pow(max(dot(n, normalize(v + frame.toSun)), 0.0), 24.0);
        light += frame.sunColor * (nl + 0.2 * gloss);
    } else {
        float thickness = textureLod(thicknessMap, uv, 0.0).r;
        light += frame.sunColor * pow(max(dot(-v, frame.toSun), 0.0), frame.scatterPower) * exp(-4.0 * thickness);
    }
    outColor = vec4(albedo.rgb * light, 1.0);
}
