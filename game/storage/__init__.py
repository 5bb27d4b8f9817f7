"""What the program keeps between launches. Every file is versioned and replaced atomically. See docs/storage.md."""
