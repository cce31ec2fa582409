"""The grammar and the reference toolkit, in the package, so that any legal form can be made without a project."""

from ptxgen.files import banner
from ptxgen.model import Instruction
from ptxgen.project import Project
from ptxrt import records
from ptxrt.grammar_tables import FOLDER, write_entries
from ptxrt.library import TOOLKIT
from ptxrt.probing.ptxas import Toolkit


def grammar_table(project: Project, instruction: Instruction) -> dict[str, str]:
    path = f"{project.package}/{FOLDER}/{instruction.name}.jsonl"
    return {path: write_entries({"banner": banner(path)}, instruction.entries)}


def toolkit_table(project: Project, toolkit: Toolkit) -> dict[str, str]:
    path = f"{project.package}/{TOOLKIT}"
    return {path: records.dump({"banner": banner(path)}, [toolkit.record()])}
