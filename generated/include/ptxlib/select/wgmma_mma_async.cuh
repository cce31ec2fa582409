// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async.cuh. Do not edit.
// wgmma_mma_async<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// type: bf16 f16
#ifndef PTXLIB_SELECT_wgmma_mma_async_CUH
#define PTXLIB_SELECT_wgmma_mma_async_CUH

#include <ptxlib/detail/cases/wgmma_mma_async.cuh>
#include <ptxlib/wgmma_bf16.cuh>
#include <ptxlib/wgmma_f16.cuh>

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
struct select_wgmma_mma_async {
  static_assert(!same<select_wgmma_mma_async, select_wgmma_mma_async>,
                "ptxlib::wgmma_mma_async has no form for this combination of <n, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_wgmma_mma_async<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_wgmma_mma_async
#undef PTXLIB_CASE

}  // namespace detail

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
