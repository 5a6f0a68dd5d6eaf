// Places instanced plants from a tightly packed float buffer and bends them in the wind.
#version 460

layout(set = 0, binding = 0) uniform Frame { mat4 viewProj; vec3 wind; float time; float gustRate; } frame;
layout(set = 1, binding = 0) readonly buffer Instances { float instanceData[]; };

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUv;
layout(location = 0) out vec3 worldPos;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 uv;

void main() {
    uint base = uint(gl_InstanceIndex) * 5u;
    vec3 root = vec3(instanceData[base], instanceData[base + 1], instanceData[base + 2]);
    float yaw = instanceData[base + 3];
    float scale = instanceData[base + 4];
    mat3 turn = mat3(cos(yaw), 0.0, -sin(yaw), 0.0, 1.0, 0.0, sin(yaw), 0.0, cos(yaw));

    float gust = 0.6 + 0.4 * sin(frame.time * frame.gustRate);
    float sway = sin(dot(root.xz, vec2(0.31, 0.17)) + frame.time * length(frame.wind));
    float bend = pow(max(inPosition.y, 0.0), 1.5) * gust * sway;

    worldPos = root + turn * inPosition * scale + normalize(frame.wind) * bend;
    normal = normalize(turn * inNormal);
    uv = inUv;
    gl_Position = frame.viewProj * vec4(worldPos, 1.0);
}
