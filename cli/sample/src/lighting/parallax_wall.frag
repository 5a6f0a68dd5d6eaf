// Marches through a height map to find the visible texel, and clips the silhouette.
#version 460

layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(set = 1, binding = 1) uniform sampler2D normalHeightMap;
layout(push_constant) uniform Material { float depthScale; int steps; float shininess; } material;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 tangentView;
layout(location = 2) in vec3 tangentLight;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 v = normalize(tangentView);
    vec3 l = normalize(tangentLight);
    vec2 dx = dFdx(uv), dy = dFdy(uv);
    float layer = 1.0 / float(material.steps);
    vec2 stride = v.xy / max(v.z, 0.1) * material.depthScale * layer;

    vec2 p = uv;
    for (int i = 0; i < material.steps; ++i) {
        if (textureGrad(normalHeightMap, p, dx, dy).a >= 1.0 - float(i) * layer)
            break;
        p -= stride;
    }
    if (any(lessThan(p, vec2(0.0))) || any(greaterThan(p, vec2(1.0))))
        discard;

    vec3 n = normalize(textureGrad(normalHeightMap, p, dx, dy).xyz * 2.0 - 1.0);
    float gloss = pow(max(dot(n, normalize(l + v)), 0.0), material.shininess);
    outColor = vec4(textureGrad(albedoMap, p, dx, dy).rgb * max(dot(n, l), 0.05) + 0.3 * gloss, 1.0);
}
