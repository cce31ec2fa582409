// Written by `catalog gen` as include/ptxlib/core.cuh. Do not edit.
// What every family header builds on.
#ifndef PTXLIB_CORE_CUH
#define PTXLIB_CORE_CUH

#include <ptxlib/detail/arguments.cuh>
#include <ptxlib/detail/target.cuh>

namespace ptxlib {

// Keeps the compiler from moving any use of these registers across this point. Put it after the wait that
// completes an asynchronous instruction, on that instruction's results. It emits no instruction.
template <class T>
PTXLIB_FN void fence_registers(T&& registers) {
  using List = detail::list_of<T>;
  if constexpr (List::size > 0) {
#pragma unroll
    for (int i = 0; i < List::size; ++i) fence_registers(registers[i]);
  } else if constexpr (detail::same<detail::bare<T>, float>) {
    asm volatile("" : "+f"(registers) : : "memory");
  } else if constexpr (detail::same<detail::bare<T>, double>) {
    asm volatile("" : "+d"(registers) : : "memory");
  } else if constexpr (sizeof(T) == 2) {
    asm volatile("" : "+h"(*arg::inout<arg::b16>(registers).at) : : "memory");
  } else if constexpr (sizeof(T) == 8) {
    asm volatile("" : "+l"(*arg::inout<arg::b64>(registers).at) : : "memory");
  } else {
    asm volatile("" : "+r"(*arg::inout<arg::b32>(registers).at) : : "memory");
  }
}

namespace detail {

// A stub's last template parameter delays this test until the stub is called.
#ifdef PTXLIB_UNSUPPORTED_TRAPS
template <bool Available, class Late>
inline constexpr bool callable = true;
#else
template <bool Available, class Late>
inline constexpr bool callable = Available;
#endif

#ifdef PTXLIB_DEBUG
template <class Address>
PTXLIB_FN void check(const char* form, const char* operand, Address address, bool guard = true) {
  if (!guard || (address.in_space && uint64_t(address.bits) % Address::align == 0)) return;
  printf("ptxlib::%s: operand %s is %s\n", form, operand, address.in_space ? "misaligned" : "in the wrong space");
  PTXLIB_TRAP();
}
#endif

}  // namespace detail
}  // namespace ptxlib

#ifdef PTXLIB_DEBUG
#define PTXLIB_CHECK(operand) detail::check(__func__, #operand, operand)
#define PTXLIB_CHECK_IF(guard, operand) detail::check(__func__, #operand, operand, guard.bits)
#else
#define PTXLIB_CHECK(operand)
#define PTXLIB_CHECK_IF(guard, operand)
#endif

// Defines ptxlib::has::FORM.
#define PTXLIB_HAS(form, gate) \
  namespace has {              \
  inline constexpr bool form = detail::gate; \
  }

// Stands before a stub's asm statement. Where the form is missing, the call is an error or a trap.
#define PTXLIB_REQUIRE(form, gate)                                                              \
  static_assert(detail::callable<detail::gate, Late>, "ptxlib::" #form " needs " PTXLIB_NEEDS_##gate); \
  if constexpr (!detail::gate) PTXLIB_TRAP();                                                   \
  else

// The body of one case of a selector.
#define PTXLIB_SELECTS(form)                                                                        \
  template <auto... I, class... A>                                                                  \
  static PTXLIB_FN auto call(A&&... a) -> decltype(::ptxlib::form<I...>(static_cast<A&&>(a)...)) {  \
    return ::ptxlib::form<I...>(static_cast<A&&>(a)...);                                            \
  }

#endif
