"""The dialog with the QR code."""
