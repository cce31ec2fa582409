"""A small grammar, written into a project."""

REDUX = """\
format: 1
instruction: reduce
effects: state
converges: warp
entries:
  - ptx: redux.sync.<op>.<type> $d, $a, $membermask
    doc: Reduces `a` with <op.words>. <prose.lanes>
    operands: {d: out <type>, a: <type>, membermask: b32}
    axes: {op: [add, $logic], type: ["{u,s}32", b32]}
    constraints:
      - only: [{op: $logic, type: b32}, {op: add, type: {not: b32}}]
        because: Logic takes bits, and a sum a number.
"""
SHARED = """\
format: 1
lists: {logic: [and, or]}
prose: {lanes: All lanes get the result.}
tables:
  op: {add: {words: a sum}, and: {words: a conjunction}, or: {words: a disjunction}}
"""
SHIPPED = """\
format: 1
ships:
  sums:
    doc: Sums.
    forms: ["redux.sync.add.{u32,s32}"]
"""
INSTRUCTION, DEFINITIONS, LIST = "catalog/reduce.yaml", "catalog/shared/common.yaml", "catalog/shipped/mine.yaml"


def with_grammar(project):
    for path, text in {INSTRUCTION: REDUX, DEFINITIONS: SHARED, LIST: SHIPPED}.items():
        project.write(path, text)
    return project
