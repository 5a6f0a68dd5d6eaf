// Places flare sprites along the line from the sun to the screen centre, faded by occlusion.
#version 460

layout(set = 0, binding = 0) uniform Flare { mat4 viewProj; vec3 toSun; float aspect; uint atlasColumns; float probeRadius; } flare;
layout(set = 0, binding = 1) uniform sampler2D depthBuffer;

layout(location = 0) in vec2 inCorner;
layout(location = 1) in vec2 inOffsetSize;
layout(location = 2) in uint inSprite;
layout(location = 0) out vec2 uv;
layout(location = 1) out float opacity;

void main() {
    vec4 clip = flare.viewProj * vec4(normalize(flare.toSun), 0.0);
    vec2 sun = clip.xy / clip.w;

    float visible = 0.0;
    for (int i = 0; i < 8; ++i) {
        float angle = float(i) * 2.39996323;
        vec2 offset = vec2(cos(angle), sin(angle)) * sqrt(float(i) / 8.0) * flare.probeRadius;
        visible += step(1.0, textureLod(depthBuffer, sun * 0.5 + 0.5 + offset, 0.0).r);
    }
    opacity = clip.w > 0.0 ? visible / 8.0 * pow(max(1.0 - 0.7 * length(sun), 0.0), 1.5) : 0.0;

    vec2 cell = vec2(inSprite % flare.atlasColumns, inSprite / flare.atlasColumns);
    uv = (cell + inCorner * 0.5 + 0.5) / float(flare.atlasColumns);
    gl_Position = vec4(sun * inOffsetSize.x + inCorner * inOffsetSize.y * vec2(1.0 / flare.aspect, 1.0), 0.0, 1.0);
}
