- id: catalog-scan
  name: catalog scan
  description: Finds the faults in inline PTX.
  entry: catalog scan --no-notes
  language: python
  files: \.(cu|cuh|c|cc|cpp|cxx|h|hh|hpp|hxx|inl|impl|inc|ipp|tpp|tcc|py)$
  require_serial: true
