import numpy as np

from ptxgen.verifying import expect, oracle, per_thread, random_bits, rng


@oracle("szext.wrap.u32")
def zero_extend(form):
    random = rng(form.name)
    inputs = {operand.name: random_bits(random, 1024, np.uint32) for operand in form.operands[1:]}

    def check(before, after):
        value, length = (before[name] for name in inputs)
        expect(after["d"], value & ((1 << (length % 32)) - 1), "d", before)

    yield per_thread(form, inputs, check, rows=True)
