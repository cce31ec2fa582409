// A pipelined tensor-core GEMM, and conversions: cp.async, ldmatrix, mma, guarded loads and stores, packing.
#include <cutlass/gemm/device/gemm.h>
#include <cutlass/numeric_conversion.h>

using namespace cutlass;
using Gemm = gemm::device::Gemm<half_t, layout::RowMajor, half_t, layout::ColumnMajor, half_t, layout::RowMajor, float,
                                arch::OpClassTensorOp, arch::Sm80>;
template __global__ void cutlass::Kernel<Gemm::GemmKernel>(Gemm::GemmKernel::Params);

template <class To, class From>
__global__ void convert(Array<To, 8>* to, const Array<From, 8>* from) {
  to[threadIdx.x] = NumericArrayConverter<To, From, 8>()(from[threadIdx.x]);
}
template __global__ void convert(Array<half_t, 8>*, const Array<int4b_t, 8>*);
template __global__ void convert(Array<bfloat16_t, 8>*, const Array<int8_t, 8>*);
template __global__ void convert(Array<int4b_t, 8>*, const Array<int, 8>*);
template __global__ void convert(Array<float, 8>*, const Array<uint8_t, 8>*);
