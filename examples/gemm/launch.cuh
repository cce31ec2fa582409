// The host side of the GEMM: its tensor maps and its grid.
#pragma once

#include <cudaTypedefs.h>
#include <cuda_runtime.h>

#include <stdexcept>
#include <string>

#include "gemm.cuh"

namespace gemm {

inline void require(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

inline int ceil_div(int a, int b) { return (a + b - 1) / b; }

// A map of a row-major matrix of 16-bit elements, whose box is `box_rows` swizzled rows.
inline CUtensorMap tensor_map(const void* matrix, int rows, int columns, int box_rows) {
  PFN_cuTensorMapEncodeTiled_v12000 encode;  // Asking the runtime for it saves linking with the driver.
  require(cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", reinterpret_cast<void**>(&encode), 12000,
                                           cudaEnableDefault));
  const cuuint64_t shape[] = {cuuint64_t(columns), cuuint64_t(rows)}, pitch = 2ull * columns;
  const cuuint32_t box[] = {kRowBytes / 2, cuuint32_t(box_rows)}, steps[] = {1, 1};
  CUtensorMap map;
  const CUresult status = encode(&map, CU_TENSOR_MAP_DATA_TYPE_UINT16, 2, const_cast<void*>(matrix), shape, &pitch,
                                 box, steps, CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
                                 CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
  if (status != CUDA_SUCCESS) throw std::runtime_error("cuTensorMapEncodeTiled gave error " + std::to_string(status));
  return map;
}

// Prepares C = A * B^T once. Calling it starts the kernel.
template <int Width, class Type>
class Plan {
 public:
  Plan(const void* a, const void* b, void* c, int m, int n, int k)
      : tiling_{ceil_div(m, kCluster * kHeight), ceil_div(n, Width), ceil_div(k, kDepth)} {
    if (m < 1 || n < 1 || k < 1 || n % 8 || k % 8) {
      throw std::invalid_argument("sizes must be positive, and n and k multiples of 8: TMA aligns rows to 16 bytes");
    }
    a_ = tensor_map(a, m, k, kHeight);
    b_ = tensor_map(b, n, k, Width / kCluster);
    c_ = tensor_map(c, m, n, kPatchRows);
    require(cudaFuncSetAttribute(kernel<Width, Type>, cudaFuncAttributeMaxDynamicSharedMemorySize, kBytes));
    const cudaLaunchConfig_t one_cluster{kCluster, kThreads, kBytes};
    int resident;
    require(cudaOccupancyMaxActiveClusters(&resident, kernel<Width, Type>, &one_cluster));
    // The fewest clusters that need no extra round.
    clusters_ = ceil_div(tiling_.count(), ceil_div(tiling_.count(), resident));
  }

  void operator()(cudaStream_t stream = nullptr) const {
    kernel<Width, Type><<<clusters_ * kCluster, kThreads, kBytes, stream>>>(a_, b_, c_, tiling_);
    require(cudaGetLastError());
  }

 private:
  static constexpr int kBytes = Shared<Width>::kBytes;
  CUtensorMap a_, b_, c_;
  Tiling tiling_;
  int clusters_;
};

}  // namespace gemm
