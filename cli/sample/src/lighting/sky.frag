// Blends day and night cube maps, then adds the sun's halo and horizon haze.
#version 460

layout(set = 0, binding = 0) uniform Sky { vec3 toSun; float haloPower; vec3 sunColor; float rotation; vec3 hazeColor; float haze; } sky;
layout(set = 0, binding = 1) uniform samplerCube dayMap;
layout(set = 0, binding = 2) uniform samplerCube nightMap;

layout(location = 0) in vec3 viewRay;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 ray = normalize(viewRay);
    vec3 toSun = normalize(sky.toSun);
    float c = cos(sky.rotation), s = sin(sky.rotation);
    vec3 starRay = vec3(c * ray.x - s * ray.z, ray.y, s * ray.x + c * ray.z);

    float daylight = smoothstep(-0.15, 0.1, toSun.y);
    vec3 color = mix(texture(nightMap, starRay).rgb, texture(dayMap, ray).rgb, daylight);
    color += sky.sunColor * daylight * pow(max(dot(ray, toSun), 0.0), sky.haloPower);
    color = mix(color, sky.hazeColor, sky.haze * pow(1.0 - min(abs(ray.y), 1.0), 6.0));
    outColor = vec4(color, 1.0);
}
