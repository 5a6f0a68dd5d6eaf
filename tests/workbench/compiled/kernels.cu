// Each kernel shows one named pattern; `plain` shows none.
#define KERNEL extern "C" __global__ void
__constant__ float table[256];

KERNEL plain(float* data) { data[threadIdx.x] = threadIdx.x * 0.5f; }
KERNEL divide(unsigned* data, unsigned by) { data[threadIdx.x] /= by; }
KERNEL divide_in_loop(unsigned* data, unsigned by, int count) {
  unsigned sum = 0;
#pragma unroll 1
  for (int i = 0; i < count; i++) sum += (threadIdx.x + i) % by;
  data[threadIdx.x] = sum;
}
KERNEL wide(unsigned long long* data, unsigned long long by) { data[threadIdx.x] *= by; }
KERNEL local_array(int* data, int count) {
  int bins[256];
#pragma unroll 1
  for (int i = 0; i < count; i++) bins[i] = 0;
  bins[data[0] & 255] = 1;
  data[threadIdx.x] = bins[threadIdx.x];
}
KERNEL __launch_bounds__(1024, 2) spill(volatile float* data) {
  float values[32];
#pragma unroll
  for (int i = 0; i < 32; i++) values[i] = data[2 * i];
#pragma unroll
  for (int i = 0; i < 32; i++) data[2 * i] = values[31 - i];
}
KERNEL uniform(float* data, float a, float b) { data[threadIdx.x] = a * b + a; }
KERNEL lookup(float* data) { data[threadIdx.x] = table[threadIdx.x]; }
KERNEL double_literal(float* data) { data[threadIdx.x] *= 0.1; }
KERNEL dependent(float* data, unsigned long long first, unsigned long long second) {
  float x, y, z, w;
  asm("tex.1d.v4.f32.f32 {%0,%1,%2,%3}, [%4, {%5}];" : "=f"(x), "=f"(y), "=f"(z), "=f"(w) : "l"(first), "f"(threadIdx.x * 1.f));
  asm("tex.1d.v4.f32.f32 {%0,%1,%2,%3}, [%4, {%5}];" : "=f"(x), "=f"(y), "=f"(z), "=f"(w) : "l"(second), "f"(x));
  data[threadIdx.x] = x;
}
KERNEL narrow(float* data) { data[threadIdx.x] = data[2 * threadIdx.x] + data[2 * threadIdx.x + 1]; }
KERNEL bindless(float* data, unsigned long long* textures) {
  float x, y, z, w;
  asm("tex.1d.v4.f32.f32 {%0,%1,%2,%3}, [%4, {%5}];" : "=f"(x), "=f"(y), "=f"(z), "=f"(w) : "l"(textures[threadIdx.x]), "f"(0.5f));
  data[threadIdx.x] = x;
}
KERNEL barrier(float* data, int count) {
#pragma unroll 1
  for (int i = 0; i < count; i++) { data[threadIdx.x] += 1; __syncthreads(); }
}
__device__ __noinline__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
KERNEL recursive(int* data) { data[threadIdx.x] = fibonacci(data[threadIdx.x]); }
__device__ __noinline__ int pick(int i) { volatile int values[16]; values[i & 15] = i; return values[i >> 4 & 15]; }
KERNEL calls(int* data) { data[threadIdx.x] = pick(threadIdx.x); }
