// Gives each graph vertex the label that carries the most weight among its neighbours.
#version 460
layout(local_size_x = 64) in;

layout(set = 0, binding = 0) readonly buffer Offsets { uint edgeStart[]; };
layout(set = 0, binding = 1) readonly buffer Edges { uint edgeWords[]; };
layout(set = 0, binding = 2) readonly buffer Labels { uint labels[]; };
layout(set = 0, binding = 3) buffer Result { uint changed; uint newLabels[]; };
layout(push_constant) uniform Params { uint vertexCount; } params;

const uint LABELS = 256;

void main() {
    uint vertex = gl_GlobalInvocationID.x;
    if (vertex >= params.vertexCount)
        return;

    float votes[LABELS];
    for (uint i = 0; i < LABELS; ++i)
        votes[i] = 0.0;

    uint best = labels[vertex];
    for (uint edge = edgeStart[vertex]; edge < edgeStart[vertex + 1]; ++edge) {
        uint label = labels[edgeWords[2 * edge]];
        votes[label] += uintBitsToFloat(edgeWords[2 * edge + 1]);
        if (votes[label] > votes[best])
            best = label;
    }
    newLabels[vertex] = best;
    if (best != labels[vertex])
        atomicAdd(changed, 1u);
}
