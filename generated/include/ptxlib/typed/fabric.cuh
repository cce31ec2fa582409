// Written by `catalog gen` as include/ptxlib/typed/fabric.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `fabric`.
#include <ptxlib/typed/family/fabric.cuh>
#include <ptxlib/typed/family/fabric_atom.cuh>
#include <ptxlib/typed/family/fabric_pullred.cuh>
#include <ptxlib/typed/family/fabric_red.cuh>
#include <ptxlib/typed/family/fabric_tensor.cuh>
