// Lights a surface by the sun, with cascaded shadow maps and a 3x3 filter.
#version 460

layout(set = 0, binding = 0) uniform Sun { mat4 cascades[4]; vec4 splits; vec3 direction; float mapSize; vec3 color; float bias; } sun;
layout(set = 0, binding = 1) uniform sampler2DArrayShadow shadowMap;
layout(set = 1, binding = 0) uniform sampler2D albedoMap;

layout(location = 0) in vec3 worldPos;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in float viewDepth;
layout(location = 0) out vec4 outColor;

void main() {
    int cascade = 0;
    for (int i = 0; i < 3; ++i)
        if (viewDepth > sun.splits[i])
            cascade = i + 1;

    vec4 clip = sun.cascades[cascade] * vec4(worldPos, 1.0);
    vec3 p = clip.xyz / clip.w;
    float lit = 0.0;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            lit += texture(shadowMap, vec4(p.xy * 0.5 + 0.5 + vec2(x, y) / sun.mapSize, cascade, p.z - sun.bias));

    float nl = max(dot(normalize(normal), -normalize(sun.direction)), 0.0);
    outColor = vec4(texture(albedoMap, uv).rgb * sun.color * (0.05 + nl * lit / 9.0), 1.0);
}
