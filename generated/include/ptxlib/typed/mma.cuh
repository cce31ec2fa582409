// Written by `catalog gen` as include/ptxlib/typed/mma.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `mma`.
#include <ptxlib/typed/family/mma.cuh>
#include <ptxlib/typed/family/mma_block_scale.cuh>
#include <ptxlib/typed/family/mma_f8f6f4.cuh>
#include <ptxlib/typed/family/mma_fp8.cuh>
#include <ptxlib/typed/family/mma_int.cuh>
#include <ptxlib/typed/family/mma_sp.cuh>
#include <ptxlib/typed/family/mma_sp_block_scale.cuh>
#include <ptxlib/typed/family/mma_sp_f8f6f4.cuh>
#include <ptxlib/typed/family/mma_sp_fp8.cuh>
#include <ptxlib/typed/family/mma_sp_int.cuh>
#include <ptxlib/typed/select/mma_sp_sync.cuh>
#include <ptxlib/typed/select/mma_sp_sync_f8f6f4.cuh>
#include <ptxlib/typed/select/mma_sp_sync_fp4.cuh>
#include <ptxlib/typed/select/mma_sp_sync_fp8.cuh>
#include <ptxlib/typed/select/mma_sp_sync_int.cuh>
#include <ptxlib/typed/select/mma_sp_sync_mxf8f6f4.cuh>
#include <ptxlib/typed/select/mma_sync.cuh>
#include <ptxlib/typed/select/mma_sync_b1.cuh>
#include <ptxlib/typed/select/mma_sync_f64.cuh>
#include <ptxlib/typed/select/mma_sync_f8f6f4.cuh>
#include <ptxlib/typed/select/mma_sync_fp4.cuh>
#include <ptxlib/typed/select/mma_sync_fp8.cuh>
#include <ptxlib/typed/select/mma_sync_int.cuh>
#include <ptxlib/typed/select/mma_sync_mxf8f6f4.cuh>
