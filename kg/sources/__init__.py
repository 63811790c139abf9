"""Bytes to records: tables, tagged collections, dumps and live services."""
