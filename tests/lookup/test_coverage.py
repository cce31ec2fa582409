import json

import pytest

from lookup_library import MANUAL
from ptxgen.findings import FindingsError
from ptxgen.project import Project
from ptxgen.reading.manual import read_manual

PATH = "catalog/manual.yaml"


@pytest.mark.slow
def test_each_section_has_its_status_and_reason(small):
    rows = json.loads(small.run("coverage", "--json", expect=0).stdout)
    assert [(row["section"], row["status"], row["forms"], row["families"], row["reason"]) for row in rows] == [
        ("1.1", "partly covered", 1, ["own"], "Vectors, which are long."),
        ("1.2", "covered", 1, ["own"], ""),
        ("1.3", "left out", 0, [], "Textures are for CUDA."),
    ]
    text = small.run("coverage", expect=0).stdout
    assert "Textures are for CUDA." in text
    assert text.endswith("3 sections: 1 covered, 1 partly covered, 1 left out.\n")
    assert small.run("coverage", "--format", "json", expect=0).stdout == "[]\n"


def test_the_installed_library_accounts_for_every_section(nowhere):
    rows = json.loads(nowhere.run("coverage", "--json", expect=0).stdout)
    assert {row["status"] for row in rows} == {"covered", "partly covered", "left out"}


def test_a_bare_section_and_an_unlisted_isa_are_findings(editable):
    editable.replace(PATH, '"1.2"', '"1.20"')
    editable.run("gen", expect=0)
    found = [(each["rule"], each["file"], each["text"].strip()) for each in editable.findings("coverage")]
    assert found == [
        ("uncovered-section", PATH, '"1.20": {title: tanh, anchor: tanh}'),
        ("unknown-section", "catalog/own.yaml", 'isa: "1.2"'),
    ]
    assert json.loads(editable.run("coverage", "--json", expect=1).stdout)[1]["status"] == "missing"


def test_a_project_needs_no_manual(editable):
    (editable.root / PATH).unlink()
    assert {each["rule"] for each in editable.findings("gen", "--check")} == {"drift"}
    editable.run("gen", expect=0)
    result = editable.run("coverage", "--json", expect=0)
    assert json.loads(result.stdout) == []
    assert PATH in result.stderr


def test_gen_refuses_a_malformed_manual_and_changes_nothing(editable):
    editable.replace(PATH, "anchor: loads", "ancor: loads")
    before = editable.files()
    (finding,) = editable.findings("gen")
    assert (finding["rule"], finding["line"], finding["fix"]) == ("unknown-key", 5, "did you mean `anchor`?")
    assert editable.files() == before


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("[a]", "wrong-type"),
        ("a: [", "yaml-syntax"),
        (MANUAL.replace("format: 1", "format: 2"), "newer-format"),
        (MANUAL.replace("https://manual.invalid/ptx/", "javascript:alert(1)"), "bad-value"),
        (MANUAL.replace("manual: PTX ISA 9.4\n", ""), "missing-key"),
        (MANUAL.partition("sections")[0], "missing-key"),
        (MANUAL.partition("sections")[0] + "sections: [a]", "wrong-type"),
        (MANUAL.replace("{title: ld, anchor: loads}", "ld"), "wrong-type"),
        (MANUAL.replace("title: ld, ", ""), "missing-key"),
        (MANUAL.replace("title: ld", "title: [ld]"), "wrong-type"),
        (MANUAL.replace("Textures are for CUDA.", '""'), "bad-value"),
        (MANUAL.replace('"1.2"', '"1.1"'), "duplicate-key"),
        (MANUAL.replace('"1.2"', '""'), "bad-value"),
    ],
)
def test_what_is_malformed(nowhere, text, rule):
    nowhere.write(PATH, text)
    with pytest.raises(FindingsError) as raised:
        read_manual(Project(nowhere.root, "lib"))
    assert [finding.rule for finding in raised.value.findings] == [rule]
