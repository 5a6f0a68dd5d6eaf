// Expands each bright out-of-focus point into a quad the size of its circle of confusion.
#version 460

layout(set = 0, binding = 0) readonly buffer Points { float pointData[]; };
layout(push_constant) uniform Lens { vec2 screenSize; float focalLength; float fStop; float focusDistance; float pixelsPerMetre; } lens;

layout(location = 0) in vec2 inCorner;
layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 color;

void main() {
    uint base = uint(gl_InstanceIndex) * 6u;
    vec2 centre = vec2(pointData[base], pointData[base + 1]);
    float depth = pointData[base + 2];
    vec3 radiance = vec3(pointData[base + 3], pointData[base + 4], pointData[base + 5]);

    float blurAtInfinity = lens.focalLength * lens.focalLength / (lens.fStop * (lens.focusDistance - lens.focalLength));
    float radius = clamp(0.5 * blurAtInfinity * abs(1.0 - lens.focusDistance / depth) * lens.pixelsPerMetre, 1.0, 48.0);

    uv = inCorner * 0.5 + 0.5;
    color = radiance / (3.14159265 * radius * radius);
    gl_Position = vec4((centre + inCorner * radius) * 2.0 / lens.screenSize - 1.0, 0.0, 1.0);
}
