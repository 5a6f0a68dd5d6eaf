// Convolves a reflection probe for one roughness level, with 128 samples on a spiral.
#version 460
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0) uniform samplerCube source;
layout(set = 0, binding = 1, rgba16f) writeonly uniform imageCube target;
layout(set = 0, binding = 2) uniform Faces { mat3 faceBasis[6]; };
layout(push_constant) uniform Params { float faceSize; float shininess; float sourceMip; } params;

const int SAMPLES = 128;

void main() {
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    vec3 n = normalize(faceBasis[texel.z] * vec3((vec2(texel.xy) + 0.5) * 2.0 / params.faceSize - 1.0, 1.0));
    vec3 t = normalize(cross(abs(n.y) < 0.99 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), n));
    vec3 b = cross(n, t);

    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; ++i) {
        float height = pow((float(i) + 0.5) / float(SAMPLES), 1.0 / (params.shininess + 1.0));
        float angle = float(i) * 2.39996323;
        vec3 l = n * height + (t * cos(angle) + b * sin(angle)) * sqrt(1.0 - height * height);
        sum += vec4(textureLod(source, l, params.sourceMip).rgb, 1.0) * height;
    }
    imageStore(target, texel, sum / sum.a);
}
