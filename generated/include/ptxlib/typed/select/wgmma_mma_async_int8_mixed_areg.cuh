// Written by `catalog gen` as include/ptxlib/typed/select/wgmma_mma_async_int8_mixed_areg.cuh. Do not edit.
// typed::wgmma_mma_async_int8_mixed_areg<n, atype, btype, sat, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 48 64 80 96 112 128 144 160 176 192 208 224 240 256
// atype: s8 u8
// btype: u8 s8
// sat: none satfinite
#ifndef PTXLIB_TYPED_SELECT_wgmma_mma_async_int8_mixed_areg_CUH
#define PTXLIB_TYPED_SELECT_wgmma_mma_async_int8_mixed_areg_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_int8_mixed_areg.cuh>
#include <ptxlib/typed/family/wgmma_s8_u8.cuh>
#include <ptxlib/typed/family/wgmma_u8_s8.cuh>

namespace ptxlib {

namespace tag {
struct none;
using s8 = int8_t;
struct satfinite;
using u8 = uint8_t;
}
using tag::s8;
using tag::u8;

namespace detail {

template <int n, class atype, class btype, class sat>
struct typed_select_wgmma_mma_async_int8_mixed_areg {
  static_assert(!same<typed_select_wgmma_mma_async_int8_mixed_areg, typed_select_wgmma_mma_async_int8_mixed_areg>,
                "ptxlib::typed::wgmma_mma_async_int8_mixed_areg has no form for this combination of <n, atype, btype, sat>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_wgmma_mma_async_int8_mixed_areg<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_wgmma_mma_async_int8_mixed_areg
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::s8;
using ::ptxlib::tag::u8;

template <int n, class atype, class btype, class sat, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_int8_mixed_areg(Operands&&... operands)
    -> decltype(detail::typed_select_wgmma_mma_async_int8_mixed_areg<n, atype, btype, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_wgmma_mma_async_int8_mixed_areg<n, atype, btype, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
