// Written by `catalog gen` as include/ptxlib/typed/getctarank.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `getctarank`.
#include <ptxlib/typed/family/getctarank.cuh>
