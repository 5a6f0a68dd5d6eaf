// Draws batched interface quads, either images or distance-field glyphs, from a texture array.
#version 460
#extension GL_EXT_nonuniform_qualifier : require

layout(set = 0, binding = 0) uniform sampler2D images[64];
layout(push_constant) uniform Params { float gamma; float paperWhite; float peakWhite; } params;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 tint;
layout(location = 2) flat in uvec2 imageAndMode;
layout(location = 0) out vec4 outColor;

void main() {
    vec4 texel = texture(images[nonuniformEXT(imageAndMode.x)], uv);
    float edge = fwidth(texel.r);

    vec4 color = tint;
    if (imageAndMode.y == 0)
        color *= vec4(pow(texel.rgb, vec3(params.gamma)), texel.a);
    else
        color.a *= smoothstep(0.5 - edge, 0.5 + edge, texel.r);

    if (color.a < 1.0 / 255.0)
        discard;
    outColor = vec4(color.rgb * color.a * (params.paperWhite / params.peakWhite), color.a);
}
