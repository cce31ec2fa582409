// Random matrices on the GPU, and a check of every element of their product.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <memory>

#include "launch.cuh"

namespace gemm {

// Uniform in [-1, 1), by the SplitMix64 hash of the index.
template <class Element>
__global__ void randomize(Element* data, size_t count, uint64_t seed) {
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    uint64_t x = (i + (seed << 40)) * 0x9E3779B97F4A7C15;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    data[i] = Element((x >> 40) * 0x1p-23f - 1);
  }
}

// A warp for each element. It may be off by its own rounding, and by that of a long sum in f32.
template <class Element>
__global__ void compare(const Element* a, const Element* b, const Element* c, int m, int n, int k, unsigned* wrong) {
  constexpr float rounding = std::is_same_v<Element, __half> ? 0x1p-11f : 0x1p-8f;
  for (size_t i = blockIdx.x; i < size_t(m) * n; i += gridDim.x) {
    const Element *row = a + i / n * k, *column = b + i % n * k;
    float sum = 0;
    for (int j = threadIdx.x; j < k; j += 32) sum += float(row[j]) * float(column[j]);
    for (int lanes = 16; lanes; lanes /= 2) sum += __shfl_xor_sync(~0u, sum, lanes);
    const bool close = fabsf(float(c[i]) - sum) <= rounding * fabsf(sum) + 1e-6f * k;
    if (!close && threadIdx.x == 0) atomicAdd(wrong, 1);
  }
}

template <class T>
auto allocate(size_t count) {
  T* data;
  require(cudaMalloc(&data, count * sizeof(T)));
  return std::unique_ptr<T, cudaError_t (*)(void*)>(data, cudaFree);
}

template <class Type>
struct Problem {
  using Element = std::conditional_t<std::is_same_v<Type, ptx::bf16>, __nv_bfloat16, __half>;

  int m, n, k;
  decltype(allocate<Element>(0)) a = allocate<Element>(size_t(m) * k), b = allocate<Element>(size_t(n) * k),
                                 c = allocate<Element>(size_t(m) * n);

  Problem(int m, int n, int k) : m(m), n(n), k(k) {
    randomize<<<1024, 256>>>(a.get(), size_t(m) * k, 1);
    randomize<<<1024, 256>>>(b.get(), size_t(n) * k, 2);
  }

  template <int Width>
  Plan<Width, Type> plan() const {
    return {a.get(), b.get(), c.get(), m, n, k};
  }

  // Fills C with NaN, runs `multiply`, and counts the wrong elements.
  template <class Multiply>
  unsigned errors(const Multiply& multiply) const {
    const auto counter = allocate<unsigned>(1);
    require(cudaMemset(counter.get(), 0, sizeof(unsigned)));
    require(cudaMemset(c.get(), 0xFF, size_t(m) * n * sizeof(Element)));
    multiply();
    compare<<<8192, 32>>>(a.get(), b.get(), c.get(), m, n, k, counter.get());
    unsigned wrong;
    require(cudaMemcpy(&wrong, counter.get(), sizeof wrong, cudaMemcpyDeviceToHost));
    return wrong;
  }
};

}  // namespace gemm
