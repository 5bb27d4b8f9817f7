"""An attribute that lives in one of its owner's parts."""

from typing import Generic, TypeVar, cast

T = TypeVar("T")


class Forward(Generic[T]):
    def __init__(self, part: str, name: str) -> None:
        self._part, self._name = part, name

    def __get__(self, owner: object, kind: type | None = None) -> T:
        return cast(T, self if owner is None else getattr(getattr(owner, self._part), self._name))

    def __set__(self, owner: object, value: T) -> None:
        setattr(getattr(owner, self._part), self._name, value)
