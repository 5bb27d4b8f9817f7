"""The few controls that the screens need, and how the pointer and the keyboard reach them."""
