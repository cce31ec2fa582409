# Written by `catalog gen` as python/ptxlib/_hints/triton_gpu_spcompress.pyi. Do not edit.
from . import Regs, b32

def spcompress_b8_b2_sp_2_4_x8(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 2; values is a tuple of 8; dense is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b2_sp_2_4_x16(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 4; values is a tuple of 16; dense is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b2_sp_2_4_x32(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 8; values is a tuple of 32; dense is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b2_sp_2_4_x64(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 16; values is a tuple of 64; dense is a tuple of 128.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b4_sp_2_4_x8(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 4; values is a tuple of 8; dense is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b4_sp_2_4_x16(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 8; values is a tuple of 16; dense is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b4_sp_2_4_x32(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 16; values is a tuple of 32; dense is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b4_sp_2_4_x64(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 32; values is a tuple of 64; dense is a tuple of 128.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b2_sp_2_4_x8(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 1; values is a tuple of 8; dense is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b2_sp_2_4_x16(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 2; values is a tuple of 16; dense is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b2_sp_2_4_x32(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 4; values is a tuple of 32; dense is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b2_sp_2_4_x64(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 8; values is a tuple of 64; dense is a tuple of 128.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b4_sp_2_4_x8(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 2; values is a tuple of 8; dense is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b4_sp_2_4_x16(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 4; values is a tuple of 16; dense is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b4_sp_2_4_x32(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 8; values is a tuple of 32; dense is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b4_sp_2_4_x64(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 16; values is a tuple of 64; dense is a tuple of 128.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b4_sp_2_4_x2(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 1; values is a tuple of 2; dense is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b2_sp_2_4_x4(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 1; values is a tuple of 4; dense is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b8_b4_sp_2_4_x4(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 2; values is a tuple of 4; dense is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spcompress_b16_b4_sp_2_4_x4(dense: Regs[b32], descriptor: b32) -> tuple[Regs[b32], Regs[b32]]:
    "Keeps two of every four elements of `dense`, and returns their indices and values.\n\nindices is a tuple of 1; values is a tuple of 4; dense is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b2_sp_2_4_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 8; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b2_sp_2_4_x16(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 2; values is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b2_sp_2_4_x32(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 32; indices is a tuple of 4; values is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b2_sp_2_4_x64(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 64; indices is a tuple of 8; values is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_2_4_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 8; indices is a tuple of 2; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_2_4_x16(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 4; values is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_2_4_x32(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 32; indices is a tuple of 8; values is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_2_4_x64(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 64; indices is a tuple of 16; values is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b2_sp_2_4_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 1; values is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b2_sp_2_4_x16(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 32; indices is a tuple of 2; values is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b2_sp_2_4_x32(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 64; indices is a tuple of 4; values is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b2_sp_2_4_x64(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 128; indices is a tuple of 8; values is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_2_4_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 2; values is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_2_4_x16(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 32; indices is a tuple of 4; values is a tuple of 16.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_2_4_x32(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 64; indices is a tuple of 8; values is a tuple of 32.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_2_4_x64(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 128; indices is a tuple of 16; values is a tuple of 64.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b2_sp_1_2_x16(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 8; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b2_sp_1_4_x16(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_1_2_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 4; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_1_4_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 8; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_1_8_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_1_16_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 32; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_2_4_x4(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 4; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_2_8_x4(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 8; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_2_16_x4(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b2_sp_1_2_x16(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 1; values is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b2_sp_1_4_x16(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 32; indices is a tuple of 1; values is a tuple of 8.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_1_2_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 8; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_1_4_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_1_8_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 32; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_1_16_x8(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 64; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_2_4_x4(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 8; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_2_8_x4(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 16; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b16_b4_sp_2_16_x4(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 32; indices is a tuple of 1; values is a tuple of 4.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_4_8_x2(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 4; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
def spdecompress_b8_b4_sp_4_16_x2(indices: Regs[b32], values: Regs[b32]) -> Regs[b32]:
    "Spreads each group of `values` to the places that `indices` names, with zeros between.\n\ndense is a tuple of 8; indices is a tuple of 1; values is a tuple of 2.\n\nNeeds sm_107a, PTX 9.4."
