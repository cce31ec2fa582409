// Makes the mistake that its argument chooses, or with 0 none.
#include <cstdlib>
#include <ptxlib/cache.cuh>
#include <ptxlib/st_shared.cuh>

__global__ void make(int mistake, float* global) {
  __shared__ float shared;
  const float4 value = ptxlib::load<ptxlib::evict_first>(reinterpret_cast<float4*>(global + (mistake == 1)));
  ptxlib::store<ptxlib::no_allocate>(mistake == 2 ? &shared : global, value.y);
  ptxlib::st_shared_b32(mistake == 3 ? global : &shared, value.z);
}

int main(int, char** argv) {
  float* global;
  if (cudaMalloc(&global, 32) != cudaSuccess) return 2;
  make<<<1, 1>>>(std::atoi(argv[1]), global);
  return cudaGetLastError() != cudaSuccess ? 2 : cudaDeviceSynchronize() != cudaSuccess;
}
