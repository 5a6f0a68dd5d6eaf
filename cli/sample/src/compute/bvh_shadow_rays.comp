// Traces shadow rays through a bounding volume hierarchy of spheres, with a stack per ray.
#version 460
layout(local_size_x = 64) in;

struct Node { vec3 low; int left; vec3 high; int right; };
layout(set = 0, binding = 0) readonly buffer Tree { Node nodes[]; };
layout(set = 0, binding = 1) readonly buffer Spheres { vec4 spheres[]; };
layout(set = 0, binding = 2) buffer Points { vec4 points[]; };
layout(push_constant) uniform Params { vec3 light; } params;

void main() {
    vec3 origin = points[gl_GlobalInvocationID.x].xyz;
    vec3 ray = normalize(params.light - origin);
    float reach = distance(params.light, origin);

    int stack[96];
    int top = 0;
    stack[top++] = 0;
    bool blocked = false;
    while (top > 0 && !blocked) {
        Node node = nodes[stack[--top]];
        vec3 t0 = (node.low - origin) / ray, t1 = (node.high - origin) / ray;
        vec3 enter = min(t0, t1), leave = max(t0, t1);
        if (max(max(enter.x, enter.y), max(enter.z, 0.0)) > min(min(leave.x, leave.y), min(leave.z, reach)))
            continue;
        if (node.left < 0) {
            vec4 sphere = spheres[node.right];
            vec3 nearest = origin + ray * clamp(dot(sphere.xyz - origin, ray), 0.0, reach);
            blocked = distance(nearest, sphere.xyz) < sphere.w;
        } else if (top < 95) {
            stack[top++] = node.right;
            stack[top++] = node.left;
        }
    }
    points[gl_GlobalInvocationID.x].w = blocked ? 0.0 : 1.0;
}
