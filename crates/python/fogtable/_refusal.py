class Refusal(ValueError):
    """The referee said no, and nothing has changed."""

    __module__ = "fogtable"

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        """A stable name for the reason, such as `two_squares`."""
        self.message = message
        """A sentence that a player can act on."""

    def __str__(self) -> str:
        return f"{self.message} [{self.code}]"
