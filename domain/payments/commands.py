"""What can be asked of a debt's payment."""

from domain.value import Value


class MarkDebt(Value, frozen=True):
    """Mark a debt paid, or take that back."""

    debt: str
    paid: bool
