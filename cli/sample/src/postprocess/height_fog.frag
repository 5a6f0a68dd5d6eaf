// Adds fog that thins with height, coloured by the sky behind it and by the sun.
#version 460

layout(set = 0, binding = 0) uniform Fog { vec3 toSun; float density; vec3 sunColor; float falloff; float eyeHeight; float glowPower; } fog;
layout(set = 0, binding = 1) uniform sampler2D sceneColor;
layout(set = 0, binding = 2) uniform sampler2D rayLength;
layout(set = 0, binding = 3) uniform samplerCube skyMap;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 viewRay;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 ray = normalize(viewRay);
    float travelled = texture(rayLength, uv).r;
    float climb = ray.y * travelled * fog.falloff;
    float thickness = fog.density * exp(-fog.eyeHeight * fog.falloff) * travelled;
    if (abs(climb) > 1e-3)
        thickness *= (1.0 - exp(-climb)) / climb;

    vec3 scattered = textureLod(skyMap, ray, 4.0).rgb;
    scattered += fog.sunColor * pow(max(dot(ray, fog.toSun), 0.0), fog.glowPower);
    outColor = vec4(mix(scattered, texture(sceneColor, uv).rgb, exp(-thickness)), 1.0);
}
