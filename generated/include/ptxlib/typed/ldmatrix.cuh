// Written by `catalog gen` as include/ptxlib/typed/ldmatrix.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `ldmatrix`.
#include <ptxlib/typed/family/ldmatrix.cuh>
#include <ptxlib/typed/select/ldmatrix.cuh>
#include <ptxlib/typed/select/ldmatrix_m16n16.cuh>
#include <ptxlib/typed/select/ldmatrix_m8n16.cuh>
#include <ptxlib/typed/select/ldmatrix_s4.cuh>
