// Written by `catalog gen` as include/ptxlib/typed/select/wgmma_mma_async_sp_areg.cuh. Do not edit.
// typed::wgmma_mma_async_sp_areg<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// type: bf16 f16
#ifndef PTXLIB_TYPED_SELECT_wgmma_mma_async_sp_areg_CUH
#define PTXLIB_TYPED_SELECT_wgmma_mma_async_sp_areg_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_sp_areg.cuh>
#include <ptxlib/typed/family/wgmma_sp_bf16.cuh>
#include <ptxlib/typed/family/wgmma_sp_f16.cuh>

struct __nv_bfloat16;
struct __half;

namespace ptxlib {

namespace tag {
using bf16 = ::__nv_bfloat16;
using f16 = ::__half;
}
using tag::bf16;
using tag::f16;

namespace detail {

template <int n, class type>
struct typed_select_wgmma_mma_async_sp_areg {
  static_assert(!same<typed_select_wgmma_mma_async_sp_areg, typed_select_wgmma_mma_async_sp_areg>,
                "ptxlib::typed::wgmma_mma_async_sp_areg has no form for this combination of <n, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_wgmma_mma_async_sp_areg<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_wgmma_mma_async_sp_areg
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::bf16;
using ::ptxlib::tag::f16;

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_areg(Operands&&... operands)
    -> decltype(detail::typed_select_wgmma_mma_async_sp_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_wgmma_mma_async_sp_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
