#include <ptxlib/typed/redux.cuh>

// The sum of each 32 values. Lanes past the end add 0.
__global__ void warp_sums(const unsigned* values, unsigned* sums, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned sum = ptxlib::typed::redux_sync_add_u32(i < n ? values[i] : 0u, ~0u);
  if (i < n && i % 32 == 0) sums[i / 32] = sum;
}
