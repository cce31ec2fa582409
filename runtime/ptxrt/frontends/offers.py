"""Which forms a front end offers. This imports no front end, so that the generator can ask too."""

from ptxrt.frontends.calls import results
from ptxrt.isa.form import Form
from ptxrt.isa.operands import Address, parse_signature


def not_per_element(text: str, signature: str, effects: str, converges: str) -> str | None:
    """Why a language of whole blocks, which chooses the threads for each element itself, can't use a form."""
    if converges:
        return f"a whole {converges} must execute it together"
    if effects != "pure" or not results(signature):
        return f"it is not a pure function of its operands (its effects are `{effects}`)"
    if "%" in text:
        return "it reads a special register, whose value belongs to a thread and not to an element"
    for operand in parse_signature(signature):
        kind = operand.kind
        if isinstance(kind, Address) and (operand.direction != "in" or kind.space not in ("global", "generic")):
            return f"its operand `{operand}` is an address that no tensor holds"
    return None


def not_over_arrays(signature: str, effects: str, converges: str) -> str | None:
    """Why a form can't be run from the host, one thread to an element."""
    if converges:
        return f"is a collective of a whole {converges}"
    if effects not in ("pure", "state") or any(isinstance(each.kind, Address) for each in parse_signature(signature)):
        return "works on memory or addresses"
    return None if results(signature) else "has no result"


def triton_objection(form: Form) -> str | None:
    reason = not_per_element(form.text, form.signature, form.effects, form.converges)
    return reason and (
        f"{form.name} is not offered in Triton: {reason}. Triton may run an element's asm in any thread, and in "
        f"several, so only pure per-element forms are safe there. {form.library}.numba and {form.library}.cute have it."
    )


def gpu_objection(form: Form) -> str | None:
    if not (reason := not_over_arrays(form.signature, form.effects, form.converges)):
        return None
    return f"{form.library}.gpu runs per-thread register forms, and {form.name} {reason}; call it inside a kernel"
