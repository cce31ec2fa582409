# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  tex:
    doc: Lookups, gathers and queries of texture objects.
    forms:
      - tex.1d.v4.{u32,s32,f32}.s32
      - tex.{,level,grad}.{1d,2d,3d,a1d,a2d,cube,acube}.v4.{u32,s32,f32}.f32
      - tex.{2d,3d,a2d}.v4.f32.f32 resident
      - tld4.{r,g,b,a}.2d.v4.{u32,s32,f32}.f32
      - txq.{,level}.{width,height,depth}.b32
      - istypep.{texref,samplerref,surfref}
  surface:
    doc: Loads, stores, reductions and queries of surface objects.
    forms:
      - su{ld,st}.b.{1d,2d,3d,a1d,a2d}.{b8,b16,b32,v2.b32,v4.{b8,b16,b32}}.trap
      - su{ld,st}.b.2d.{b32,v4.{b8,b32}}.{clamp,zero}
      - sust.p.2d.v4.b32.trap
      - sured.b.{add.{1d,2d,3d}.u32,{min,max}.2d.{u32,s32}}.trap
      - suq.{width,height,depth}.b32
