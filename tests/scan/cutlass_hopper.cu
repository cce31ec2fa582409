// A warp-specialised GEMM in clusters: TMA, mbarriers, wgmma, stmatrix, elect and setmaxnreg.
#include <cutlass/device_kernel.h>
#include <cutlass/epilogue/collective/collective_builder.hpp>
#include <cutlass/gemm/collective/collective_builder.hpp>
#include <cutlass/gemm/kernel/gemm_universal.hpp>

using namespace cutlass;
using Block = cute::Shape<cute::_128, cute::_128, cute::_64>;
using Cluster = cute::Shape<cute::_2, cute::_1, cute::_1>;
using Epilogue = epilogue::collective::CollectiveBuilder<
    arch::Sm90, arch::OpClassTensorOp, Block, Cluster, epilogue::collective::EpilogueTileAuto, float, float, half_t,
    layout::RowMajor, 8, half_t, layout::RowMajor, 8, epilogue::TmaWarpSpecializedCooperative>::CollectiveOp;
using Mainloop = gemm::collective::CollectiveBuilder<
    arch::Sm90, arch::OpClassTensorOp, half_t, layout::RowMajor, 8, half_t, layout::ColumnMajor, 8, float, Block, Cluster,
    gemm::collective::StageCount<4>, gemm::KernelTmaWarpSpecializedCooperative>::CollectiveOp;
using Gemm = gemm::kernel::GemmUniversal<cute::Shape<int, int, int>, Mainloop, Epilogue>;

const void* kernel = reinterpret_cast<const void*>(device_kernel<Gemm>);
