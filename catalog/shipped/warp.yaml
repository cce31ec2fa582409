# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  activemask:
    doc: Which lanes of a warp are running together.
    forms:
      - activemask.b32
  elect:
    doc: Choosing one lane of a warp, as for starting a bulk copy.
    forms:
      - elect.sync {,sink}
  match:
    doc: Comparing a value across a warp.
    forms:
      - match.any.sync.{b32,b64}
      - match.all.sync.{b32,b64} {,pred}
  redux:
    doc: Integer reductions across a warp.
    forms:
      - redux.sync.{add,min,max}.{u32,s32}
      - redux.sync.{and,or,xor}.b32
  redux_f32:
    doc: The minimum or maximum of a float across a warp.
    forms:
      - redux.sync.{min,max}.{,abs}.{,NaN}.f32
  shfl:
    doc: Moving a register between the lanes of a warp.
    forms:
      - shfl.sync.{up,down,bfly,idx}.b32 {,pred}
  vote:
    doc: Combining a predicate across a warp.
    forms:
      - vote.sync.{all,any,uni}.pred
      - vote.sync.ballot.b32
