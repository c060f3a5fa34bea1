"""Figures, and the budgets of docs/performance.md that some of them must meet."""

from .outcome import Passed, Proof, require


class Budget:
    def __init__(self) -> None:
        self._findings: list[str] = []
        self._missed: list[str] = []

    def note(self, work: str, figure: int, unit: str, most: int | None = None) -> None:
        """A figure with no budget is only reported."""
        require(figure > 0, f"nothing was measured of {work}")
        finding = f"{work}: {figure}{f' of {most}' if most else ''} {unit}"
        is_over = most is not None and figure > most
        (self._missed if is_over else self._findings).append(finding)

    def verdict(self, proof: Proof, *more: str) -> Passed:
        missed, others = "; ".join(self._missed), "; ".join(self._findings)
        require(not missed, f"over budget: {missed}. The others: {others}")
        return Passed(proof, [*self._findings, *more])
