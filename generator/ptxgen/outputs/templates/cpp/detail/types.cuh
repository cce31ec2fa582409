// The types that stubs take and return.
#ifndef PTXLIB_DETAIL_TYPES_CUH
#define PTXLIB_DETAIL_TYPES_CUH

#if defined(__clang__) && defined(__CUDA__)
// Spelled without the toolkit's headers, which clang does not need.
#define PTXLIB_DEVICE __attribute__((device))
#define PTXLIB_FN __attribute__((device, always_inline)) inline
#define PTXLIB_CONSTEXPR __attribute__((host, device, always_inline)) constexpr
#define PTXLIB_TRAP() __builtin_trap()
#define PTXLIB_COPY __builtin_memcpy
#define PTXLIB_TO_SPACE(space, number, p) (uint64_t)(__attribute__((address_space(number))) const void*)(p)
#define PTXLIB_IN_SPACE(Space, space, p) __nvvm_isspacep_##space(p)
#elif defined(PTXLIB_PORTED_CUH) && defined(__GNUC__) && !defined(__clang__) && !defined(__CUDA_ARCH__)
// GCC reads inline PTX in a function that it never emits, and so it must read the calls that replace that.
#ifdef __CUDACC__
#define PTXLIB_DEVICE __host__ __device__
#else
#define PTXLIB_DEVICE
#endif
#define PTXLIB_FN PTXLIB_DEVICE inline
#define PTXLIB_CONSTEXPR PTXLIB_DEVICE constexpr
#define PTXLIB_TRAP() __builtin_trap()
#define PTXLIB_COPY __builtin_memcpy
#define PTXLIB_TO_SPACE(space, number, p) (uint64_t)(p)
#define PTXLIB_IN_SPACE(Space, space, p) true
#elif defined(__CUDACC__)
#define PTXLIB_DEVICE __device__
#define PTXLIB_FN __device__ __forceinline__
#define PTXLIB_CONSTEXPR __host__ __device__ __forceinline__ constexpr
#define PTXLIB_TRAP() __trap()
#define PTXLIB_COPY memcpy
#define PTXLIB_TO_SPACE(space, number, p) __cvta_generic_to_##space(p)
#define PTXLIB_IN_SPACE(Space, space, p) __is##Space(p)
#else
#error "ptxlib is CUDA C++: compile this file with nvcc, NVRTC or clang -x cuda"
#endif

#if defined(PTXLIB_DEBUG) && !defined(__CUDACC_RTC__)
#if defined(__clang__) && defined(__CUDA__)
extern "C" __attribute__((device)) int printf(const char*, ...);
#elif defined(__CUDACC__)
extern "C" __host__ __device__ int printf(const char*, ...);
#else
extern "C" int printf(const char*, ...);
#endif
#endif

namespace ptxlib {

// The same types as those of <stdint.h>, which NVRTC lacks.
using int8_t = signed char;
using uint8_t = unsigned char;
using int16_t = short;
using uint16_t = unsigned short;
using int32_t = int;
using uint32_t = unsigned;
using int64_t = decltype(static_cast<char*>(nullptr) - static_cast<char*>(nullptr));
using uint64_t = decltype(sizeof(0));

// A 128-bit register.
struct alignas(16) b128 {
  uint64_t lo, hi;
};

// A register list.
template <class T, int N>
struct vec {
  T lanes[N];

  PTXLIB_CONSTEXPR T& operator[](int i) { return lanes[i]; }
  PTXLIB_CONSTEXPR const T& operator[](int i) const { return lanes[i]; }
};

// N registers of a longer array, in place: regs<32>(accumulators + 64).
template <int N, class T>
PTXLIB_FN T (&regs(T* first))[N] {
  return *reinterpret_cast<T(*)[N]>(first);
}

// Several results, for structured bindings.
template <class... T>
struct results;
template <class A, class B>
struct results<A, B> { A first; B second; };
template <class A, class B, class C>
struct results<A, B, C> { A first; B second; C third; };
template <class A, class B, class C, class D>
struct results<A, B, C, D> { A first; B second; C third; D fourth; };
template <class A, class B, class C, class D, class E>
struct results<A, B, C, D, E> { A first; B second; C third; D fourth; E fifth; };
template <class A, class B, class C, class D, class E, class F>
struct results<A, B, C, D, E, F> { A first; B second; C third; D fourth; E fifth; F sixth; };

// The bits of `from` as another type of the same size. The headers qualify their calls of such helpers on a user's
// value: one that comes from another library would bring that library's helper into the overload set.
template <class To, class From>
PTXLIB_FN To as(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "ptxlib::as needs two types of the same size");
  union Storage {  // To may have no default constructor.
    To to;
    PTXLIB_FN Storage() {}
  } storage;
  PTXLIB_COPY(static_cast<void*>(&storage), static_cast<const void*>(&from), sizeof(To));
  return storage.to;
}

namespace detail {

template <bool Condition>
struct only_if {};
template <>
struct only_if<true> { using type = int; };

// Plain numbers, so that libraries from two catalogs take each other's addresses.
enum : int { shared_space = 1, cluster_space = 2, tmem_space = 3 };

PTXLIB_CONSTEXPR bool converts(int from, int to) { return from == to || (from == shared_space && to == cluster_space); }

// Under PTXLIB_DEBUG a pointer to other memory becomes this address, which the stub then reports.
enum : uint32_t { stray_address = 0xF0000000u };

PTXLIB_FN uint32_t shared_bits(const volatile void* pointer) {
  const void* p = const_cast<const void*>(pointer);
#ifdef PTXLIB_DEBUG
  if (!PTXLIB_IN_SPACE(Shared, shared, p)) return stray_address;
#endif
  return static_cast<uint32_t>(PTXLIB_TO_SPACE(shared, 3, p));
}

// A 32-bit address. Arithmetic counts bytes, or for tensor memory columns, with the lane in the upper half.
template <int Space>
class address {
 public:
  enum : int { address_space = Space };

  address() = default;
  PTXLIB_CONSTEXPR explicit address(uint32_t bits) : bits_(bits) {}
  template <class T, typename only_if<converts(int(T::address_space), Space)>::type = 0>
  PTXLIB_CONSTEXPR address(T other) : bits_(other.bits()) {}
  template <class T, typename only_if<converts(shared_space, Space) && sizeof(T*)>::type = 0>
  PTXLIB_FN address(T* pointer) : bits_(shared_bits(pointer)) {}

  PTXLIB_CONSTEXPR uint32_t bits() const { return bits_; }
  PTXLIB_CONSTEXPR address operator+(uint32_t offset) const { return address(bits_ + offset); }
  PTXLIB_CONSTEXPR address operator-(uint32_t offset) const { return address(bits_ - offset); }
  PTXLIB_CONSTEXPR address& operator+=(uint32_t offset) { return *this = *this + offset; }
  PTXLIB_CONSTEXPR bool operator==(address other) const { return bits_ == other.bits_; }
  PTXLIB_CONSTEXPR bool operator!=(address other) const { return bits_ != other.bits_; }

 private:
  uint32_t bits_;
};

}  // namespace detail

// A pointer converts to a shared address, and either converts to a cluster address. None converts back.
using shared_addr = detail::address<detail::shared_space>;
using cluster_addr = detail::address<detail::cluster_space>;
using tmem_addr = detail::address<detail::tmem_space>;

}  // namespace ptxlib

#endif
