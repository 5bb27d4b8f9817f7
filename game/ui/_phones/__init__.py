"""The laptop's side of phones: the dialog with the QR code, and the marks at the table."""
