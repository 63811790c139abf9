"""The export folder: what is in it, and how one release follows another."""
