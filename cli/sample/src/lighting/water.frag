// Shades water: flow-mapped ripples, refraction of the scene and reflection of the sky.
#version 460

layout(set = 0, binding = 0) uniform Water { vec3 eye; float time; vec3 absorption; float flowSpeed; vec2 screenSize; float ior; } water;
layout(set = 0, binding = 1) uniform samplerCube skyMap;
layout(set = 0, binding = 2) uniform sampler2D sceneColor;
layout(set = 1, binding = 0) uniform sampler2D flowMap;
layout(set = 1, binding = 1) uniform sampler2D rippleMap;

layout(location = 0) in vec3 worldPos;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 flowDepth = texture(flowMap, uv).rgb;
    vec2 flow = flowDepth.xy * 2.0 - 1.0;
    float phase = fract(water.time * water.flowSpeed);
    vec2 first = texture(rippleMap, uv * 8.0 - flow * phase).xy;
    vec2 second = texture(rippleMap, uv * 8.0 - flow * fract(phase + 0.5)).xy;
    vec2 ripple = mix(first, second, abs(2.0 * phase - 1.0)) * 2.0 - 1.0;

    vec3 n = normalize(vec3(ripple.x, 2.0, ripple.y));
    vec3 v = normalize(water.eye - worldPos);
    float r0 = (water.ior - 1.0) / (water.ior + 1.0);
    float fresnel = mix(r0 * r0, 1.0, pow(1.0 - clamp(dot(n, v), 0.0, 1.0), 5.0));

    vec3 below = texture(sceneColor, gl_FragCoord.xy / water.screenSize + n.xz * 0.03).rgb;
    below *= exp(-water.absorption * flowDepth.z);
    outColor = vec4(mix(below, texture(skyMap, reflect(-v, n)).rgb, fresnel), 1.0);
}
