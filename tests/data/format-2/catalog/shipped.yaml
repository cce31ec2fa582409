format: 1
ships:
  own:
    doc: Forms of this grammar.
    forms:
      - redux.sync.add.u32 {,guarded}
      - movmatrix.sync.aligned.m8n8.trans.b16
    selectors:
      szext(mode, type):
        - szext.wrap.{u32,s32}
  borrowed:
    doc: A form of the installed grammar.
    forms:
      - ld.global.cg.s8
