"""One measure of depth, beside its target."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    measured: str
    target: str
    met: bool

    def line(self) -> str:
        return f"|{self.measure}|{self.measured}|{self.target}|{'met' if self.met else 'MISSED'}|"
