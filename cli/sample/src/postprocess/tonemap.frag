// Applies exposure, bloom, a vignette and a tone curve, then grades through a 3D table.
#version 460

layout(set = 0, binding = 0) uniform sampler2D sceneColor;
layout(set = 0, binding = 1) uniform sampler2D bloom;
layout(set = 0, binding = 2) uniform sampler3D gradeTable;
layout(push_constant) uniform Params { float exposureEv; float bloomAmount; float whitePoint; float gamma; float tableSize; float vignette; } params;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 color = mix(texture(sceneColor, uv).rgb, texture(bloom, uv).rgb, params.bloomAmount);
    vec2 fromCentre = uv - 0.5;
    color *= exp2(params.exposureEv) * pow(1.0 - dot(fromCentre, fromCentre), params.vignette);

    color = color * (1.0 + color / (params.whitePoint * params.whitePoint)) / (1.0 + color);
    color = pow(clamp(color, 0.0, 1.0), vec3(1.0 / params.gamma));

    vec3 cell = color * ((params.tableSize - 1.0) / params.tableSize) + 0.5 / params.tableSize;
    outColor = vec4(texture(gradeTable, cell).rgb, 1.0);
}
