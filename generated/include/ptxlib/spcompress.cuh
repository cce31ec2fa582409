// Written by `catalog gen` as include/ptxlib/spcompress.cuh. Do not edit.
// Converting registers between dense vectors and structured sparse ones with their indices.
#ifndef PTXLIB_FAMILY_SPCOMPRESS_CUH
#define PTXLIB_FAMILY_SPCOMPRESS_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_320d38
#define PTXLIB_NEEDS_sm_107a_320d38 "sm_107a, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_320d38,
    unprobed | sm_107a)
#endif

// ----------------------------------------------------------------------------------------------------
// Keeps two of every four elements of `dense`, and returns their indices and values. Bits 0 and 1 of `descriptor`
// choose which: 0 the largest, 1 the largest magnitudes, 2 the smallest, 3 the smallest magnitudes. Bits 2 to 4
// give the type, which must have the named width: 0 f16 or u8, 1 bf16 or s8, 2 e5m2, 3 e4m3, 4 e3m2, 5 e2m3. The
// other bits must be zero. NaNs are kept first, and ties may go either way. Bits of `indices` that are left over
// are zero.

// spcompress.b8.b2.sp::2:4.x8 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<uint32_t, 8>> spcompress_b8_b2_sp_2_4_x8(
    arg::list<arg::b32, 16> dense, arg::b32 descriptor) {
  vec<uint32_t, 2> indices{};
  vec<uint32_t, 8> values{};
  PTXLIB_REQUIRE(spcompress_b8_b2_sp_2_4_x8, sm_107a_320d38)
  asm(
    "spcompress.b8.b2.sp::2:4.x8 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9}, {%10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, %26;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3]),
      "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b2.sp::2:4.x16 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<uint32_t, 16>> spcompress_b8_b2_sp_2_4_x16(
    arg::list<arg::b32, 32> dense, arg::b32 descriptor) {
  vec<uint32_t, 4> indices{};
  vec<uint32_t, 16> values{};
  PTXLIB_REQUIRE(spcompress_b8_b2_sp_2_4_x16, sm_107a_320d38)
  asm(
    "spcompress.b8.b2.sp::2:4.x16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, %52;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(values[0]), "=r"(values[1]),
      "=r"(values[2]), "=r"(values[3]), "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]),
      "=r"(values[8]), "=r"(values[9]), "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]),
      "=r"(values[14]), "=r"(values[15])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b2.sp::2:4.x32 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, vec<uint32_t, 32>> spcompress_b8_b2_sp_2_4_x32(
    arg::list<arg::b32, 64> dense, arg::b32 descriptor) {
  vec<uint32_t, 8> indices{};
  vec<uint32_t, 32> values{};
  PTXLIB_REQUIRE(spcompress_b8_b2_sp_2_4_x32, sm_107a_320d38)
  asm(
    "spcompress.b8.b2.sp::2:4.x32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, %104;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(indices[4]), "=r"(indices[5]),
      "=r"(indices[6]), "=r"(indices[7]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3]),
      "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]), "=r"(values[8]), "=r"(values[9]),
      "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]), "=r"(values[14]), "=r"(values[15]),
      "=r"(values[16]), "=r"(values[17]), "=r"(values[18]), "=r"(values[19]), "=r"(values[20]), "=r"(values[21]),
      "=r"(values[22]), "=r"(values[23]), "=r"(values[24]), "=r"(values[25]), "=r"(values[26]), "=r"(values[27]),
      "=r"(values[28]), "=r"(values[29]), "=r"(values[30]), "=r"(values[31])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(dense.bits[32]), "r"(dense.bits[33]), "r"(dense.bits[34]),
      "r"(dense.bits[35]), "r"(dense.bits[36]), "r"(dense.bits[37]), "r"(dense.bits[38]), "r"(dense.bits[39]),
      "r"(dense.bits[40]), "r"(dense.bits[41]), "r"(dense.bits[42]), "r"(dense.bits[43]), "r"(dense.bits[44]),
      "r"(dense.bits[45]), "r"(dense.bits[46]), "r"(dense.bits[47]), "r"(dense.bits[48]), "r"(dense.bits[49]),
      "r"(dense.bits[50]), "r"(dense.bits[51]), "r"(dense.bits[52]), "r"(dense.bits[53]), "r"(dense.bits[54]),
      "r"(dense.bits[55]), "r"(dense.bits[56]), "r"(dense.bits[57]), "r"(dense.bits[58]), "r"(dense.bits[59]),
      "r"(dense.bits[60]), "r"(dense.bits[61]), "r"(dense.bits[62]), "r"(dense.bits[63]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b2.sp::2:4.x64 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 16>, vec<uint32_t, 64>> spcompress_b8_b2_sp_2_4_x64(
    arg::list<arg::b32, 128> dense, arg::b32 descriptor) {
  vec<uint32_t, 16> indices{};
  vec<uint32_t, 64> values{};
  PTXLIB_REQUIRE(spcompress_b8_b2_sp_2_4_x64, sm_107a_320d38)
  asm(
    "spcompress.b8.b2.sp::2:4.x64 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128, %129, %130, %131, %132, %133, %134, %135, %136, %137, %138, %139, %140, %141, %142, %143, %144, %145, %146, %147, %148, %149, %150, %151, %152, %153, %154, %155, %156, %157, %158, %159, %160, %161, %162, %163, %164, %165, %166, %167, %168, %169, %170, %171, %172, %173, %174, %175, %176, %177, %178, %179, %180, %181, %182, %183, %184, %185, %186, %187, %188, %189, %190, %191, %192, %193, %194, %195, %196, %197, %198, %199, %200, %201, %202, %203, %204, %205, %206, %207}, %208;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(indices[4]), "=r"(indices[5]),
      "=r"(indices[6]), "=r"(indices[7]), "=r"(indices[8]), "=r"(indices[9]), "=r"(indices[10]), "=r"(indices[11]),
      "=r"(indices[12]), "=r"(indices[13]), "=r"(indices[14]), "=r"(indices[15]), "=r"(values[0]), "=r"(values[1]),
      "=r"(values[2]), "=r"(values[3]), "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]),
      "=r"(values[8]), "=r"(values[9]), "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]),
      "=r"(values[14]), "=r"(values[15]), "=r"(values[16]), "=r"(values[17]), "=r"(values[18]), "=r"(values[19]),
      "=r"(values[20]), "=r"(values[21]), "=r"(values[22]), "=r"(values[23]), "=r"(values[24]), "=r"(values[25]),
      "=r"(values[26]), "=r"(values[27]), "=r"(values[28]), "=r"(values[29]), "=r"(values[30]), "=r"(values[31]),
      "=r"(values[32]), "=r"(values[33]), "=r"(values[34]), "=r"(values[35]), "=r"(values[36]), "=r"(values[37]),
      "=r"(values[38]), "=r"(values[39]), "=r"(values[40]), "=r"(values[41]), "=r"(values[42]), "=r"(values[43]),
      "=r"(values[44]), "=r"(values[45]), "=r"(values[46]), "=r"(values[47]), "=r"(values[48]), "=r"(values[49]),
      "=r"(values[50]), "=r"(values[51]), "=r"(values[52]), "=r"(values[53]), "=r"(values[54]), "=r"(values[55]),
      "=r"(values[56]), "=r"(values[57]), "=r"(values[58]), "=r"(values[59]), "=r"(values[60]), "=r"(values[61]),
      "=r"(values[62]), "=r"(values[63])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(dense.bits[32]), "r"(dense.bits[33]), "r"(dense.bits[34]),
      "r"(dense.bits[35]), "r"(dense.bits[36]), "r"(dense.bits[37]), "r"(dense.bits[38]), "r"(dense.bits[39]),
      "r"(dense.bits[40]), "r"(dense.bits[41]), "r"(dense.bits[42]), "r"(dense.bits[43]), "r"(dense.bits[44]),
      "r"(dense.bits[45]), "r"(dense.bits[46]), "r"(dense.bits[47]), "r"(dense.bits[48]), "r"(dense.bits[49]),
      "r"(dense.bits[50]), "r"(dense.bits[51]), "r"(dense.bits[52]), "r"(dense.bits[53]), "r"(dense.bits[54]),
      "r"(dense.bits[55]), "r"(dense.bits[56]), "r"(dense.bits[57]), "r"(dense.bits[58]), "r"(dense.bits[59]),
      "r"(dense.bits[60]), "r"(dense.bits[61]), "r"(dense.bits[62]), "r"(dense.bits[63]), "r"(dense.bits[64]),
      "r"(dense.bits[65]), "r"(dense.bits[66]), "r"(dense.bits[67]), "r"(dense.bits[68]), "r"(dense.bits[69]),
      "r"(dense.bits[70]), "r"(dense.bits[71]), "r"(dense.bits[72]), "r"(dense.bits[73]), "r"(dense.bits[74]),
      "r"(dense.bits[75]), "r"(dense.bits[76]), "r"(dense.bits[77]), "r"(dense.bits[78]), "r"(dense.bits[79]),
      "r"(dense.bits[80]), "r"(dense.bits[81]), "r"(dense.bits[82]), "r"(dense.bits[83]), "r"(dense.bits[84]),
      "r"(dense.bits[85]), "r"(dense.bits[86]), "r"(dense.bits[87]), "r"(dense.bits[88]), "r"(dense.bits[89]),
      "r"(dense.bits[90]), "r"(dense.bits[91]), "r"(dense.bits[92]), "r"(dense.bits[93]), "r"(dense.bits[94]),
      "r"(dense.bits[95]), "r"(dense.bits[96]), "r"(dense.bits[97]), "r"(dense.bits[98]), "r"(dense.bits[99]),
      "r"(dense.bits[100]), "r"(dense.bits[101]), "r"(dense.bits[102]), "r"(dense.bits[103]), "r"(dense.bits[104]),
      "r"(dense.bits[105]), "r"(dense.bits[106]), "r"(dense.bits[107]), "r"(dense.bits[108]), "r"(dense.bits[109]),
      "r"(dense.bits[110]), "r"(dense.bits[111]), "r"(dense.bits[112]), "r"(dense.bits[113]), "r"(dense.bits[114]),
      "r"(dense.bits[115]), "r"(dense.bits[116]), "r"(dense.bits[117]), "r"(dense.bits[118]), "r"(dense.bits[119]),
      "r"(dense.bits[120]), "r"(dense.bits[121]), "r"(dense.bits[122]), "r"(dense.bits[123]), "r"(dense.bits[124]),
      "r"(dense.bits[125]), "r"(dense.bits[126]), "r"(dense.bits[127]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b4.sp::2:4.x8 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<uint32_t, 8>> spcompress_b8_b4_sp_2_4_x8(
    arg::list<arg::b32, 16> dense, arg::b32 descriptor) {
  vec<uint32_t, 4> indices{};
  vec<uint32_t, 8> values{};
  PTXLIB_REQUIRE(spcompress_b8_b4_sp_2_4_x8, sm_107a_320d38)
  asm(
    "spcompress.b8.b4.sp::2:4.x8 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, %28;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(values[0]), "=r"(values[1]),
      "=r"(values[2]), "=r"(values[3]), "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b4.sp::2:4.x16 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, vec<uint32_t, 16>> spcompress_b8_b4_sp_2_4_x16(
    arg::list<arg::b32, 32> dense, arg::b32 descriptor) {
  vec<uint32_t, 8> indices{};
  vec<uint32_t, 16> values{};
  PTXLIB_REQUIRE(spcompress_b8_b4_sp_2_4_x16, sm_107a_320d38)
  asm(
    "spcompress.b8.b4.sp::2:4.x16 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(indices[4]), "=r"(indices[5]),
      "=r"(indices[6]), "=r"(indices[7]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3]),
      "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]), "=r"(values[8]), "=r"(values[9]),
      "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]), "=r"(values[14]), "=r"(values[15])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b4.sp::2:4.x32 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 16>, vec<uint32_t, 32>> spcompress_b8_b4_sp_2_4_x32(
    arg::list<arg::b32, 64> dense, arg::b32 descriptor) {
  vec<uint32_t, 16> indices{};
  vec<uint32_t, 32> values{};
  PTXLIB_REQUIRE(spcompress_b8_b4_sp_2_4_x32, sm_107a_320d38)
  asm(
    "spcompress.b8.b4.sp::2:4.x32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, %112;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(indices[4]), "=r"(indices[5]),
      "=r"(indices[6]), "=r"(indices[7]), "=r"(indices[8]), "=r"(indices[9]), "=r"(indices[10]), "=r"(indices[11]),
      "=r"(indices[12]), "=r"(indices[13]), "=r"(indices[14]), "=r"(indices[15]), "=r"(values[0]), "=r"(values[1]),
      "=r"(values[2]), "=r"(values[3]), "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]),
      "=r"(values[8]), "=r"(values[9]), "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]),
      "=r"(values[14]), "=r"(values[15]), "=r"(values[16]), "=r"(values[17]), "=r"(values[18]), "=r"(values[19]),
      "=r"(values[20]), "=r"(values[21]), "=r"(values[22]), "=r"(values[23]), "=r"(values[24]), "=r"(values[25]),
      "=r"(values[26]), "=r"(values[27]), "=r"(values[28]), "=r"(values[29]), "=r"(values[30]), "=r"(values[31])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(dense.bits[32]), "r"(dense.bits[33]), "r"(dense.bits[34]),
      "r"(dense.bits[35]), "r"(dense.bits[36]), "r"(dense.bits[37]), "r"(dense.bits[38]), "r"(dense.bits[39]),
      "r"(dense.bits[40]), "r"(dense.bits[41]), "r"(dense.bits[42]), "r"(dense.bits[43]), "r"(dense.bits[44]),
      "r"(dense.bits[45]), "r"(dense.bits[46]), "r"(dense.bits[47]), "r"(dense.bits[48]), "r"(dense.bits[49]),
      "r"(dense.bits[50]), "r"(dense.bits[51]), "r"(dense.bits[52]), "r"(dense.bits[53]), "r"(dense.bits[54]),
      "r"(dense.bits[55]), "r"(dense.bits[56]), "r"(dense.bits[57]), "r"(dense.bits[58]), "r"(dense.bits[59]),
      "r"(dense.bits[60]), "r"(dense.bits[61]), "r"(dense.bits[62]), "r"(dense.bits[63]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b4.sp::2:4.x64 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 32>, vec<uint32_t, 64>> spcompress_b8_b4_sp_2_4_x64(
    arg::list<arg::b32, 128> dense, arg::b32 descriptor) {
  vec<uint32_t, 32> indices{};
  vec<uint32_t, 64> values{};
  PTXLIB_REQUIRE(spcompress_b8_b4_sp_2_4_x64, sm_107a_320d38)
  asm(
    "spcompress.b8.b4.sp::2:4.x64 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, {%96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128, %129, %130, %131, %132, %133, %134, %135, %136, %137, %138, %139, %140, %141, %142, %143, %144, %145, %146, %147, %148, %149, %150, %151, %152, %153, %154, %155, %156, %157, %158, %159, %160, %161, %162, %163, %164, %165, %166, %167, %168, %169, %170, %171, %172, %173, %174, %175, %176, %177, %178, %179, %180, %181, %182, %183, %184, %185, %186, %187, %188, %189, %190, %191, %192, %193, %194, %195, %196, %197, %198, %199, %200, %201, %202, %203, %204, %205, %206, %207, %208, %209, %210, %211, %212, %213, %214, %215, %216, %217, %218, %219, %220, %221, %222, %223}, %224;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(indices[4]), "=r"(indices[5]),
      "=r"(indices[6]), "=r"(indices[7]), "=r"(indices[8]), "=r"(indices[9]), "=r"(indices[10]), "=r"(indices[11]),
      "=r"(indices[12]), "=r"(indices[13]), "=r"(indices[14]), "=r"(indices[15]), "=r"(indices[16]),
      "=r"(indices[17]), "=r"(indices[18]), "=r"(indices[19]), "=r"(indices[20]), "=r"(indices[21]),
      "=r"(indices[22]), "=r"(indices[23]), "=r"(indices[24]), "=r"(indices[25]), "=r"(indices[26]),
      "=r"(indices[27]), "=r"(indices[28]), "=r"(indices[29]), "=r"(indices[30]), "=r"(indices[31]), "=r"(values[0]),
      "=r"(values[1]), "=r"(values[2]), "=r"(values[3]), "=r"(values[4]), "=r"(values[5]), "=r"(values[6]),
      "=r"(values[7]), "=r"(values[8]), "=r"(values[9]), "=r"(values[10]), "=r"(values[11]), "=r"(values[12]),
      "=r"(values[13]), "=r"(values[14]), "=r"(values[15]), "=r"(values[16]), "=r"(values[17]), "=r"(values[18]),
      "=r"(values[19]), "=r"(values[20]), "=r"(values[21]), "=r"(values[22]), "=r"(values[23]), "=r"(values[24]),
      "=r"(values[25]), "=r"(values[26]), "=r"(values[27]), "=r"(values[28]), "=r"(values[29]), "=r"(values[30]),
      "=r"(values[31]), "=r"(values[32]), "=r"(values[33]), "=r"(values[34]), "=r"(values[35]), "=r"(values[36]),
      "=r"(values[37]), "=r"(values[38]), "=r"(values[39]), "=r"(values[40]), "=r"(values[41]), "=r"(values[42]),
      "=r"(values[43]), "=r"(values[44]), "=r"(values[45]), "=r"(values[46]), "=r"(values[47]), "=r"(values[48]),
      "=r"(values[49]), "=r"(values[50]), "=r"(values[51]), "=r"(values[52]), "=r"(values[53]), "=r"(values[54]),
      "=r"(values[55]), "=r"(values[56]), "=r"(values[57]), "=r"(values[58]), "=r"(values[59]), "=r"(values[60]),
      "=r"(values[61]), "=r"(values[62]), "=r"(values[63])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(dense.bits[32]), "r"(dense.bits[33]), "r"(dense.bits[34]),
      "r"(dense.bits[35]), "r"(dense.bits[36]), "r"(dense.bits[37]), "r"(dense.bits[38]), "r"(dense.bits[39]),
      "r"(dense.bits[40]), "r"(dense.bits[41]), "r"(dense.bits[42]), "r"(dense.bits[43]), "r"(dense.bits[44]),
      "r"(dense.bits[45]), "r"(dense.bits[46]), "r"(dense.bits[47]), "r"(dense.bits[48]), "r"(dense.bits[49]),
      "r"(dense.bits[50]), "r"(dense.bits[51]), "r"(dense.bits[52]), "r"(dense.bits[53]), "r"(dense.bits[54]),
      "r"(dense.bits[55]), "r"(dense.bits[56]), "r"(dense.bits[57]), "r"(dense.bits[58]), "r"(dense.bits[59]),
      "r"(dense.bits[60]), "r"(dense.bits[61]), "r"(dense.bits[62]), "r"(dense.bits[63]), "r"(dense.bits[64]),
      "r"(dense.bits[65]), "r"(dense.bits[66]), "r"(dense.bits[67]), "r"(dense.bits[68]), "r"(dense.bits[69]),
      "r"(dense.bits[70]), "r"(dense.bits[71]), "r"(dense.bits[72]), "r"(dense.bits[73]), "r"(dense.bits[74]),
      "r"(dense.bits[75]), "r"(dense.bits[76]), "r"(dense.bits[77]), "r"(dense.bits[78]), "r"(dense.bits[79]),
      "r"(dense.bits[80]), "r"(dense.bits[81]), "r"(dense.bits[82]), "r"(dense.bits[83]), "r"(dense.bits[84]),
      "r"(dense.bits[85]), "r"(dense.bits[86]), "r"(dense.bits[87]), "r"(dense.bits[88]), "r"(dense.bits[89]),
      "r"(dense.bits[90]), "r"(dense.bits[91]), "r"(dense.bits[92]), "r"(dense.bits[93]), "r"(dense.bits[94]),
      "r"(dense.bits[95]), "r"(dense.bits[96]), "r"(dense.bits[97]), "r"(dense.bits[98]), "r"(dense.bits[99]),
      "r"(dense.bits[100]), "r"(dense.bits[101]), "r"(dense.bits[102]), "r"(dense.bits[103]), "r"(dense.bits[104]),
      "r"(dense.bits[105]), "r"(dense.bits[106]), "r"(dense.bits[107]), "r"(dense.bits[108]), "r"(dense.bits[109]),
      "r"(dense.bits[110]), "r"(dense.bits[111]), "r"(dense.bits[112]), "r"(dense.bits[113]), "r"(dense.bits[114]),
      "r"(dense.bits[115]), "r"(dense.bits[116]), "r"(dense.bits[117]), "r"(dense.bits[118]), "r"(dense.bits[119]),
      "r"(dense.bits[120]), "r"(dense.bits[121]), "r"(dense.bits[122]), "r"(dense.bits[123]), "r"(dense.bits[124]),
      "r"(dense.bits[125]), "r"(dense.bits[126]), "r"(dense.bits[127]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b2.sp::2:4.x8 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<uint32_t, 8>> spcompress_b16_b2_sp_2_4_x8(
    arg::list<arg::b32, 16> dense, arg::b32 descriptor) {
  vec<uint32_t, 1> indices{};
  vec<uint32_t, 8> values{};
  PTXLIB_REQUIRE(spcompress_b16_b2_sp_2_4_x8, sm_107a_320d38)
  asm(
    "spcompress.b16.b2.sp::2:4.x8 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, {%9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24}, %25;"
    : "=r"(indices[0]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3]), "=r"(values[4]),
      "=r"(values[5]), "=r"(values[6]), "=r"(values[7])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b2.sp::2:4.x16 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<uint32_t, 16>> spcompress_b16_b2_sp_2_4_x16(
    arg::list<arg::b32, 32> dense, arg::b32 descriptor) {
  vec<uint32_t, 2> indices{};
  vec<uint32_t, 16> values{};
  PTXLIB_REQUIRE(spcompress_b16_b2_sp_2_4_x16, sm_107a_320d38)
  asm(
    "spcompress.b16.b2.sp::2:4.x16 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, %50;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3]),
      "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]), "=r"(values[8]), "=r"(values[9]),
      "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]), "=r"(values[14]), "=r"(values[15])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b2.sp::2:4.x32 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<uint32_t, 32>> spcompress_b16_b2_sp_2_4_x32(
    arg::list<arg::b32, 64> dense, arg::b32 descriptor) {
  vec<uint32_t, 4> indices{};
  vec<uint32_t, 32> values{};
  PTXLIB_REQUIRE(spcompress_b16_b2_sp_2_4_x32, sm_107a_320d38)
  asm(
    "spcompress.b16.b2.sp::2:4.x32 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, {%36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99}, %100;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(values[0]), "=r"(values[1]),
      "=r"(values[2]), "=r"(values[3]), "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]),
      "=r"(values[8]), "=r"(values[9]), "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]),
      "=r"(values[14]), "=r"(values[15]), "=r"(values[16]), "=r"(values[17]), "=r"(values[18]), "=r"(values[19]),
      "=r"(values[20]), "=r"(values[21]), "=r"(values[22]), "=r"(values[23]), "=r"(values[24]), "=r"(values[25]),
      "=r"(values[26]), "=r"(values[27]), "=r"(values[28]), "=r"(values[29]), "=r"(values[30]), "=r"(values[31])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(dense.bits[32]), "r"(dense.bits[33]), "r"(dense.bits[34]),
      "r"(dense.bits[35]), "r"(dense.bits[36]), "r"(dense.bits[37]), "r"(dense.bits[38]), "r"(dense.bits[39]),
      "r"(dense.bits[40]), "r"(dense.bits[41]), "r"(dense.bits[42]), "r"(dense.bits[43]), "r"(dense.bits[44]),
      "r"(dense.bits[45]), "r"(dense.bits[46]), "r"(dense.bits[47]), "r"(dense.bits[48]), "r"(dense.bits[49]),
      "r"(dense.bits[50]), "r"(dense.bits[51]), "r"(dense.bits[52]), "r"(dense.bits[53]), "r"(dense.bits[54]),
      "r"(dense.bits[55]), "r"(dense.bits[56]), "r"(dense.bits[57]), "r"(dense.bits[58]), "r"(dense.bits[59]),
      "r"(dense.bits[60]), "r"(dense.bits[61]), "r"(dense.bits[62]), "r"(dense.bits[63]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b2.sp::2:4.x64 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, vec<uint32_t, 64>> spcompress_b16_b2_sp_2_4_x64(
    arg::list<arg::b32, 128> dense, arg::b32 descriptor) {
  vec<uint32_t, 8> indices{};
  vec<uint32_t, 64> values{};
  PTXLIB_REQUIRE(spcompress_b16_b2_sp_2_4_x64, sm_107a_320d38)
  asm(
    "spcompress.b16.b2.sp::2:4.x64 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128, %129, %130, %131, %132, %133, %134, %135, %136, %137, %138, %139, %140, %141, %142, %143, %144, %145, %146, %147, %148, %149, %150, %151, %152, %153, %154, %155, %156, %157, %158, %159, %160, %161, %162, %163, %164, %165, %166, %167, %168, %169, %170, %171, %172, %173, %174, %175, %176, %177, %178, %179, %180, %181, %182, %183, %184, %185, %186, %187, %188, %189, %190, %191, %192, %193, %194, %195, %196, %197, %198, %199}, %200;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(indices[4]), "=r"(indices[5]),
      "=r"(indices[6]), "=r"(indices[7]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3]),
      "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]), "=r"(values[8]), "=r"(values[9]),
      "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]), "=r"(values[14]), "=r"(values[15]),
      "=r"(values[16]), "=r"(values[17]), "=r"(values[18]), "=r"(values[19]), "=r"(values[20]), "=r"(values[21]),
      "=r"(values[22]), "=r"(values[23]), "=r"(values[24]), "=r"(values[25]), "=r"(values[26]), "=r"(values[27]),
      "=r"(values[28]), "=r"(values[29]), "=r"(values[30]), "=r"(values[31]), "=r"(values[32]), "=r"(values[33]),
      "=r"(values[34]), "=r"(values[35]), "=r"(values[36]), "=r"(values[37]), "=r"(values[38]), "=r"(values[39]),
      "=r"(values[40]), "=r"(values[41]), "=r"(values[42]), "=r"(values[43]), "=r"(values[44]), "=r"(values[45]),
      "=r"(values[46]), "=r"(values[47]), "=r"(values[48]), "=r"(values[49]), "=r"(values[50]), "=r"(values[51]),
      "=r"(values[52]), "=r"(values[53]), "=r"(values[54]), "=r"(values[55]), "=r"(values[56]), "=r"(values[57]),
      "=r"(values[58]), "=r"(values[59]), "=r"(values[60]), "=r"(values[61]), "=r"(values[62]), "=r"(values[63])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(dense.bits[32]), "r"(dense.bits[33]), "r"(dense.bits[34]),
      "r"(dense.bits[35]), "r"(dense.bits[36]), "r"(dense.bits[37]), "r"(dense.bits[38]), "r"(dense.bits[39]),
      "r"(dense.bits[40]), "r"(dense.bits[41]), "r"(dense.bits[42]), "r"(dense.bits[43]), "r"(dense.bits[44]),
      "r"(dense.bits[45]), "r"(dense.bits[46]), "r"(dense.bits[47]), "r"(dense.bits[48]), "r"(dense.bits[49]),
      "r"(dense.bits[50]), "r"(dense.bits[51]), "r"(dense.bits[52]), "r"(dense.bits[53]), "r"(dense.bits[54]),
      "r"(dense.bits[55]), "r"(dense.bits[56]), "r"(dense.bits[57]), "r"(dense.bits[58]), "r"(dense.bits[59]),
      "r"(dense.bits[60]), "r"(dense.bits[61]), "r"(dense.bits[62]), "r"(dense.bits[63]), "r"(dense.bits[64]),
      "r"(dense.bits[65]), "r"(dense.bits[66]), "r"(dense.bits[67]), "r"(dense.bits[68]), "r"(dense.bits[69]),
      "r"(dense.bits[70]), "r"(dense.bits[71]), "r"(dense.bits[72]), "r"(dense.bits[73]), "r"(dense.bits[74]),
      "r"(dense.bits[75]), "r"(dense.bits[76]), "r"(dense.bits[77]), "r"(dense.bits[78]), "r"(dense.bits[79]),
      "r"(dense.bits[80]), "r"(dense.bits[81]), "r"(dense.bits[82]), "r"(dense.bits[83]), "r"(dense.bits[84]),
      "r"(dense.bits[85]), "r"(dense.bits[86]), "r"(dense.bits[87]), "r"(dense.bits[88]), "r"(dense.bits[89]),
      "r"(dense.bits[90]), "r"(dense.bits[91]), "r"(dense.bits[92]), "r"(dense.bits[93]), "r"(dense.bits[94]),
      "r"(dense.bits[95]), "r"(dense.bits[96]), "r"(dense.bits[97]), "r"(dense.bits[98]), "r"(dense.bits[99]),
      "r"(dense.bits[100]), "r"(dense.bits[101]), "r"(dense.bits[102]), "r"(dense.bits[103]), "r"(dense.bits[104]),
      "r"(dense.bits[105]), "r"(dense.bits[106]), "r"(dense.bits[107]), "r"(dense.bits[108]), "r"(dense.bits[109]),
      "r"(dense.bits[110]), "r"(dense.bits[111]), "r"(dense.bits[112]), "r"(dense.bits[113]), "r"(dense.bits[114]),
      "r"(dense.bits[115]), "r"(dense.bits[116]), "r"(dense.bits[117]), "r"(dense.bits[118]), "r"(dense.bits[119]),
      "r"(dense.bits[120]), "r"(dense.bits[121]), "r"(dense.bits[122]), "r"(dense.bits[123]), "r"(dense.bits[124]),
      "r"(dense.bits[125]), "r"(dense.bits[126]), "r"(dense.bits[127]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b4.sp::2:4.x8 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<uint32_t, 8>> spcompress_b16_b4_sp_2_4_x8(
    arg::list<arg::b32, 16> dense, arg::b32 descriptor) {
  vec<uint32_t, 2> indices{};
  vec<uint32_t, 8> values{};
  PTXLIB_REQUIRE(spcompress_b16_b4_sp_2_4_x8, sm_107a_320d38)
  asm(
    "spcompress.b16.b4.sp::2:4.x8 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9}, {%10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, %26;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3]),
      "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b4.sp::2:4.x16 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<uint32_t, 16>> spcompress_b16_b4_sp_2_4_x16(
    arg::list<arg::b32, 32> dense, arg::b32 descriptor) {
  vec<uint32_t, 4> indices{};
  vec<uint32_t, 16> values{};
  PTXLIB_REQUIRE(spcompress_b16_b4_sp_2_4_x16, sm_107a_320d38)
  asm(
    "spcompress.b16.b4.sp::2:4.x16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, %52;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(values[0]), "=r"(values[1]),
      "=r"(values[2]), "=r"(values[3]), "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]),
      "=r"(values[8]), "=r"(values[9]), "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]),
      "=r"(values[14]), "=r"(values[15])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b4.sp::2:4.x32 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, vec<uint32_t, 32>> spcompress_b16_b4_sp_2_4_x32(
    arg::list<arg::b32, 64> dense, arg::b32 descriptor) {
  vec<uint32_t, 8> indices{};
  vec<uint32_t, 32> values{};
  PTXLIB_REQUIRE(spcompress_b16_b4_sp_2_4_x32, sm_107a_320d38)
  asm(
    "spcompress.b16.b4.sp::2:4.x32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, %104;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(indices[4]), "=r"(indices[5]),
      "=r"(indices[6]), "=r"(indices[7]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3]),
      "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]), "=r"(values[8]), "=r"(values[9]),
      "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]), "=r"(values[14]), "=r"(values[15]),
      "=r"(values[16]), "=r"(values[17]), "=r"(values[18]), "=r"(values[19]), "=r"(values[20]), "=r"(values[21]),
      "=r"(values[22]), "=r"(values[23]), "=r"(values[24]), "=r"(values[25]), "=r"(values[26]), "=r"(values[27]),
      "=r"(values[28]), "=r"(values[29]), "=r"(values[30]), "=r"(values[31])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(dense.bits[32]), "r"(dense.bits[33]), "r"(dense.bits[34]),
      "r"(dense.bits[35]), "r"(dense.bits[36]), "r"(dense.bits[37]), "r"(dense.bits[38]), "r"(dense.bits[39]),
      "r"(dense.bits[40]), "r"(dense.bits[41]), "r"(dense.bits[42]), "r"(dense.bits[43]), "r"(dense.bits[44]),
      "r"(dense.bits[45]), "r"(dense.bits[46]), "r"(dense.bits[47]), "r"(dense.bits[48]), "r"(dense.bits[49]),
      "r"(dense.bits[50]), "r"(dense.bits[51]), "r"(dense.bits[52]), "r"(dense.bits[53]), "r"(dense.bits[54]),
      "r"(dense.bits[55]), "r"(dense.bits[56]), "r"(dense.bits[57]), "r"(dense.bits[58]), "r"(dense.bits[59]),
      "r"(dense.bits[60]), "r"(dense.bits[61]), "r"(dense.bits[62]), "r"(dense.bits[63]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b4.sp::2:4.x64 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 16>, vec<uint32_t, 64>> spcompress_b16_b4_sp_2_4_x64(
    arg::list<arg::b32, 128> dense, arg::b32 descriptor) {
  vec<uint32_t, 16> indices{};
  vec<uint32_t, 64> values{};
  PTXLIB_REQUIRE(spcompress_b16_b4_sp_2_4_x64, sm_107a_320d38)
  asm(
    "spcompress.b16.b4.sp::2:4.x64 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128, %129, %130, %131, %132, %133, %134, %135, %136, %137, %138, %139, %140, %141, %142, %143, %144, %145, %146, %147, %148, %149, %150, %151, %152, %153, %154, %155, %156, %157, %158, %159, %160, %161, %162, %163, %164, %165, %166, %167, %168, %169, %170, %171, %172, %173, %174, %175, %176, %177, %178, %179, %180, %181, %182, %183, %184, %185, %186, %187, %188, %189, %190, %191, %192, %193, %194, %195, %196, %197, %198, %199, %200, %201, %202, %203, %204, %205, %206, %207}, %208;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(indices[2]), "=r"(indices[3]), "=r"(indices[4]), "=r"(indices[5]),
      "=r"(indices[6]), "=r"(indices[7]), "=r"(indices[8]), "=r"(indices[9]), "=r"(indices[10]), "=r"(indices[11]),
      "=r"(indices[12]), "=r"(indices[13]), "=r"(indices[14]), "=r"(indices[15]), "=r"(values[0]), "=r"(values[1]),
      "=r"(values[2]), "=r"(values[3]), "=r"(values[4]), "=r"(values[5]), "=r"(values[6]), "=r"(values[7]),
      "=r"(values[8]), "=r"(values[9]), "=r"(values[10]), "=r"(values[11]), "=r"(values[12]), "=r"(values[13]),
      "=r"(values[14]), "=r"(values[15]), "=r"(values[16]), "=r"(values[17]), "=r"(values[18]), "=r"(values[19]),
      "=r"(values[20]), "=r"(values[21]), "=r"(values[22]), "=r"(values[23]), "=r"(values[24]), "=r"(values[25]),
      "=r"(values[26]), "=r"(values[27]), "=r"(values[28]), "=r"(values[29]), "=r"(values[30]), "=r"(values[31]),
      "=r"(values[32]), "=r"(values[33]), "=r"(values[34]), "=r"(values[35]), "=r"(values[36]), "=r"(values[37]),
      "=r"(values[38]), "=r"(values[39]), "=r"(values[40]), "=r"(values[41]), "=r"(values[42]), "=r"(values[43]),
      "=r"(values[44]), "=r"(values[45]), "=r"(values[46]), "=r"(values[47]), "=r"(values[48]), "=r"(values[49]),
      "=r"(values[50]), "=r"(values[51]), "=r"(values[52]), "=r"(values[53]), "=r"(values[54]), "=r"(values[55]),
      "=r"(values[56]), "=r"(values[57]), "=r"(values[58]), "=r"(values[59]), "=r"(values[60]), "=r"(values[61]),
      "=r"(values[62]), "=r"(values[63])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(dense.bits[8]), "r"(dense.bits[9]),
      "r"(dense.bits[10]), "r"(dense.bits[11]), "r"(dense.bits[12]), "r"(dense.bits[13]), "r"(dense.bits[14]),
      "r"(dense.bits[15]), "r"(dense.bits[16]), "r"(dense.bits[17]), "r"(dense.bits[18]), "r"(dense.bits[19]),
      "r"(dense.bits[20]), "r"(dense.bits[21]), "r"(dense.bits[22]), "r"(dense.bits[23]), "r"(dense.bits[24]),
      "r"(dense.bits[25]), "r"(dense.bits[26]), "r"(dense.bits[27]), "r"(dense.bits[28]), "r"(dense.bits[29]),
      "r"(dense.bits[30]), "r"(dense.bits[31]), "r"(dense.bits[32]), "r"(dense.bits[33]), "r"(dense.bits[34]),
      "r"(dense.bits[35]), "r"(dense.bits[36]), "r"(dense.bits[37]), "r"(dense.bits[38]), "r"(dense.bits[39]),
      "r"(dense.bits[40]), "r"(dense.bits[41]), "r"(dense.bits[42]), "r"(dense.bits[43]), "r"(dense.bits[44]),
      "r"(dense.bits[45]), "r"(dense.bits[46]), "r"(dense.bits[47]), "r"(dense.bits[48]), "r"(dense.bits[49]),
      "r"(dense.bits[50]), "r"(dense.bits[51]), "r"(dense.bits[52]), "r"(dense.bits[53]), "r"(dense.bits[54]),
      "r"(dense.bits[55]), "r"(dense.bits[56]), "r"(dense.bits[57]), "r"(dense.bits[58]), "r"(dense.bits[59]),
      "r"(dense.bits[60]), "r"(dense.bits[61]), "r"(dense.bits[62]), "r"(dense.bits[63]), "r"(dense.bits[64]),
      "r"(dense.bits[65]), "r"(dense.bits[66]), "r"(dense.bits[67]), "r"(dense.bits[68]), "r"(dense.bits[69]),
      "r"(dense.bits[70]), "r"(dense.bits[71]), "r"(dense.bits[72]), "r"(dense.bits[73]), "r"(dense.bits[74]),
      "r"(dense.bits[75]), "r"(dense.bits[76]), "r"(dense.bits[77]), "r"(dense.bits[78]), "r"(dense.bits[79]),
      "r"(dense.bits[80]), "r"(dense.bits[81]), "r"(dense.bits[82]), "r"(dense.bits[83]), "r"(dense.bits[84]),
      "r"(dense.bits[85]), "r"(dense.bits[86]), "r"(dense.bits[87]), "r"(dense.bits[88]), "r"(dense.bits[89]),
      "r"(dense.bits[90]), "r"(dense.bits[91]), "r"(dense.bits[92]), "r"(dense.bits[93]), "r"(dense.bits[94]),
      "r"(dense.bits[95]), "r"(dense.bits[96]), "r"(dense.bits[97]), "r"(dense.bits[98]), "r"(dense.bits[99]),
      "r"(dense.bits[100]), "r"(dense.bits[101]), "r"(dense.bits[102]), "r"(dense.bits[103]), "r"(dense.bits[104]),
      "r"(dense.bits[105]), "r"(dense.bits[106]), "r"(dense.bits[107]), "r"(dense.bits[108]), "r"(dense.bits[109]),
      "r"(dense.bits[110]), "r"(dense.bits[111]), "r"(dense.bits[112]), "r"(dense.bits[113]), "r"(dense.bits[114]),
      "r"(dense.bits[115]), "r"(dense.bits[116]), "r"(dense.bits[117]), "r"(dense.bits[118]), "r"(dense.bits[119]),
      "r"(dense.bits[120]), "r"(dense.bits[121]), "r"(dense.bits[122]), "r"(dense.bits[123]), "r"(dense.bits[124]),
      "r"(dense.bits[125]), "r"(dense.bits[126]), "r"(dense.bits[127]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b4.sp::2:4.x2 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<uint32_t, 2>> spcompress_b8_b4_sp_2_4_x2(
    arg::list<arg::b32, 4> dense, arg::b32 descriptor) {
  vec<uint32_t, 1> indices{};
  vec<uint32_t, 2> values{};
  PTXLIB_REQUIRE(spcompress_b8_b4_sp_2_4_x2, sm_107a_320d38)
  asm(
    "spcompress.b8.b4.sp::2:4.x2 {%0}, {%1, %2}, {%3, %4, %5, %6}, %7;"
    : "=r"(indices[0]), "=r"(values[0]), "=r"(values[1])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b2.sp::2:4.x4 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<uint32_t, 4>> spcompress_b8_b2_sp_2_4_x4(
    arg::list<arg::b32, 8> dense, arg::b32 descriptor) {
  vec<uint32_t, 1> indices{};
  vec<uint32_t, 4> values{};
  PTXLIB_REQUIRE(spcompress_b8_b2_sp_2_4_x4, sm_107a_320d38)
  asm(
    "spcompress.b8.b2.sp::2:4.x4 {%0}, {%1, %2, %3, %4}, {%5, %6, %7, %8, %9, %10, %11, %12}, %13;"
    : "=r"(indices[0]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b8.b4.sp::2:4.x4 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<uint32_t, 4>> spcompress_b8_b4_sp_2_4_x4(
    arg::list<arg::b32, 8> dense, arg::b32 descriptor) {
  vec<uint32_t, 2> indices{};
  vec<uint32_t, 4> values{};
  PTXLIB_REQUIRE(spcompress_b8_b4_sp_2_4_x4, sm_107a_320d38)
  asm(
    "spcompress.b8.b4.sp::2:4.x4 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9, %10, %11, %12, %13}, %14;"
    : "=r"(indices[0]), "=r"(indices[1]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(descriptor.bits));
  return {indices, values};
}

// spcompress.b16.b4.sp::2:4.x4 indices, values, dense, descriptor;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<uint32_t, 4>> spcompress_b16_b4_sp_2_4_x4(
    arg::list<arg::b32, 8> dense, arg::b32 descriptor) {
  vec<uint32_t, 1> indices{};
  vec<uint32_t, 4> values{};
  PTXLIB_REQUIRE(spcompress_b16_b4_sp_2_4_x4, sm_107a_320d38)
  asm(
    "spcompress.b16.b4.sp::2:4.x4 {%0}, {%1, %2, %3, %4}, {%5, %6, %7, %8, %9, %10, %11, %12}, %13;"
    : "=r"(indices[0]), "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3])
    : "r"(dense.bits[0]), "r"(dense.bits[1]), "r"(dense.bits[2]), "r"(dense.bits[3]), "r"(dense.bits[4]),
      "r"(dense.bits[5]), "r"(dense.bits[6]), "r"(dense.bits[7]), "r"(descriptor.bits));
  return {indices, values};
}

// ----------------------------------------------------------------------------------------------------
// Spreads each group of `values` to the places that `indices` names, with zeros between. The pattern m:n turns m
// elements into n, and every index must be below n.

// spdecompress.b8.b2.sp::2:4.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> spdecompress_b8_b2_sp_2_4_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 8> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b2_sp_2_4_x8, sm_107a_320d38)
  asm(
    "spdecompress.b8.b2.sp::2:4.x8 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8}, {%9, %10, %11, %12};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b8.b2.sp::2:4.x16 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b8_b2_sp_2_4_x16(
    arg::list<arg::b32, 2> indices, arg::list<arg::b32, 8> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b2_sp_2_4_x16, sm_107a_320d38)
  asm(
    "spdecompress.b8.b2.sp::2:4.x16 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]),
      "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]), "r"(values.bits[7]));
  return dense;
}

// spdecompress.b8.b2.sp::2:4.x32 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> spdecompress_b8_b2_sp_2_4_x32(
    arg::list<arg::b32, 4> indices, arg::list<arg::b32, 16> values) {
  vec<uint32_t, 32> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b2_sp_2_4_x32, sm_107a_320d38)
  asm(
    "spdecompress.b8.b2.sp::2:4.x32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, {%36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(values.bits[0]),
      "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]),
      "r"(values.bits[6]), "r"(values.bits[7]), "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]),
      "r"(values.bits[11]), "r"(values.bits[12]), "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]));
  return dense;
}

// spdecompress.b8.b2.sp::2:4.x64 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> spdecompress_b8_b2_sp_2_4_x64(
    arg::list<arg::b32, 8> indices, arg::list<arg::b32, 32> values) {
  vec<uint32_t, 64> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b2_sp_2_4_x64, sm_107a_320d38)
  asm(
    "spdecompress.b8.b2.sp::2:4.x64 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31]), "=r"(dense[32]), "=r"(dense[33]), "=r"(dense[34]), "=r"(dense[35]), "=r"(dense[36]),
      "=r"(dense[37]), "=r"(dense[38]), "=r"(dense[39]), "=r"(dense[40]), "=r"(dense[41]), "=r"(dense[42]),
      "=r"(dense[43]), "=r"(dense[44]), "=r"(dense[45]), "=r"(dense[46]), "=r"(dense[47]), "=r"(dense[48]),
      "=r"(dense[49]), "=r"(dense[50]), "=r"(dense[51]), "=r"(dense[52]), "=r"(dense[53]), "=r"(dense[54]),
      "=r"(dense[55]), "=r"(dense[56]), "=r"(dense[57]), "=r"(dense[58]), "=r"(dense[59]), "=r"(dense[60]),
      "=r"(dense[61]), "=r"(dense[62]), "=r"(dense[63])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(indices.bits[4]),
      "r"(indices.bits[5]), "r"(indices.bits[6]), "r"(indices.bits[7]), "r"(values.bits[0]), "r"(values.bits[1]),
      "r"(values.bits[2]), "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]),
      "r"(values.bits[7]), "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]), "r"(values.bits[11]),
      "r"(values.bits[12]), "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]), "r"(values.bits[16]),
      "r"(values.bits[17]), "r"(values.bits[18]), "r"(values.bits[19]), "r"(values.bits[20]), "r"(values.bits[21]),
      "r"(values.bits[22]), "r"(values.bits[23]), "r"(values.bits[24]), "r"(values.bits[25]), "r"(values.bits[26]),
      "r"(values.bits[27]), "r"(values.bits[28]), "r"(values.bits[29]), "r"(values.bits[30]), "r"(values.bits[31]));
  return dense;
}

// spdecompress.b8.b4.sp::2:4.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> spdecompress_b8_b4_sp_2_4_x8(
    arg::list<arg::b32, 2> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 8> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_2_4_x8, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::2:4.x8 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]),
      "r"(values.bits[3]));
  return dense;
}

// spdecompress.b8.b4.sp::2:4.x16 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b8_b4_sp_2_4_x16(
    arg::list<arg::b32, 4> indices, arg::list<arg::b32, 8> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_2_4_x16, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::2:4.x16 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, {%20, %21, %22, %23, %24, %25, %26, %27};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(values.bits[0]),
      "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]),
      "r"(values.bits[6]), "r"(values.bits[7]));
  return dense;
}

// spdecompress.b8.b4.sp::2:4.x32 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> spdecompress_b8_b4_sp_2_4_x32(
    arg::list<arg::b32, 8> indices, arg::list<arg::b32, 16> values) {
  vec<uint32_t, 32> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_2_4_x32, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::2:4.x32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(indices.bits[4]),
      "r"(indices.bits[5]), "r"(indices.bits[6]), "r"(indices.bits[7]), "r"(values.bits[0]), "r"(values.bits[1]),
      "r"(values.bits[2]), "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]),
      "r"(values.bits[7]), "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]), "r"(values.bits[11]),
      "r"(values.bits[12]), "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]));
  return dense;
}

// spdecompress.b8.b4.sp::2:4.x64 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> spdecompress_b8_b4_sp_2_4_x64(
    arg::list<arg::b32, 16> indices, arg::list<arg::b32, 32> values) {
  vec<uint32_t, 64> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_2_4_x64, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::2:4.x64 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31]), "=r"(dense[32]), "=r"(dense[33]), "=r"(dense[34]), "=r"(dense[35]), "=r"(dense[36]),
      "=r"(dense[37]), "=r"(dense[38]), "=r"(dense[39]), "=r"(dense[40]), "=r"(dense[41]), "=r"(dense[42]),
      "=r"(dense[43]), "=r"(dense[44]), "=r"(dense[45]), "=r"(dense[46]), "=r"(dense[47]), "=r"(dense[48]),
      "=r"(dense[49]), "=r"(dense[50]), "=r"(dense[51]), "=r"(dense[52]), "=r"(dense[53]), "=r"(dense[54]),
      "=r"(dense[55]), "=r"(dense[56]), "=r"(dense[57]), "=r"(dense[58]), "=r"(dense[59]), "=r"(dense[60]),
      "=r"(dense[61]), "=r"(dense[62]), "=r"(dense[63])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(indices.bits[4]),
      "r"(indices.bits[5]), "r"(indices.bits[6]), "r"(indices.bits[7]), "r"(indices.bits[8]), "r"(indices.bits[9]),
      "r"(indices.bits[10]), "r"(indices.bits[11]), "r"(indices.bits[12]), "r"(indices.bits[13]),
      "r"(indices.bits[14]), "r"(indices.bits[15]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]),
      "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]), "r"(values.bits[7]),
      "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]), "r"(values.bits[11]), "r"(values.bits[12]),
      "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]), "r"(values.bits[16]), "r"(values.bits[17]),
      "r"(values.bits[18]), "r"(values.bits[19]), "r"(values.bits[20]), "r"(values.bits[21]), "r"(values.bits[22]),
      "r"(values.bits[23]), "r"(values.bits[24]), "r"(values.bits[25]), "r"(values.bits[26]), "r"(values.bits[27]),
      "r"(values.bits[28]), "r"(values.bits[29]), "r"(values.bits[30]), "r"(values.bits[31]));
  return dense;
}

// spdecompress.b16.b2.sp::2:4.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b16_b2_sp_2_4_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 8> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b2_sp_2_4_x8, sm_107a_320d38)
  asm(
    "spdecompress.b16.b2.sp::2:4.x8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16}, {%17, %18, %19, %20, %21, %22, %23, %24};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]),
      "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]), "r"(values.bits[7]));
  return dense;
}

// spdecompress.b16.b2.sp::2:4.x16 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> spdecompress_b16_b2_sp_2_4_x16(
    arg::list<arg::b32, 2> indices, arg::list<arg::b32, 16> values) {
  vec<uint32_t, 32> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b2_sp_2_4_x16, sm_107a_320d38)
  asm(
    "spdecompress.b16.b2.sp::2:4.x16 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33}, {%34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]),
      "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]), "r"(values.bits[7]),
      "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]), "r"(values.bits[11]), "r"(values.bits[12]),
      "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]));
  return dense;
}

// spdecompress.b16.b2.sp::2:4.x32 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> spdecompress_b16_b2_sp_2_4_x32(
    arg::list<arg::b32, 4> indices, arg::list<arg::b32, 32> values) {
  vec<uint32_t, 64> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b2_sp_2_4_x32, sm_107a_320d38)
  asm(
    "spdecompress.b16.b2.sp::2:4.x32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, {%68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31]), "=r"(dense[32]), "=r"(dense[33]), "=r"(dense[34]), "=r"(dense[35]), "=r"(dense[36]),
      "=r"(dense[37]), "=r"(dense[38]), "=r"(dense[39]), "=r"(dense[40]), "=r"(dense[41]), "=r"(dense[42]),
      "=r"(dense[43]), "=r"(dense[44]), "=r"(dense[45]), "=r"(dense[46]), "=r"(dense[47]), "=r"(dense[48]),
      "=r"(dense[49]), "=r"(dense[50]), "=r"(dense[51]), "=r"(dense[52]), "=r"(dense[53]), "=r"(dense[54]),
      "=r"(dense[55]), "=r"(dense[56]), "=r"(dense[57]), "=r"(dense[58]), "=r"(dense[59]), "=r"(dense[60]),
      "=r"(dense[61]), "=r"(dense[62]), "=r"(dense[63])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(values.bits[0]),
      "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]),
      "r"(values.bits[6]), "r"(values.bits[7]), "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]),
      "r"(values.bits[11]), "r"(values.bits[12]), "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]),
      "r"(values.bits[16]), "r"(values.bits[17]), "r"(values.bits[18]), "r"(values.bits[19]), "r"(values.bits[20]),
      "r"(values.bits[21]), "r"(values.bits[22]), "r"(values.bits[23]), "r"(values.bits[24]), "r"(values.bits[25]),
      "r"(values.bits[26]), "r"(values.bits[27]), "r"(values.bits[28]), "r"(values.bits[29]), "r"(values.bits[30]),
      "r"(values.bits[31]));
  return dense;
}

// spdecompress.b16.b2.sp::2:4.x64 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> spdecompress_b16_b2_sp_2_4_x64(
    arg::list<arg::b32, 8> indices, arg::list<arg::b32, 64> values) {
  vec<uint32_t, 128> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b2_sp_2_4_x64, sm_107a_320d38)
  asm(
    "spdecompress.b16.b2.sp::2:4.x64 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, {%128, %129, %130, %131, %132, %133, %134, %135}, {%136, %137, %138, %139, %140, %141, %142, %143, %144, %145, %146, %147, %148, %149, %150, %151, %152, %153, %154, %155, %156, %157, %158, %159, %160, %161, %162, %163, %164, %165, %166, %167, %168, %169, %170, %171, %172, %173, %174, %175, %176, %177, %178, %179, %180, %181, %182, %183, %184, %185, %186, %187, %188, %189, %190, %191, %192, %193, %194, %195, %196, %197, %198, %199};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31]), "=r"(dense[32]), "=r"(dense[33]), "=r"(dense[34]), "=r"(dense[35]), "=r"(dense[36]),
      "=r"(dense[37]), "=r"(dense[38]), "=r"(dense[39]), "=r"(dense[40]), "=r"(dense[41]), "=r"(dense[42]),
      "=r"(dense[43]), "=r"(dense[44]), "=r"(dense[45]), "=r"(dense[46]), "=r"(dense[47]), "=r"(dense[48]),
      "=r"(dense[49]), "=r"(dense[50]), "=r"(dense[51]), "=r"(dense[52]), "=r"(dense[53]), "=r"(dense[54]),
      "=r"(dense[55]), "=r"(dense[56]), "=r"(dense[57]), "=r"(dense[58]), "=r"(dense[59]), "=r"(dense[60]),
      "=r"(dense[61]), "=r"(dense[62]), "=r"(dense[63]), "=r"(dense[64]), "=r"(dense[65]), "=r"(dense[66]),
      "=r"(dense[67]), "=r"(dense[68]), "=r"(dense[69]), "=r"(dense[70]), "=r"(dense[71]), "=r"(dense[72]),
      "=r"(dense[73]), "=r"(dense[74]), "=r"(dense[75]), "=r"(dense[76]), "=r"(dense[77]), "=r"(dense[78]),
      "=r"(dense[79]), "=r"(dense[80]), "=r"(dense[81]), "=r"(dense[82]), "=r"(dense[83]), "=r"(dense[84]),
      "=r"(dense[85]), "=r"(dense[86]), "=r"(dense[87]), "=r"(dense[88]), "=r"(dense[89]), "=r"(dense[90]),
      "=r"(dense[91]), "=r"(dense[92]), "=r"(dense[93]), "=r"(dense[94]), "=r"(dense[95]), "=r"(dense[96]),
      "=r"(dense[97]), "=r"(dense[98]), "=r"(dense[99]), "=r"(dense[100]), "=r"(dense[101]), "=r"(dense[102]),
      "=r"(dense[103]), "=r"(dense[104]), "=r"(dense[105]), "=r"(dense[106]), "=r"(dense[107]), "=r"(dense[108]),
      "=r"(dense[109]), "=r"(dense[110]), "=r"(dense[111]), "=r"(dense[112]), "=r"(dense[113]), "=r"(dense[114]),
      "=r"(dense[115]), "=r"(dense[116]), "=r"(dense[117]), "=r"(dense[118]), "=r"(dense[119]), "=r"(dense[120]),
      "=r"(dense[121]), "=r"(dense[122]), "=r"(dense[123]), "=r"(dense[124]), "=r"(dense[125]), "=r"(dense[126]),
      "=r"(dense[127])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(indices.bits[4]),
      "r"(indices.bits[5]), "r"(indices.bits[6]), "r"(indices.bits[7]), "r"(values.bits[0]), "r"(values.bits[1]),
      "r"(values.bits[2]), "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]),
      "r"(values.bits[7]), "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]), "r"(values.bits[11]),
      "r"(values.bits[12]), "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]), "r"(values.bits[16]),
      "r"(values.bits[17]), "r"(values.bits[18]), "r"(values.bits[19]), "r"(values.bits[20]), "r"(values.bits[21]),
      "r"(values.bits[22]), "r"(values.bits[23]), "r"(values.bits[24]), "r"(values.bits[25]), "r"(values.bits[26]),
      "r"(values.bits[27]), "r"(values.bits[28]), "r"(values.bits[29]), "r"(values.bits[30]), "r"(values.bits[31]),
      "r"(values.bits[32]), "r"(values.bits[33]), "r"(values.bits[34]), "r"(values.bits[35]), "r"(values.bits[36]),
      "r"(values.bits[37]), "r"(values.bits[38]), "r"(values.bits[39]), "r"(values.bits[40]), "r"(values.bits[41]),
      "r"(values.bits[42]), "r"(values.bits[43]), "r"(values.bits[44]), "r"(values.bits[45]), "r"(values.bits[46]),
      "r"(values.bits[47]), "r"(values.bits[48]), "r"(values.bits[49]), "r"(values.bits[50]), "r"(values.bits[51]),
      "r"(values.bits[52]), "r"(values.bits[53]), "r"(values.bits[54]), "r"(values.bits[55]), "r"(values.bits[56]),
      "r"(values.bits[57]), "r"(values.bits[58]), "r"(values.bits[59]), "r"(values.bits[60]), "r"(values.bits[61]),
      "r"(values.bits[62]), "r"(values.bits[63]));
  return dense;
}

// spdecompress.b16.b4.sp::2:4.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b16_b4_sp_2_4_x8(
    arg::list<arg::b32, 2> indices, arg::list<arg::b32, 8> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_2_4_x8, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::2:4.x8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]),
      "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]), "r"(values.bits[7]));
  return dense;
}

// spdecompress.b16.b4.sp::2:4.x16 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> spdecompress_b16_b4_sp_2_4_x16(
    arg::list<arg::b32, 4> indices, arg::list<arg::b32, 16> values) {
  vec<uint32_t, 32> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_2_4_x16, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::2:4.x16 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, {%36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(values.bits[0]),
      "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]),
      "r"(values.bits[6]), "r"(values.bits[7]), "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]),
      "r"(values.bits[11]), "r"(values.bits[12]), "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]));
  return dense;
}

// spdecompress.b16.b4.sp::2:4.x32 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> spdecompress_b16_b4_sp_2_4_x32(
    arg::list<arg::b32, 8> indices, arg::list<arg::b32, 32> values) {
  vec<uint32_t, 64> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_2_4_x32, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::2:4.x32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31]), "=r"(dense[32]), "=r"(dense[33]), "=r"(dense[34]), "=r"(dense[35]), "=r"(dense[36]),
      "=r"(dense[37]), "=r"(dense[38]), "=r"(dense[39]), "=r"(dense[40]), "=r"(dense[41]), "=r"(dense[42]),
      "=r"(dense[43]), "=r"(dense[44]), "=r"(dense[45]), "=r"(dense[46]), "=r"(dense[47]), "=r"(dense[48]),
      "=r"(dense[49]), "=r"(dense[50]), "=r"(dense[51]), "=r"(dense[52]), "=r"(dense[53]), "=r"(dense[54]),
      "=r"(dense[55]), "=r"(dense[56]), "=r"(dense[57]), "=r"(dense[58]), "=r"(dense[59]), "=r"(dense[60]),
      "=r"(dense[61]), "=r"(dense[62]), "=r"(dense[63])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(indices.bits[4]),
      "r"(indices.bits[5]), "r"(indices.bits[6]), "r"(indices.bits[7]), "r"(values.bits[0]), "r"(values.bits[1]),
      "r"(values.bits[2]), "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]),
      "r"(values.bits[7]), "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]), "r"(values.bits[11]),
      "r"(values.bits[12]), "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]), "r"(values.bits[16]),
      "r"(values.bits[17]), "r"(values.bits[18]), "r"(values.bits[19]), "r"(values.bits[20]), "r"(values.bits[21]),
      "r"(values.bits[22]), "r"(values.bits[23]), "r"(values.bits[24]), "r"(values.bits[25]), "r"(values.bits[26]),
      "r"(values.bits[27]), "r"(values.bits[28]), "r"(values.bits[29]), "r"(values.bits[30]), "r"(values.bits[31]));
  return dense;
}

// spdecompress.b16.b4.sp::2:4.x64 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> spdecompress_b16_b4_sp_2_4_x64(
    arg::list<arg::b32, 16> indices, arg::list<arg::b32, 64> values) {
  vec<uint32_t, 128> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_2_4_x64, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::2:4.x64 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, {%128, %129, %130, %131, %132, %133, %134, %135, %136, %137, %138, %139, %140, %141, %142, %143}, {%144, %145, %146, %147, %148, %149, %150, %151, %152, %153, %154, %155, %156, %157, %158, %159, %160, %161, %162, %163, %164, %165, %166, %167, %168, %169, %170, %171, %172, %173, %174, %175, %176, %177, %178, %179, %180, %181, %182, %183, %184, %185, %186, %187, %188, %189, %190, %191, %192, %193, %194, %195, %196, %197, %198, %199, %200, %201, %202, %203, %204, %205, %206, %207};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31]), "=r"(dense[32]), "=r"(dense[33]), "=r"(dense[34]), "=r"(dense[35]), "=r"(dense[36]),
      "=r"(dense[37]), "=r"(dense[38]), "=r"(dense[39]), "=r"(dense[40]), "=r"(dense[41]), "=r"(dense[42]),
      "=r"(dense[43]), "=r"(dense[44]), "=r"(dense[45]), "=r"(dense[46]), "=r"(dense[47]), "=r"(dense[48]),
      "=r"(dense[49]), "=r"(dense[50]), "=r"(dense[51]), "=r"(dense[52]), "=r"(dense[53]), "=r"(dense[54]),
      "=r"(dense[55]), "=r"(dense[56]), "=r"(dense[57]), "=r"(dense[58]), "=r"(dense[59]), "=r"(dense[60]),
      "=r"(dense[61]), "=r"(dense[62]), "=r"(dense[63]), "=r"(dense[64]), "=r"(dense[65]), "=r"(dense[66]),
      "=r"(dense[67]), "=r"(dense[68]), "=r"(dense[69]), "=r"(dense[70]), "=r"(dense[71]), "=r"(dense[72]),
      "=r"(dense[73]), "=r"(dense[74]), "=r"(dense[75]), "=r"(dense[76]), "=r"(dense[77]), "=r"(dense[78]),
      "=r"(dense[79]), "=r"(dense[80]), "=r"(dense[81]), "=r"(dense[82]), "=r"(dense[83]), "=r"(dense[84]),
      "=r"(dense[85]), "=r"(dense[86]), "=r"(dense[87]), "=r"(dense[88]), "=r"(dense[89]), "=r"(dense[90]),
      "=r"(dense[91]), "=r"(dense[92]), "=r"(dense[93]), "=r"(dense[94]), "=r"(dense[95]), "=r"(dense[96]),
      "=r"(dense[97]), "=r"(dense[98]), "=r"(dense[99]), "=r"(dense[100]), "=r"(dense[101]), "=r"(dense[102]),
      "=r"(dense[103]), "=r"(dense[104]), "=r"(dense[105]), "=r"(dense[106]), "=r"(dense[107]), "=r"(dense[108]),
      "=r"(dense[109]), "=r"(dense[110]), "=r"(dense[111]), "=r"(dense[112]), "=r"(dense[113]), "=r"(dense[114]),
      "=r"(dense[115]), "=r"(dense[116]), "=r"(dense[117]), "=r"(dense[118]), "=r"(dense[119]), "=r"(dense[120]),
      "=r"(dense[121]), "=r"(dense[122]), "=r"(dense[123]), "=r"(dense[124]), "=r"(dense[125]), "=r"(dense[126]),
      "=r"(dense[127])
    : "r"(indices.bits[0]), "r"(indices.bits[1]), "r"(indices.bits[2]), "r"(indices.bits[3]), "r"(indices.bits[4]),
      "r"(indices.bits[5]), "r"(indices.bits[6]), "r"(indices.bits[7]), "r"(indices.bits[8]), "r"(indices.bits[9]),
      "r"(indices.bits[10]), "r"(indices.bits[11]), "r"(indices.bits[12]), "r"(indices.bits[13]),
      "r"(indices.bits[14]), "r"(indices.bits[15]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]),
      "r"(values.bits[3]), "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]), "r"(values.bits[7]),
      "r"(values.bits[8]), "r"(values.bits[9]), "r"(values.bits[10]), "r"(values.bits[11]), "r"(values.bits[12]),
      "r"(values.bits[13]), "r"(values.bits[14]), "r"(values.bits[15]), "r"(values.bits[16]), "r"(values.bits[17]),
      "r"(values.bits[18]), "r"(values.bits[19]), "r"(values.bits[20]), "r"(values.bits[21]), "r"(values.bits[22]),
      "r"(values.bits[23]), "r"(values.bits[24]), "r"(values.bits[25]), "r"(values.bits[26]), "r"(values.bits[27]),
      "r"(values.bits[28]), "r"(values.bits[29]), "r"(values.bits[30]), "r"(values.bits[31]), "r"(values.bits[32]),
      "r"(values.bits[33]), "r"(values.bits[34]), "r"(values.bits[35]), "r"(values.bits[36]), "r"(values.bits[37]),
      "r"(values.bits[38]), "r"(values.bits[39]), "r"(values.bits[40]), "r"(values.bits[41]), "r"(values.bits[42]),
      "r"(values.bits[43]), "r"(values.bits[44]), "r"(values.bits[45]), "r"(values.bits[46]), "r"(values.bits[47]),
      "r"(values.bits[48]), "r"(values.bits[49]), "r"(values.bits[50]), "r"(values.bits[51]), "r"(values.bits[52]),
      "r"(values.bits[53]), "r"(values.bits[54]), "r"(values.bits[55]), "r"(values.bits[56]), "r"(values.bits[57]),
      "r"(values.bits[58]), "r"(values.bits[59]), "r"(values.bits[60]), "r"(values.bits[61]), "r"(values.bits[62]),
      "r"(values.bits[63]));
  return dense;
}

// spdecompress.b8.b2.sp::1:2.x16 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> spdecompress_b8_b2_sp_1_2_x16(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 8> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b2_sp_1_2_x16, sm_107a_320d38)
  asm(
    "spdecompress.b8.b2.sp::1:2.x16 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8}, {%9, %10, %11, %12};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b8.b2.sp::1:4.x16 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b8_b2_sp_1_4_x16(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b2_sp_1_4_x16, sm_107a_320d38)
  asm(
    "spdecompress.b8.b2.sp::1:4.x16 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16}, {%17, %18, %19, %20};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b8.b4.sp::1:2.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> spdecompress_b8_b4_sp_1_2_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 4> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_1_2_x8, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::1:2.x8 {%0, %1, %2, %3}, {%4}, {%5, %6};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

// spdecompress.b8.b4.sp::1:4.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> spdecompress_b8_b4_sp_1_4_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 8> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_1_4_x8, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::1:4.x8 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8}, {%9, %10};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

// spdecompress.b8.b4.sp::1:8.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b8_b4_sp_1_8_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_1_8_x8, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::1:8.x8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16}, {%17, %18};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

// spdecompress.b8.b4.sp::1:16.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> spdecompress_b8_b4_sp_1_16_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 32> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_1_16_x8, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::1:16.x8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32}, {%33, %34};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

// spdecompress.b8.b4.sp::2:4.x4 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> spdecompress_b8_b4_sp_2_4_x4(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 4> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_2_4_x4, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::2:4.x4 {%0, %1, %2, %3}, {%4}, {%5, %6};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

// spdecompress.b8.b4.sp::2:8.x4 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> spdecompress_b8_b4_sp_2_8_x4(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 8> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_2_8_x4, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::2:8.x4 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8}, {%9, %10};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

// spdecompress.b8.b4.sp::2:16.x4 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b8_b4_sp_2_16_x4(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_2_16_x4, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::2:16.x4 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16}, {%17, %18};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

// spdecompress.b16.b2.sp::1:2.x16 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b16_b2_sp_1_2_x16(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 8> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b2_sp_1_2_x16, sm_107a_320d38)
  asm(
    "spdecompress.b16.b2.sp::1:2.x16 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16}, {%17, %18, %19, %20, %21, %22, %23, %24};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]),
      "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]), "r"(values.bits[7]));
  return dense;
}

// spdecompress.b16.b2.sp::1:4.x16 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> spdecompress_b16_b2_sp_1_4_x16(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 8> values) {
  vec<uint32_t, 32> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b2_sp_1_4_x16, sm_107a_320d38)
  asm(
    "spdecompress.b16.b2.sp::1:4.x16 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32}, {%33, %34, %35, %36, %37, %38, %39, %40};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]),
      "r"(values.bits[4]), "r"(values.bits[5]), "r"(values.bits[6]), "r"(values.bits[7]));
  return dense;
}

// spdecompress.b16.b4.sp::1:2.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> spdecompress_b16_b4_sp_1_2_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 8> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_1_2_x8, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::1:2.x8 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8}, {%9, %10, %11, %12};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b16.b4.sp::1:4.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b16_b4_sp_1_4_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_1_4_x8, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::1:4.x8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16}, {%17, %18, %19, %20};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b16.b4.sp::1:8.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> spdecompress_b16_b4_sp_1_8_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 32> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_1_8_x8, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::1:8.x8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32}, {%33, %34, %35, %36};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b16.b4.sp::1:16.x8 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> spdecompress_b16_b4_sp_1_16_x8(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 64> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_1_16_x8, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::1:16.x8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64}, {%65, %66, %67, %68};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31]), "=r"(dense[32]), "=r"(dense[33]), "=r"(dense[34]), "=r"(dense[35]), "=r"(dense[36]),
      "=r"(dense[37]), "=r"(dense[38]), "=r"(dense[39]), "=r"(dense[40]), "=r"(dense[41]), "=r"(dense[42]),
      "=r"(dense[43]), "=r"(dense[44]), "=r"(dense[45]), "=r"(dense[46]), "=r"(dense[47]), "=r"(dense[48]),
      "=r"(dense[49]), "=r"(dense[50]), "=r"(dense[51]), "=r"(dense[52]), "=r"(dense[53]), "=r"(dense[54]),
      "=r"(dense[55]), "=r"(dense[56]), "=r"(dense[57]), "=r"(dense[58]), "=r"(dense[59]), "=r"(dense[60]),
      "=r"(dense[61]), "=r"(dense[62]), "=r"(dense[63])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b16.b4.sp::2:4.x4 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> spdecompress_b16_b4_sp_2_4_x4(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 8> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_2_4_x4, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::2:4.x4 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8}, {%9, %10, %11, %12};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b16.b4.sp::2:8.x4 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> spdecompress_b16_b4_sp_2_8_x4(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 16> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_2_8_x4, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::2:8.x4 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16}, {%17, %18, %19, %20};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b16.b4.sp::2:16.x4 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> spdecompress_b16_b4_sp_2_16_x4(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 4> values) {
  vec<uint32_t, 32> dense{};
  PTXLIB_REQUIRE(spdecompress_b16_b4_sp_2_16_x4, sm_107a_320d38)
  asm(
    "spdecompress.b16.b4.sp::2:16.x4 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32}, {%33, %34, %35, %36};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7]), "=r"(dense[8]), "=r"(dense[9]), "=r"(dense[10]), "=r"(dense[11]), "=r"(dense[12]),
      "=r"(dense[13]), "=r"(dense[14]), "=r"(dense[15]), "=r"(dense[16]), "=r"(dense[17]), "=r"(dense[18]),
      "=r"(dense[19]), "=r"(dense[20]), "=r"(dense[21]), "=r"(dense[22]), "=r"(dense[23]), "=r"(dense[24]),
      "=r"(dense[25]), "=r"(dense[26]), "=r"(dense[27]), "=r"(dense[28]), "=r"(dense[29]), "=r"(dense[30]),
      "=r"(dense[31])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]), "r"(values.bits[2]), "r"(values.bits[3]));
  return dense;
}

// spdecompress.b8.b4.sp::4:8.x2 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> spdecompress_b8_b4_sp_4_8_x2(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 4> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_4_8_x2, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::4:8.x2 {%0, %1, %2, %3}, {%4}, {%5, %6};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

// spdecompress.b8.b4.sp::4:16.x2 dense, indices, values;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> spdecompress_b8_b4_sp_4_16_x2(
    arg::list<arg::b32, 1> indices, arg::list<arg::b32, 2> values) {
  vec<uint32_t, 8> dense{};
  PTXLIB_REQUIRE(spdecompress_b8_b4_sp_4_16_x2, sm_107a_320d38)
  asm(
    "spdecompress.b8.b4.sp::4:16.x2 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8}, {%9, %10};"
    : "=r"(dense[0]), "=r"(dense[1]), "=r"(dense[2]), "=r"(dense[3]), "=r"(dense[4]), "=r"(dense[5]), "=r"(dense[6]),
      "=r"(dense[7])
    : "r"(indices.bits[0]), "r"(values.bits[0]), "r"(values.bits[1]));
  return dense;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(spcompress_b8_b2_sp_2_4_x8, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b2_sp_2_4_x16, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b2_sp_2_4_x32, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b2_sp_2_4_x64, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b4_sp_2_4_x8, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b4_sp_2_4_x16, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b4_sp_2_4_x32, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b4_sp_2_4_x64, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b2_sp_2_4_x8, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b2_sp_2_4_x16, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b2_sp_2_4_x32, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b2_sp_2_4_x64, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b4_sp_2_4_x8, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b4_sp_2_4_x16, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b4_sp_2_4_x32, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b4_sp_2_4_x64, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b4_sp_2_4_x2, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b2_sp_2_4_x4, sm_107a_320d38)
PTXLIB_HAS(spcompress_b8_b4_sp_2_4_x4, sm_107a_320d38)
PTXLIB_HAS(spcompress_b16_b4_sp_2_4_x4, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b2_sp_2_4_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b2_sp_2_4_x16, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b2_sp_2_4_x32, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b2_sp_2_4_x64, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_2_4_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_2_4_x16, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_2_4_x32, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_2_4_x64, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b2_sp_2_4_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b2_sp_2_4_x16, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b2_sp_2_4_x32, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b2_sp_2_4_x64, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_2_4_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_2_4_x16, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_2_4_x32, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_2_4_x64, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b2_sp_1_2_x16, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b2_sp_1_4_x16, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_1_2_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_1_4_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_1_8_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_1_16_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_2_4_x4, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_2_8_x4, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_2_16_x4, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b2_sp_1_2_x16, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b2_sp_1_4_x16, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_1_2_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_1_4_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_1_8_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_1_16_x8, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_2_4_x4, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_2_8_x4, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b16_b4_sp_2_16_x4, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_4_8_x2, sm_107a_320d38)
PTXLIB_HAS(spdecompress_b8_b4_sp_4_16_x2, sm_107a_320d38)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
