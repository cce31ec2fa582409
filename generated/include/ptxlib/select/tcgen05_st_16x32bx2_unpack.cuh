// Written by `catalog gen` as include/ptxlib/select/tcgen05_st_16x32bx2_unpack.cuh. Do not edit.
// tcgen05_st_16x32bx2_unpack<num, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4 8 16 32 64 128
#ifndef PTXLIB_SELECT_tcgen05_st_16x32bx2_unpack_CUH
#define PTXLIB_SELECT_tcgen05_st_16x32bx2_unpack_CUH

#include <ptxlib/tcgen05_st.cuh>

namespace ptxlib {

namespace detail {

template <int num>
struct select_tcgen05_st_16x32bx2_unpack {
  static_assert(!same<select_tcgen05_st_16x32bx2_unpack, select_tcgen05_st_16x32bx2_unpack>,
                "ptxlib::tcgen05_st_16x32bx2_unpack has no form for this combination of <num>");
};

template <> struct select_tcgen05_st_16x32bx2_unpack<1> { PTXLIB_SELECTS(tcgen05_st_sync_aligned_16x32bx2_x1_unpack_16b_b32) };
template <> struct select_tcgen05_st_16x32bx2_unpack<2> { PTXLIB_SELECTS(tcgen05_st_sync_aligned_16x32bx2_x2_unpack_16b_b32) };
template <> struct select_tcgen05_st_16x32bx2_unpack<4> { PTXLIB_SELECTS(tcgen05_st_sync_aligned_16x32bx2_x4_unpack_16b_b32) };
template <> struct select_tcgen05_st_16x32bx2_unpack<8> { PTXLIB_SELECTS(tcgen05_st_sync_aligned_16x32bx2_x8_unpack_16b_b32) };
template <> struct select_tcgen05_st_16x32bx2_unpack<16> { PTXLIB_SELECTS(tcgen05_st_sync_aligned_16x32bx2_x16_unpack_16b_b32) };
template <> struct select_tcgen05_st_16x32bx2_unpack<32> { PTXLIB_SELECTS(tcgen05_st_sync_aligned_16x32bx2_x32_unpack_16b_b32) };
template <> struct select_tcgen05_st_16x32bx2_unpack<64> { PTXLIB_SELECTS(tcgen05_st_sync_aligned_16x32bx2_x64_unpack_16b_b32) };
template <> struct select_tcgen05_st_16x32bx2_unpack<128> { PTXLIB_SELECTS(tcgen05_st_sync_aligned_16x32bx2_x128_unpack_16b_b32) };

}  // namespace detail

template <int num, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_st_16x32bx2_unpack(Operands&&... operands)
    -> decltype(detail::select_tcgen05_st_16x32bx2_unpack<num>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_st_16x32bx2_unpack<num>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
