# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: griddepcontrol
doc: Programmatic dependent launch, which lets a kernel start before the one ahead of it in the stream ends.
isa: 9.7.15.14

entries:
  - ptx: griddepcontrol.launch_dependents
    doc: >-
      Lets dependent grids start, once every CTA has said so or ended. It publishes no data: they must run
      `griddepcontrol.wait` before reading this grid's results.
    effects: read_write

  - ptx: griddepcontrol.wait
    doc: >-
      Waits until the grids that this one depends on have ended and their writes are visible. No clobber protects
      `__restrict__` data: such reads may move above the wait or become `ld.global.nc`.
    effects: read_write
