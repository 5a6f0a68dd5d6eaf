// Sums the gravity of all bodies on each body, one shared tile at a time.
#version 460
layout(local_size_x = 128) in;

layout(set = 0, binding = 0) readonly buffer Bodies { vec4 positionMass[]; };
layout(set = 0, binding = 1) buffer Velocities { vec4 velocities[]; };
layout(push_constant) uniform Params { uint tileCount; float gravity; float softening; float timeStep; } params;

shared vec4 tile[128];

void main() {
    uint index = gl_GlobalInvocationID.x;
    vec3 position = positionMass[index].xyz;
    vec3 pull = vec3(0.0);

    for (uint t = 0; t < params.tileCount; ++t) {
        tile[gl_LocalInvocationIndex] = positionMass[t * 128 + gl_LocalInvocationIndex];
        barrier();
        for (uint i = 0; i < 128; ++i) {
            vec3 delta = tile[i].xyz - position;
            float inverseDistance = inversesqrt(dot(delta, delta) + params.softening * params.softening);
            pull += delta * (tile[i].w * inverseDistance * inverseDistance * inverseDistance);
        }
        barrier();
    }
    velocities[index].xyz += pull * (params.gravity * params.timeStep);
}
