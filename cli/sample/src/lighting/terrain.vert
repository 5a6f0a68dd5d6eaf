// Builds a height-mapped terrain grid from the vertex index, relative to a double-precision camera.
#version 460

layout(set = 0, binding = 0) uniform Camera { mat4 viewProj; dvec3 origin; } camera;
layout(set = 1, binding = 0) uniform Tile { dvec3 corner; double spacing; uint columns; float heightScale; } tile;
layout(set = 1, binding = 1) uniform sampler2D heightMap;

layout(location = 0) out vec3 relativePos;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 uv;

float heightAt(vec2 p) {
    return textureLod(heightMap, p, 0.0).r * tile.heightScale;
}

void main() {
    uvec2 cell = uvec2(uint(gl_VertexIndex) % tile.columns, uint(gl_VertexIndex) / tile.columns);
    float texel = 1.0 / float(tile.columns);
    uv = (vec2(cell) + 0.5) * texel;

    float height = heightAt(uv);
    float slopeX = heightAt(uv + vec2(texel, 0.0)) - height;
    float slopeZ = heightAt(uv + vec2(0.0, texel)) - height;
    normal = normalize(vec3(-slopeX, float(tile.spacing), -slopeZ));

    dvec3 world = tile.corner + dvec3(cell.x * tile.spacing, height, cell.y * tile.spacing);
    relativePos = vec3(world - camera.origin);
    gl_Position = camera.viewProj * vec4(relativePos, 1.0);
}
