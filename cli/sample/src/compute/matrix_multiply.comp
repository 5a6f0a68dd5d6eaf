// Multiplies two row-major matrices through 16x16 tiles in shared memory.
#version 460
layout(local_size_x = 16, local_size_y = 16) in;

layout(set = 0, binding = 0) readonly buffer Left { float a[]; };
layout(set = 0, binding = 1) readonly buffer Right { float b[]; };
layout(set = 0, binding = 2) writeonly buffer Product { float c[]; };
layout(push_constant) uniform Shape { uint rows; uint columns; uint inner; } shape;

shared float tileA[16][16];
shared float tileB[16][16];

void main() {
    uint x = gl_LocalInvocationID.x, y = gl_LocalInvocationID.y;
    uint column = gl_GlobalInvocationID.x, row = gl_GlobalInvocationID.y;

    float sum = 0.0;
    for (uint base = 0; base < shape.inner; base += 16) {
        tileA[y][x] = row < shape.rows && base + x < shape.inner ? a[row * shape.inner + base + x] : 0.0;
        tileB[y][x] = column < shape.columns && base + y < shape.inner ? b[(base + y) * shape.columns + column] : 0.0;
        barrier();
        for (uint k = 0; k < 16; ++k)
            sum += tileA[y][k] * tileB[k][x];
        barrier();
    }
    if (row < shape.rows && column < shape.columns)
        c[row * shape.columns + column] = sum;
}
