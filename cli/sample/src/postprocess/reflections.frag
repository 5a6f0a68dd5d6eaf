// Traces screen-space reflections and falls back to a cube map where the ray misses.
#version 460

layout(set = 0, binding = 0) uniform Params { mat3 viewToWorld; vec2 tanHalfFov; float reach; float thickness; int steps; } params;
layout(set = 0, binding = 1) uniform sampler2D linearDepth;
layout(set = 0, binding = 2) uniform sampler2D normalBuffer;
layout(set = 0, binding = 3) uniform sampler2D sceneColor;
layout(set = 0, binding = 4) uniform samplerCube probe;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec4 surface = texture(normalBuffer, uv);
    vec3 p = vec3((uv * 2.0 - 1.0) * params.tanHalfFov, 1.0) * texture(linearDepth, uv).r;
    if (surface.a > 0.7)
        discard;

    vec3 n = normalize(surface.xyz * 2.0 - 1.0);
    vec3 v = normalize(p);
    vec3 ray = reflect(v, n);
    vec2 at = uv;
    bool hit = false;
    for (int i = 0; i < params.steps && !hit; ++i) {
        p += ray * (params.reach / float(params.steps));
        at = p.xy / (p.z * params.tanHalfFov) * 0.5 + 0.5;
        float gap = p.z - textureLod(linearDepth, at, 0.0).r;
        hit = gap > 0.0 && gap < params.thickness;
    }

    vec3 color;
    if (hit)
        color = textureLod(sceneColor, at, surface.a * 5.0).rgb;
    else
        color = textureLod(probe, params.viewToWorld * ray, surface.a * 7.0).rgb;
    outColor = vec4(color, 0.04 + 0.96 * pow(1.0 - clamp(dot(n, -v), 0.0, 1.0), 5.0));
}
