"""Small typed records and the error types, shared by every other part."""
