// Written by `catalog gen` as include/ptxlib/typed/cp.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `cp`.
#include <ptxlib/typed/family/cp_async.cuh>
#include <ptxlib/typed/family/cp_async_bulk.cuh>
#include <ptxlib/typed/family/cp_async_bulk_ext.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor_cta_group.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor_ext.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor_gather.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor_im2col_w.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor_override.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor_report.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor_report_override.cuh>
#include <ptxlib/typed/family/cp_async_bulk_tensor_report_override_multicast.cuh>
#include <ptxlib/typed/family/cp_reduce_async_bulk.cuh>
#include <ptxlib/typed/family/cp_reduce_async_bulk_ext.cuh>
#include <ptxlib/typed/family/cp_reduce_async_bulk_tensor.cuh>
#include <ptxlib/typed/family/cp_reduce_async_bulk_tensor_override.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_load.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_load_cta_group.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_load_im2col.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_prefetch.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_prefetch_im2col.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_reduce.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_reduce_im2col.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_store.cuh>
#include <ptxlib/typed/select/cp_async_bulk_tensor_store_im2col.cuh>
