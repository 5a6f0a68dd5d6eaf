// Moves particles through a wind field and sorts them into live and dead lists.
#version 460
layout(local_size_x = 64) in;

struct Particle { vec3 position; float life; vec3 velocity; float mass; };
layout(set = 0, binding = 0) buffer Particles { Particle particles[]; };
layout(set = 0, binding = 1) buffer Live { uint liveCount; uint live[]; };
layout(set = 0, binding = 2) buffer Dead { uint deadCount; uint dead[]; };
layout(set = 0, binding = 3) uniform sampler3D windField;
layout(push_constant) uniform Params { vec3 attractor; float timeStep; float damping; float fieldSize; uint count; } params;

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= params.count)
        return;

    Particle p = particles[index];
    p.life -= params.timeStep;
    if (p.life <= 0.0) {
        dead[atomicAdd(deadCount, 1u)] = index;
    } else {
        vec3 force = textureLod(windField, p.position / params.fieldSize, 0.0).xyz;
        force += normalize(params.attractor - p.position);
        p.velocity = (p.velocity + force / p.mass * params.timeStep) * pow(params.damping, params.timeStep);
        p.position += p.velocity * params.timeStep;
        particles[index] = p;
        live[atomicAdd(liveCount, 1u)] = index;
    }
}
