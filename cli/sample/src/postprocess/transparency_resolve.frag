// Sorts a pixel's linked list of transparent fragments by depth and blends them.
#version 460

struct Node { uint color; float depth; uint next; };
layout(set = 0, binding = 0, r32ui) readonly uniform uimage2D heads;
layout(set = 0, binding = 1) readonly buffer Nodes { Node nodes[]; };
layout(set = 0, binding = 2) uniform sampler2D opaqueColor;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

const uint END = 0xffffffffu;
const int MAX_LAYERS = 64;

void main() {
    vec3 color = texture(opaqueColor, uv).rgb;
    uint node = imageLoad(heads, ivec2(gl_FragCoord.xy)).r;
    if (node == END)
        discard;

    uvec2 layers[MAX_LAYERS];
    int count = 0;
    for (; node != END && count < MAX_LAYERS; node = nodes[node].next) {
        uvec2 layer = uvec2(nodes[node].color, floatBitsToUint(nodes[node].depth));
        int slot = count++;
        for (; slot > 0 && layers[slot - 1].y < layer.y; --slot)
            layers[slot] = layers[slot - 1];
        layers[slot] = layer;
    }

    for (int i = 0; i < count; ++i) {
        vec4 layer = unpackUnorm4x8(layers[i].x);
        color = mix(color, pow(layer.rgb, vec3(2.2)), layer.a);
    }
    outColor = vec4(color, 1.0);
}
