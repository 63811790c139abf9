"""Extracted pages as versioned Parquet tables: imported once, read by every build."""
