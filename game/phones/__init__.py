"""Phones as private hands and buzzers. The only package that opens a socket. See docs/phone-protocol.md."""

from game.phones._addresses import home_addresses, may_listen_on
from game.phones._party import Party
from game.phones._phones import Phones

__all__ = ["Party", "Phones", "home_addresses", "may_listen_on"]
