// Applies morph targets, then four-bone linear blend skinning.
#version 460

layout(set = 0, binding = 0) uniform Camera { mat4 viewProj; } camera;
layout(set = 1, binding = 0) readonly buffer Bones { mat3x4 bones[]; };
layout(set = 1, binding = 1) readonly buffer Morphs { vec4 morphDeltas[]; };
layout(set = 1, binding = 2) readonly buffer Weights { float morphWeights[]; };
layout(push_constant) uniform Mesh { uint vertexCount; uint morphCount; } mesh;

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUv;
layout(location = 3) in uvec4 inJoints;
layout(location = 4) in vec4 inWeights;
layout(location = 0) out vec3 worldPos;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 uv;

void main() {
    vec3 position = inPosition;
    for (uint m = 0; m < mesh.morphCount; ++m)
        position += morphWeights[m] * morphDeltas[m * mesh.vertexCount + gl_VertexIndex].xyz;

    mat3x4 skin = mat3x4(0.0);
    for (int i = 0; i < 4; ++i)
        skin += bones[inJoints[i]] * inWeights[i];

    worldPos = vec4(position, 1.0) * skin;
    normal = normalize(vec4(inNormal, 0.0) * skin);
    uv = inUv;
    gl_Position = camera.viewProj * vec4(worldPos, 1.0);
}
