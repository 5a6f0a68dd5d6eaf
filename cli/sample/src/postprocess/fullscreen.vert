// Emits one screen-covering triangle, with a view ray and neighbour coordinates for filters.
#version 460

layout(set = 0, binding = 0) uniform View { mat4 invViewProj; vec3 eye; vec2 size; vec2 renderScale; } view;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 viewRay;
layout(location = 2) out vec4 cornerUv;

void main() {
    vec2 corner = vec2(gl_VertexIndex == 1 ? 3.0 : -1.0, gl_VertexIndex == 2 ? 3.0 : -1.0);
    gl_Position = vec4(corner, 0.0, 1.0);

    uv = (corner * 0.5 + 0.5) * view.renderScale;
    vec2 halfTexel = 0.5 / view.size;
    cornerUv = vec4(uv - halfTexel, uv + halfTexel);

    vec4 farPoint = view.invViewProj * vec4(corner, 1.0, 1.0);
    viewRay = farPoint.xyz / farPoint.w - view.eye;
}
