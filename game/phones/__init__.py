"""Phones as private hands and buzzers. The only package that opens a socket. See docs/programmers/phone-protocol.md."""

from game.phones.phones import Phones
from game.phones.seats.party import Party
from game.phones.server.addresses import home_addresses, may_listen_on, why_no_address

__all__ = ["Party", "Phones", "home_addresses", "may_listen_on", "why_no_address"]
