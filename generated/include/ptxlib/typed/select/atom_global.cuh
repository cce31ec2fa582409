// Written by `catalog gen` as include/ptxlib/typed/select/atom_global.cuh. Do not edit.
// typed::atom_global<order, scope, op, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed acquire release acq_rel
// scope: none gpu sys cta cluster
// op: add min max inc dec and_ or_ xor_ exch
// type: u32 s32 u64 f32 f64 b32 b64 s64 b128 f16 bf16 f16x2 bf16x2
#ifndef PTXLIB_TYPED_SELECT_atom_global_CUH
#define PTXLIB_TYPED_SELECT_atom_global_CUH

#include <ptxlib/detail/cases/atom_global.cuh>
#include <ptxlib/typed/family/atom_global.cuh>

struct __nv_bfloat16;
struct __nv_bfloat162;
struct __half;
struct __half2;

namespace ptxlib {

namespace tag {
struct acq_rel;
struct acquire;
struct add;
struct and_;
struct b128;
struct b32;
struct b64;
using bf16 = ::__nv_bfloat16;
using bf16x2 = ::__nv_bfloat162;
struct cluster;
struct cta;
struct dec;
struct exch;
using f16 = ::__half;
using f16x2 = ::__half2;
using f32 = float;
using f64 = double;
struct gpu;
struct inc;
struct max;
struct min;
struct none;
struct or_;
struct relaxed;
struct release;
using s32 = int32_t;
using s64 = int64_t;
struct sys;
using u32 = uint32_t;
using u64 = uint64_t;
struct xor_;
}
using tag::b32;
using tag::b64;
using tag::bf16;
using tag::bf16x2;
using tag::f16;
using tag::f16x2;
using tag::f32;
using tag::f64;
using tag::s32;
using tag::s64;
using tag::u32;
using tag::u64;

namespace detail {

template <class order, class scope, class op, class type>
struct typed_select_atom_global {
  static_assert(!same<typed_select_atom_global, typed_select_atom_global>,
                "ptxlib::typed::atom_global has no form for this combination of <order, scope, op, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_atom_global<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_atom_global
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::b32;
using ::ptxlib::tag::b64;
using ::ptxlib::tag::bf16;
using ::ptxlib::tag::bf16x2;
using ::ptxlib::tag::f16;
using ::ptxlib::tag::f16x2;
using ::ptxlib::tag::f32;
using ::ptxlib::tag::f64;
using ::ptxlib::tag::s32;
using ::ptxlib::tag::s64;
using ::ptxlib::tag::u32;
using ::ptxlib::tag::u64;

template <class order, class scope, class op, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto atom_global(Operands&&... operands)
    -> decltype(detail::typed_select_atom_global<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_atom_global<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
