// The kernels of cache_hints.py.
#include <ptxlib/cache.cuh>

namespace ptx = ptxlib::typed;

// Stands for a hint that goes to L2, as a policy, where the others go to L1.
struct l2_evict_first;

template <class Hint>
struct Stream {
  template <class T>
  static __device__ T load(const T* p) { return ptx::load<Hint>(p); }
  template <class T>
  static __device__ void store(T* p, T value) { ptx::store<Hint>(p, value); }
};

template <>
struct Stream<l2_evict_first> {
  template <class T>
  static __device__ T load(const T* p) { return ptx::load(p, ptx::l2_policy<ptx::evict_first>()); }
  template <class T>
  static __device__ void store(T* p, T value) { ptx::store(p, value, ptx::l2_policy<ptx::evict_first>()); }
};

// Reads each group of four keys once, and looks up the first `Gathers` of them in a table that it reads again and
// again. Only the stream gets the hint. `total` receives the sum of all keys and all that was looked up.
template <class Hint, int Gathers>
__global__ void lookup(const uint4* stream, size_t groups, const unsigned* table, unsigned entries, unsigned* total) {
  unsigned sum = 0;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < groups; i += gridDim.x * blockDim.x) {
    const uint4 group = Stream<Hint>::load(stream + i);
    const unsigned keys[] = {group.x, group.y, group.z, group.w};
#pragma unroll
    for (int k = 0; k < 4; ++k) sum += keys[k] + (k < Gathers ? table[__umulhi(keys[k], entries)] : 0);
  }
  for (int lanes = 16; lanes; lanes /= 2) sum += __shfl_xor_sync(~0u, sum, lanes);
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
}

template <int Width>
struct alignas(Width) Chunk {
  unsigned char bytes[Width];
};

// Copies whole chunks, a thread to each, and then the bytes that are left. Both arrays are aligned to `Width`.
template <class Hint, int Width>
__global__ void copy(unsigned char* to, const unsigned char* from, size_t bytes) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x, chunks = bytes / Width;
  if (i < chunks) {
    const auto chunk = Stream<Hint>::load(reinterpret_cast<const Chunk<Width>*>(from) + i);
    Stream<Hint>::store(reinterpret_cast<Chunk<Width>*>(to) + i, chunk);
  }
  if (i < bytes % Width) to[chunks * Width + i] = from[chunks * Width + i];
}
