// Written by `catalog gen` as include/ptxlib/typed/tensormap.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `tensormap`.
#include <ptxlib/typed/family/tensormap.cuh>
#include <ptxlib/typed/family/tensormap_ext.cuh>
