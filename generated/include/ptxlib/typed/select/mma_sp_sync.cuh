// Written by `catalog gen` as include/ptxlib/typed/select/mma_sp_sync.cuh. Do not edit.
// typed::mma_sp_sync<sp, shape, dtype, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// sp: sp sp_ordered_metadata
// shape: m16n8k16 m16n8k32 m16n8k8
// dtype: f16 f32
// type: f16 bf16 tf32
#ifndef PTXLIB_TYPED_SELECT_mma_sp_sync_CUH
#define PTXLIB_TYPED_SELECT_mma_sp_sync_CUH

#include <ptxlib/detail/cases/mma_sp_sync.cuh>
#include <ptxlib/typed/family/mma_sp.cuh>

struct __nv_bfloat16;
struct __half;

namespace ptxlib {

namespace tag {
using bf16 = ::__nv_bfloat16;
using f16 = ::__half;
using f32 = float;
struct m16n8k16;
struct m16n8k32;
struct m16n8k8;
struct sp;
struct sp_ordered_metadata;
struct tf32;
}
using tag::bf16;
using tag::f16;
using tag::f32;
using tag::tf32;

namespace detail {

template <class sp, class shape, class dtype, class type>
struct typed_select_mma_sp_sync {
  static_assert(!same<typed_select_mma_sp_sync, typed_select_mma_sp_sync>,
                "ptxlib::typed::mma_sp_sync has no form for this combination of <sp, shape, dtype, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_mma_sp_sync<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_mma_sp_sync
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::bf16;
using ::ptxlib::tag::f16;
using ::ptxlib::tag::f32;
using ::ptxlib::tag::tf32;

template <class sp, class shape, class dtype, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sp_sync(Operands&&... operands)
    -> decltype(detail::typed_select_mma_sp_sync<sp, shape, dtype, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_mma_sp_sync<sp, shape, dtype, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
