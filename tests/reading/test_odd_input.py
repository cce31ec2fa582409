"""Input that is odd in size, in its names or in how it lies on disk."""

import os

import pytest

from entries import family_text as entry
from entries import findings_of, forms_of
from ptxgen.findings import MAX_FINDINGS

MANY = "[{n: 1..2000}]"
HUGE_CELL = f"tables: {{a: {{x: {{c: {'x' * 500_000}}}}}}}"

CASES = [
    ("limit", "16,000", entry("op", HUGE_CELL, body=f"'{'<a.c>' * 3000};'", variants="[{a: x}]")),
    ("limit", "4,000,000", entry("op.<n>", body=f"'{'/* ' * 5000};'", variants=MANY)),
    ("limit", "4,000,000", entry("op.<n>", body=f"'{'[' * 15000};'", variants=MANY, effects="state")),
    ("limit", "4,000,000", entry("op.<n>", doc="word " * 50_000, variants=MANY)),
    ("limit", "65 axes", entry(variants="[{" + ", ".join(f"a{i}: x" for i in range(65)) + "}]")),
    ("limit", "65 axes", entry("op" + "".join(f".<a{i}>" for i in range(65)))),
    ("bad-text", "a comment", entry(body="'op; /* open;'")),
    ("bad-value", "matches no variant", entry("op.<n>", variants="[{n: a}]", guarded="[{n: b}]")),
    ("bad-name", "lower case", entry("NULL")),
    ("bad-name", "`tuple`", entry("tuple")),
    ("bad-selector", "`EOF`", entry("op.<n>", variants="[{n: 1}]", selector="EOF")),
    ("bad-operand", "`_p`", entry(body="'{ .reg .pred _p; op $p; }'", operands="{p: pred}")),
    ("bad-operand", "`_a_1`", entry("op $a, $a_1", operands="{a: b8 x 2, a_1: pred}")),
    ("bad-operand", "`_skip`", entry(body="'op $skip;'", operands="{skip: pred}", guarded="true")),
    ("yaml-syntax", "Markdown fence", f"```yaml\n{entry()}```\n"),
    ("yaml-syntax", "U+00A0", entry().replace("format: ", "format:\xa0")),
]


@pytest.mark.parametrize(("rule", "words", "text"), CASES, ids=[f"{rule} {words}" for rule, words, _ in CASES])
def test_the_cause_is_named(tmp_path, rule, words, text):
    said = [f"{finding.message} {finding.fix}" for finding in findings_of(tmp_path, text) if finding.rule == rule]
    assert any(words in each for each in said), said


@pytest.mark.parametrize("line", ["    key{}: x\n", "    doc: Again {}.\n", "  - {{ptx: op{}}}\n"])
def test_a_file_that_is_wrong_throughout_gives_a_bounded_report(tmp_path, line):
    findings = findings_of(tmp_path, entry() + "".join(map(line.format, range(1000))))
    assert MAX_FINDINGS <= len(findings) <= MAX_FINDINGS + 1


def test_guarded_false_counts_no_twins(tmp_path):
    assert len(forms_of(tmp_path, "op.<n>", variants="[{n: 1..2501}]", guarded="false")) == 2501


def test_a_guard_covers_every_statement(tmp_path):
    forms = forms_of(tmp_path, "op $a; other $a", operands="{a: b32}", guarded="true")
    assert forms["op_guarded"].text == "@!$guard bra _skip;\nop $a; other $a;\n_skip:"


@pytest.mark.parametrize("text", ['name = "mylib"', 'format = "1"\nname = "mylib"', "name = " + "[" * 5000])
def test_a_malformed_project_file_is_not_called_newer(project, text):
    project.write("ptx-catalog.toml", text)
    assert [finding["rule"] for finding in project.findings("gen")] == ["bad-config"]


@pytest.mark.parametrize("style", ["text", "json", "github"])
def test_a_file_name_that_is_not_utf8_is_printed(project, style):
    project.write(os.fsdecode(b"catalog/\xff.yaml"), "")
    assert "catalog/\\udcff.yaml" in project.run("gen", "--format", style, expect=1).output


def test_a_linked_folder_is_not_passed_over(project):
    (project.root / "elsewhere").mkdir()
    (project.root / "catalog/example.yaml").rename(project.root / "elsewhere/example.yaml")
    (project.root / "catalog/more").symlink_to("../elsewhere")
    assert [(each["file"], each["rule"]) for each in project.findings("gen")] == [("catalog/more", "unreadable")]


def test_a_file_named_twice_is_checked_once(project):
    result = project.run("check", "--no-probe", "catalog/example.yaml", "./catalog/example.yaml", expect=0)
    assert result.stdout == "example: 4 forms\n"
