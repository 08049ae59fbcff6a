"""The stored format of a debt's payment. Each debt that was ever marked has a stream.

`by` is None in a payment from the first release, which did not store who marked it.
"""

from msgspec import json

from domain.value import Stamped

CHAIN_KEY = b"fero/payment"


class DebtPaid(Stamped, frozen=True, tag="debt_paid"):
    debt: str


class PaymentTakenBack(Stamped, frozen=True, tag="payment_taken_back"):
    debt: str


Event = DebtPaid | PaymentTakenBack

decode_event = json.Decoder[Event](Event).decode
