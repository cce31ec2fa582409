// Written by `catalog gen` as include/ptxlib/typed/cvt.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `cvt`.
#include <ptxlib/typed/family/cvt.cuh>
#include <ptxlib/typed/family/cvt_fp4.cuh>
#include <ptxlib/typed/family/cvt_fp6.cuh>
#include <ptxlib/typed/family/cvt_fp8.cuh>
#include <ptxlib/typed/family/cvt_from_int.cuh>
#include <ptxlib/typed/family/cvt_int.cuh>
#include <ptxlib/typed/family/cvt_s2f6.cuh>
#include <ptxlib/typed/family/cvt_scale.cuh>
#include <ptxlib/typed/family/cvt_to_int.cuh>
#include <ptxlib/typed/family/fp4_word.cuh>
