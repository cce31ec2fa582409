"""A family gives the same forms however an editor saved it."""

import codecs

import pytest

from entries import read_text

CLEAN = """format: 1
family: sample
doc: Déjà vu.
entries:
  - ptx: one.<t> $d
    doc: Naïve.
    operands: {d: out b32}
    effects: pure
    variants:
      - {t: [a, 8]}
  - ptx: two $d
    doc: Naïve.
    operands: {d: out b32}
    effects: pure
    body: |
      two $d;
      two $d;
"""
MERGED = """format: "1"
family: 'sample'
doc: "D\\u00e9jà vu."
entries:
  - <<: &common {doc: Naïve., operands: {d: "out  b32"}, effects: pure, ptx: overridden}
    ptx: one.<t> $d;
    variants: [{t: ["a", '8']}]
  - {ptx: two $d, <<: [*common], body: "two $d;\\ntwo $d;"}
"""
SAVED = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-16-le": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "markers": f"%YAML 1.1\n---\n{CLEAN}...\n",
    "trailing marker": f"{CLEAN}---\n",
    "comments": "# Hello.\n" + CLEAN.replace("pure\n", "pure  # why\n\n"),
    "no last line end": CLEAN.rstrip(),
    "anchors and quotes": MERGED,
}


def essence(families):
    return [(f.doc, [(x.name, x.ptx_hash, x.effects, x.doc) for x in f.forms]) for f in families]


@pytest.mark.parametrize("way", SAVED)
def test_the_same_forms(tmp_path, way):
    expected = essence(read_text(tmp_path, CLEAN))
    assert len(expected[0][1]) == 3
    assert essence(read_text(tmp_path, SAVED[way])) == expected


@pytest.mark.parametrize("name", ["with space.yml", "UPPER.YAML"])
def test_other_file_names_are_read_and_editor_files_are_not(tmp_path, name):
    read_text(tmp_path, "junk", ".#lock.yaml")
    assert len(read_text(tmp_path, CLEAN, name)[0].forms) == 3
