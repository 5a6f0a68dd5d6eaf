// Transforms a static mesh and passes on its world-space tangent frame.
#version 460

layout(set = 0, binding = 0) uniform Camera { mat4 viewProj; vec2 jitter; } camera;
layout(push_constant) uniform Object { mat4 model; vec4 uvTransform; } object;

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inTangent;
layout(location = 3) in vec2 inUv;
layout(location = 0) out vec3 worldPos;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec4 tangent;
layout(location = 3) out vec2 uv;

void main() {
    worldPos = (object.model * vec4(inPosition, 1.0)).xyz;
    mat3 basis = mat3(object.model);
    normal = normalize(transpose(inverse(basis)) * inNormal);
    tangent = vec4(normalize(basis * inTangent.xyz), inTangent.w);
    uv = inUv * object.uvTransform.xy + object.uvTransform.zw;
    gl_Position = camera.viewProj * vec4(worldPos, 1.0);
    gl_Position.xy += camera.jitter * gl_Position.w;
}
